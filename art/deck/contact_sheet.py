"""A picture of the whole deck as QtSvg draws it, for judging changes to the art."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_COLUMNS = 13
_WIDTH, _HEIGHT, _GAP = 150, 210, 8
_FELT = "#14503a"


def contact_sheet(cards: Mapping[str, str], icon: str) -> QImage:
    """The cards in rows, then overlapped at the size of a hand, beside the icon's sizes."""
    rows = -(-len(cards) // _COLUMNS)
    fan_top = rows * (_HEIGHT + _GAP) + _GAP
    image = QImage(_COLUMNS * (_WIDTH + _GAP) + _GAP, fan_top + 128, QImage.Format.Format_RGB32)
    image.fill(QColor(_FELT))
    painter = QPainter(image)
    for position, svg in enumerate(cards.values()):
        row, column = divmod(position, _COLUMNS)
        renderer = QSvgRenderer(svg.encode())
        left, top = _GAP + column * (_WIDTH + _GAP), _GAP + row * (_HEIGHT + _GAP)
        renderer.render(painter, QRectF(left, top, _WIDTH, _HEIGHT))
        renderer.render(painter, QRectF(_GAP + position * 24, fan_top, 80, 112))
    left = image.width()
    for size in (16, 32, 64):
        left -= size + _GAP
        QSvgRenderer(icon.encode()).render(painter, QRectF(left, fan_top - 72, size, size))
    painter.end()
    return image
