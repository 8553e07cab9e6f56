"""Where a card is dropped to declare. It is on the table only while a win is in hand."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from ...models.language import tr
from ...models.overrides import qt_override
from ..style import theme


class FinishSlot(QAbstractButton):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setText(tr("Finish"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has Declare
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.inviting = False
        self.hide()

    def invite(self, inviting: bool) -> None:
        if inviting != self.inviting:
            self.inviting = inviting
            self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        unit = theme.scale_of(self)
        box = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        style = Qt.PenStyle.SolidLine if self.inviting else Qt.PenStyle.DashLine
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.MINT), 2 * unit, style))
            painter.setBrush(theme.faded(theme.MINT, 230 if self.inviting else 70))
            painter.drawRoundedRect(box, 8 * unit, 8 * unit)
            font = theme.font(14 * unit, bold=True)
            painter.setFont(theme.fitted(self.text(), box.width() - 8 * unit, font))
            painter.setPen(QColor(theme.INK if self.inviting else "white"))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())
