"""One line of painted text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from . import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    side: Qt.AlignmentFlag,
    pixels: float,
    colour: str,
    bold: bool = False,
) -> float:
    """The text is made smaller if the box is too narrow. Gives the width that it took."""
    painter.setFont(theme.fitted(text, box.width(), theme.font(pixels, bold)))
    painter.setPen(QColor(colour))
    painter.drawText(box, side | Qt.TextFlag.TextDontClip, text)
    return painter.fontMetrics().horizontalAdvance(text)
