"""Setting up a hand from a game at home, by typing its cards or picking them."""

from collections import Counter
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from ...engine.cards import JOKER, Card, parse_cards
from ...engine.message import RummyError
from ...engine.rules import HAND_SIZE
from ...models.language import say, tr
from ...play.learn.own_hand import picked, set_up
from ..style.parts import announce, button, column, label, restyle, row
from .card_picker import CardPicker


class HandForm(QWidget):
    closed = Signal()
    filled = Signal(object)  # a View

    def __init__(self, four_colour: bool) -> None:
        super().__init__()
        self.hand, self.indicator, self.open_card = self._fields = [QLineEdit() for _ in range(3)]
        self.hand.setPlaceholderText(tr("Type them like 4H 5H 6H QS JK, or click them below"))
        names = tr("Your cards"), tr("Indicator"), tr("Open card")
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for at, (name, field) in enumerate(zip(names, self._fields, strict=True)):
            field.setAccessibleName(name)
            field.textChanged.connect(self._follow)
            field.returnPressed.connect(self._submit)
            grid.addWidget(label(name, "heading"), 0, at)
            grid.addWidget(field, 1, at)
            grid.setColumnStretch(at, 1 if at else 6)
        self.picker = CardPicker(four_colour)
        self.picker.picked.connect(self._pick)
        self.first_turn = QCheckBox(tr("It is my first turn"))
        self.status = label(style="muted")
        self.advise = button(tr("Ask the coach"), self._submit, "main")
        back, clear = button(tr("‹ Learn"), self.closed.emit), button(tr("Clear"), self._clear)
        foot = row(back, clear, None, self.first_turn, self.advise)
        layout = column(label(tr("Set up a hand"), "subtitle"), grid, self.status, self.picker)
        layout.setStretch(3, 4)
        layout.addStretch(1)
        layout.addLayout(foot)
        layout.setContentsMargins(16, 8, 16, 10)
        self.setLayout(layout)
        self._follow()

    def _pick(self, card: Card) -> None:
        field = next((one for one in self._fields if one is self.focusWidget()), self.hand)
        cards: tuple[Card, ...] = (card,)
        if field is self.hand:
            try:
                held = parse_cards(field.text())
            except RummyError as error:
                self._complain(error)  # and what was typed stays
                return
            cards = picked(held, card, self._used() - Counter(held))
        field.setText(" ".join(str(one) if one == JOKER else one.symbol for one in cards))
        if field is self.indicator:
            self.open_card.setFocus()
        elif field is self.hand and len(cards) > HAND_SIZE:
            self.indicator.setFocus()

    def _used(self) -> Counter[Card]:
        return Counter(card for field in self._fields for card in _so_far(field))

    def _follow(self) -> None:
        self.picker.mark(self._used())
        restyle(self.status, "muted")
        self.status.setText(
            tr(
                "Cards: {count} of 13, or 14 if you have drawn. Then choose the Indicator box.",
                count=len(_so_far(self.hand)),
            )
        )

    def _clear(self) -> None:
        for field in self._fields:
            field.clear()
        self.hand.setFocus()

    def _submit(self) -> None:
        hand, indicator, open_card = (field.text() for field in self._fields)
        try:
            view = set_up(hand, indicator, open_card, self.first_turn.isChecked())
        except RummyError as error:
            self._complain(error)
        else:
            self.filled.emit(view)

    def _complain(self, error: RummyError) -> None:
        restyle(self.status, "missed")
        self.status.setText(say(error.message))
        announce(self, self.status.text())


def _so_far(field: QLineEdit) -> tuple[Card, ...]:
    """A last card that is half typed is not counted yet. Errors are named when it is sent."""
    for text in (field.text(), field.text().rpartition(" ")[0]):
        with suppress(RummyError):
            return parse_cards(text)
    return ()
