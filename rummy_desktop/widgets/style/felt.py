"""The table top: felt under a lamp, inside a wooden rail."""

import random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)

from . import theme
from .art import blank

RAIL = 9  # times the table's scale
_GRAIN = random.Random(0).randbytes(96 * 96).translate(bytes(value // 14 for value in range(256)))


def felt_pixmap(size: QSize, ratio: float, scale: float, centre: QPointF) -> QPixmap:
    pixmap = blank(size, ratio)
    pixmap.fill(QColor(theme.NIGHT))
    whole = QRectF(0, 0, size.width(), size.height()).adjusted(2, 2, -2, -2)
    rail, radius = RAIL * scale, 26 * scale
    cloth = whole.adjusted(rail, rail, -rail, -rail)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if theme.high_contrast:
            painter.setPen(QPen(QColor(theme.EDGE), 2 * scale))
            painter.drawRoundedRect(whole, radius, radius)
            return pixmap
        wood = QLinearGradient(whole.topLeft(), whole.bottomRight())
        for stop, colour in ((0, "#7a4524"), (0.3, "#4d2813"), (0.6, "#6b3a1c"), (1, "#3a1d0d")):
            wood.setColorAt(stop, QColor(colour))
        painter.setPen(QPen(wood, rail + 2))
        middle = whole.adjusted(rail / 2, rail / 2, -rail / 2, -rail / 2)
        painter.drawRoundedRect(middle, radius + rail / 2, radius + rail / 2)

        lamp = QRadialGradient(centre + QPointF(0, size.height() / 12), size.width() * 0.72)
        for stop, colour in ((0, "#238357"), (0.55, "#16613f"), (1, "#0a3523")):
            lamp.setColorAt(stop, QColor(colour))
        painter.setPen(Qt.PenStyle.NoPen)
        for brush in (QBrush(lamp), QBrush(QImage(_GRAIN, 96, 96, QImage.Format.Format_Alpha8))):
            painter.setBrush(brush)
            painter.drawRoundedRect(cloth, radius, radius)

        painter.setBrush(Qt.BrushStyle.NoBrush)
        for step in range(4):
            inset = (2 * step + 1) * scale
            painter.setPen(QPen(QColor(0, 0, 0, 80 - 22 * step), 2 * scale))
            shade = cloth.adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(shade, radius - inset, radius - inset)
        painter.setPen(QPen(theme.faded(theme.GOLD, 190), 1.2 * scale))
        painter.drawRoundedRect(cloth, radius, radius)
        _lotus(painter, centre, min(size.width() * 0.3, size.height() * 0.27), scale)
    return pixmap


def _lotus(painter: QPainter, centre: QPointF, reach: float, scale: float) -> None:
    """A faint rangoli under the piles."""
    painter.translate(centre)
    painter.scale(1.7, 0.8)
    painter.setPen(QPen(theme.faded(theme.GOLD, 26), scale))
    for inner, outer, petals in ((0.74, 1.0, 32), (0.42, 0.72, 20)):
        low, high = inner * reach, outer * reach
        half = 3.1 * low / petals
        petal = QPainterPath(QPointF(-half, low))
        petal.cubicTo(-1.4 * half, (low + high) / 2, 0, (low + 2 * high) / 3, 0, high)
        petal.cubicTo(0, (low + 2 * high) / 3, 1.4 * half, (low + high) / 2, half, low)
        painter.drawEllipse(QPointF(), low, low)
        for _ in range(petals):
            painter.drawPath(petal)
            painter.rotate(360 / petals)
