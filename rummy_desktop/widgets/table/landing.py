"""The preview of a drop: a frame round the group that it would join, and a line at the spot."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ...models.overrides import qt_override
from ..style import theme

MARGIN = 12  # times the scale


class Landing(QWidget):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.frame: QRect | None = None  # on the table, as is `caret`
        self.caret: int | None = None
        self.hide()

    def mark(self, row: QRect, frame: QRect | None, caret: int | None) -> None:
        """`row` is where the hand lies."""
        self.frame, self.caret = frame, caret
        box = frame or QRect(caret or 0, row.y(), 1, row.height())
        out = round(MARGIN * theme.scale_of(self))
        self.setGeometry(box.adjusted(-out, -out, out, out))
        self.show()
        self.raise_()
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        unit = theme.scale_of(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.pos())
            if self.frame:
                painter.setPen(QPen(QColor(theme.GOLD), 2 * unit))
                out = 3 * unit
                painter.drawRoundedRect(QRectF(self.frame).adjusted(-out, -out, out, out), 8, 8)
            if self.caret is not None:
                top = QPointF(self.caret, self.y() + 4 * unit)
                foot = QPointF(self.caret, self.geometry().bottom() - 4 * unit)
                for colour, width in ((theme.INK, 6.5), (theme.GOLD, 4)):
                    pen = QPen(QColor(colour), width * unit, c=Qt.PenCapStyle.RoundCap)
                    painter.setPen(pen)
                    painter.drawLine(top, foot)
