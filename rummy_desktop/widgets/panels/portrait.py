"""A seat's emblem, as large as its place allows."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...models.overrides import qt_override
from ...models.words import EMBLEMS
from ..style import art


class Portrait(QWidget):
    def __init__(self, seat: int, side: float) -> None:
        super().__init__()
        self._seat = seat
        self.setFixedWidth(round(side))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        box = QRect((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            art.paint_emblem(painter, box, EMBLEMS[self._seat])
