"""Every card of the pack, to click on. The keyboard types them instead."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from ...engine.cards import FACES, Card, Rank
from ...models.language import shown
from ...models.overrides import qt_override
from ...models.words import spoken
from ..style import theme
from ..style.art import suit_colour


class _Pick(QAbstractButton):
    def __init__(self, card: Card, four_colour: bool) -> None:
        super().__init__()
        self._card, self._four_colour, self.count = card, four_colour, 0
        self.setAccessibleName(spoken(card))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it stays in the field being filled
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(30, 26)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        unit, box = theme.scale_of(self), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        text = shown(self._card)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.GOLD if self.count else "#fffaf0"))
            painter.drawRoundedRect(box, 5 * unit, 5 * unit)
            painter.setPen(suit_colour(self._card, self._four_colour))
            painter.setFont(theme.fitted(text, box.width() - 6, theme.font(17 * unit, bold=True)))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
            if self.count:
                painter.setPen(QColor(theme.INK))
                painter.setFont(theme.font(10 * unit, bold=True))
                corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
                painter.drawText(box.adjusted(0, 0, -2 * unit, 0), corner, f"×{self.count}")


class CardPicker(QWidget):
    picked = Signal(object)

    def __init__(self, four_colour: bool) -> None:
        super().__init__()
        self.picks = {card: _Pick(card, four_colour) for card in FACES}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)  # the gaps are painted, so that a click in one still picks
        for card, pick in self.picks.items():
            grid.addWidget(pick, card.suit or 0, (card.rank or len(Rank) + 1) - 1)
            pick.clicked.connect(partial(self._pick, card))

    def mark(self, used: Counter[Card]) -> None:
        for card, pick in self.picks.items():
            pick.count = used[card]
            pick.update()

    def _pick(self, card: Card, _checked: bool = False) -> None:
        self.picked.emit(card)
