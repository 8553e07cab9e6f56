"""A line of a list to choose from. Where there is room, a few cards illustrate it."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.cards import parse_cards
from ...models.overrides import qt_override
from ..style import art, theme
from ..style.parts import Button

LEAST_CARD, MOST_CARD = 20, 40  # widths, times the scale
STEP = 0.5  # of a card's width
STAGGER_MS = 25


class Tile(Button):
    def __init__(self, cards: str, four_colour: bool, place: int) -> None:
        """The cards come in by `place` in the list, since drawing them all would delay the page."""
        super().__init__(kind="line")
        self._cards, self._four_colour = parse_cards(cards), four_colour
        self._illustrated = False
        self._wait = QTimer(self, singleShot=True, interval=(place + 1) * STAGGER_MS)
        self._wait.timeout.connect(self._illustrate)
        self.beside: dict[int, QWidget] = {}  # by arrow key; Qt would only go up or down
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def _illustrate(self) -> None:
        self._illustrated = True
        self.update()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if other := self.beside.get(event.key()):
            other.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._illustrated:
            if not self._wait.isActive():
                self._wait.start()
            return
        unit = theme.scale_of(self)
        spare, spread = self.width() - self.sizeHint().width(), 1 + STEP * (len(self._cards) - 1)
        width = min(MOST_CARD * unit, (self.height() - 10 * unit) / art.ASPECT)
        if width < LEAST_CARD * unit or spread * width > spare:
            return
        size = art.card_size(width)
        left, top = self.width() - 6 * unit - spread * width, (self.height() - size.height()) // 2
        with QPainter(self) as painter:
            for at, card in enumerate(self._cards):
                box = QRect(QPoint(round(left + at * STEP * width), top), size)
                art.paint_card(painter, box, card, None, self._four_colour)
