"""Setting up a hand from a game at home, by typing its cards or picking them."""

from collections import Counter
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from ...engine.cards import JOKER, Card, parse_cards
from ...engine.message import RummyError
from ...engine.rules import HAND_SIZE
from ...models.language import say, tr
from ...models.learn import Learn
from ...models.overrides import qt_override
from ...play.learn.own_hand import OwnHand, picked, set_up
from ..style.parts import announce, button, column, label, restyle, row
from .card_picker import CardPicker


class HandForm(QWidget):
    def __init__(self, learn: Learn, four_colour: bool) -> None:
        super().__init__()
        self._learn, own = learn, learn.own_hand
        self._fields = [QLineEdit(text) for text in (own.hand, own.indicator, own.open_card)]
        self.hand, self.indicator, self.open_card = self._fields
        self.hand.setPlaceholderText(tr("Type them like 4H 5H 6H QS JK, or click them below"))
        names = tr("Your cards"), tr("Wild indicator"), tr("Open card")
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for at, (name, field) in enumerate(zip(names, self._fields, strict=True)):
            field.setAccessibleName(name)
            field.textChanged.connect(self._follow)
            field.installEventFilter(self)
            field.returnPressed.connect(self._submit)
            grid.addWidget(label(name, "heading"), 0, at)
            grid.addWidget(field, 1, at)
            grid.setColumnStretch(at, 1 if at else 6)
        self.picker = CardPicker(four_colour)
        self.picker.picked.connect(self._pick)
        self.first_turn = QCheckBox(tr("It is my first turn"))
        self.drawn = QCheckBox(tr("I have drawn"))
        self.drawn.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.first_turn.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.drawn.setChecked(own.drawn)
        self.first_turn.setChecked(own.first_turn)
        self.first_turn.clicked.connect(self._follow)
        self.drawn.clicked.connect(self._move_on)
        self.status = label(style="muted")
        self.advise = button(tr("Ask the coach"), self._submit, "main")
        back, clear = button(tr("‹ Learn"), learn.show_home), button(tr("Clear"), self._clear)
        self.undo = button(tr("Remove the last"), self._remove_last)
        foot = row(back, clear, self.undo, None, self.drawn, self.first_turn, self.advise)
        layout = column(label(tr("Set up a hand"), "subtitle"), grid, self.status, self.picker)
        layout.setStretch(3, 4)
        layout.addStretch(1)
        layout.addLayout(foot)
        layout.setContentsMargins(16, 8, 16, 10)
        self.setLayout(layout)
        self._follow()

    def start(self) -> None:
        self.hand.setFocus()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._follow()
        return False

    @property
    def _field(self) -> QLineEdit:
        """The field that a pick goes to."""
        return next((one for one in self._fields if one is self.focusWidget()), self.hand)

    @property
    def _wanted(self) -> int:
        return HAND_SIZE + self.drawn.isChecked()

    def _pick(self, card: Card) -> None:
        if self._field is not self.hand:
            _write(self._field, (card,))
            self.open_card.setFocus()
        elif (held := self._read(self.hand)) is not None:
            _write(self.hand, picked(held, card, self._used() - Counter(held)))
            self._move_on()

    def _move_on(self) -> None:
        (self.indicator if len(_so_far(self.hand)) >= self._wanted else self.hand).setFocus()
        self._follow()

    def _remove_last(self) -> None:
        field = next((one for one in reversed(self._fields) if one.text()), self.hand)
        if (cards := self._read(field)) is not None:
            _write(field, cards[:-1])
            field.setFocus()

    def _read(self, field: QLineEdit) -> tuple[Card, ...] | None:
        """There are no cards after a complaint, so that what was typed stays."""
        try:
            return parse_cards(field.text())
        except RummyError as error:
            self._complain(error)
            return None

    def _used(self) -> Counter[Card]:
        return Counter(card for field in self._fields for card in _so_far(field))

    def _follow(self) -> None:
        count = len(_so_far(self.hand))
        self.drawn.setChecked(self.drawn.isChecked() or count > HAND_SIZE)
        hand, indicator, open_card = (field.text() for field in self._fields)
        ticks = self.first_turn.isChecked(), self.drawn.isChecked()
        self._learn.own_hand = OwnHand(hand, indicator, open_card, *ticks)
        self.picker.mark(self._used())
        guides = (
            tr("Your cards: {count} of {wanted}", count=count, wanted=self._wanted),
            tr("Now the indicator: the card turned up to set the wilds."),
            tr("Last, the top card of the open pile. Then ask the coach."),
        )
        restyle(self.status, "")
        self.status.setText(guides[self._fields.index(self._field)])

    def _clear(self) -> None:
        for field in self._fields:
            field.clear()
        self.hand.setFocus()

    def _submit(self) -> None:
        own = self._learn.own_hand
        try:
            view = set_up(own.hand, own.indicator, own.open_card, own.first_turn)
        except RummyError as error:
            if len(_so_far(self.hand)) >= HAND_SIZE:  # so that the next pick fills what is missing
                next((one for one in self._fields if not one.text()), self._field).setFocus()
            self._complain(error)
        else:
            self._learn.open_hand(view)

    def _complain(self, error: RummyError) -> None:
        restyle(self.status, "missed")
        self.status.setText(say(error.message))
        announce(self, self.status.text())


def _write(field: QLineEdit, cards: tuple[Card, ...]) -> None:
    field.setText(" ".join(str(card) if card == JOKER else card.symbol for card in cards))


def _so_far(field: QLineEdit) -> tuple[Card, ...]:
    """A last card that is half typed is not counted yet. Errors are named when it is sent."""
    for text in (field.text(), field.text().rpartition(" ")[0]):
        with suppress(RummyError):
            return parse_cards(text)
    return ()
