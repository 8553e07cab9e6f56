"""One line of painted text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from . import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SMALLEST = 0.72  # of the size asked for


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    side: Qt.AlignmentFlag,
    pixels: float,
    colour: str,
    bold: bool = False,
) -> float:
    """Text that is too long is made smaller, and then cut short. Gives the width that it took."""
    font = theme.fitted(text, box.width(), theme.font(pixels, bold))
    font.setPixelSize(max(font.pixelSize(), round(SMALLEST * pixels)))
    painter.setFont(font)
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()) + 1)
    painter.setPen(QColor(colour))
    painter.drawText(box, side | Qt.TextFlag.TextDontClip, text)
    return painter.fontMetrics().horizontalAdvance(text)
