"""All that the table shows of one player's view, as item models."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelectionModel, QObject, Signal

from ..engine.cards import Card
from ..engine.events import Event
from ..engine.moves import Move
from ..engine.rules import MOST_SEATS
from ..engine.view import View
from ..play.aids import is_unaided
from ..play.layout import Held, Layout
from .hand import HandModel, HandRole
from .lists import CardsModel, EventsModel


class TableModel(QObject):
    dealing = Signal()  # before the models take on another deal or position
    happened = Signal(object, object)  # before they follow an Event; and the Held card that leaves
    changed = Signal()  # after either, and when the advice changes

    def __init__(self, view: View, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.view = view
        self.hand = HandModel(self)
        self.selection = QItemSelectionModel(self.hand, self)
        self.pile, self.known, self.log = CardsModel(self), CardsModel(self), EventsModel(self)
        self.known_by_seat = [CardsModel(self) for _ in range(MOST_SEATS)]
        self.levels: Sequence[str] = ()  # at a club table, of seats 1 and up
        self.toss: Sequence[Card] = ()  # each seat's card, until the match's first move
        self.drawn: Held | None = None  # in this turn
        self.advised: Move | None = None
        self.played: Move | None = None  # in a review
        self.equals: Sequence[Move] = ()  # about as good as the advised move
        self.lit: Sequence[Card] = ()  # the cards that the advice speaks of

    def show(self, view: View, layout: Layout, drawn: Held | None) -> None:
        self.view, self.drawn = view, drawn
        self.dealing.emit()
        self.rearrange(layout)
        self.log.show([])
        self.log.club = view.standings is not None
        self.log.show(list(view.events))
        self._follow()

    def advance(
        self,
        view: View,
        layout: Layout,
        drawn: Held | None,
        events: Sequence[Event],
        thrown: Held | None,
    ) -> None:
        """Follow one move."""
        self.view, self.drawn = view, drawn
        self.toss = ()
        for event in events:
            self.happened.emit(event, thrown)
        if drawn or thrown:
            self.rearrange(layout)
        self.log.extend(events)
        self._follow()

    def rearrange(self, layout: Layout) -> None:
        self.selection.clear()
        self.hand.show(layout, self.view.wild, judged=not is_unaided(self.view))

    def advise(
        self,
        best: Move | None,
        played: Move | None = None,
        equals: Sequence[Move] = (),
        lit: Sequence[Card] = (),
    ) -> None:
        self.advised, self.played, self.equals, self.lit = best, played, equals, lit
        self.changed.emit()

    def selected(self) -> list[Held]:
        """From left to right."""
        return [index.data(HandRole.HELD) for index in sorted(self.selection.selectedIndexes())]

    def select(self, held: Held, selected: bool) -> None:
        flags = QItemSelectionModel.SelectionFlag
        self.selection.select(
            self.hand.index_of(held), flags.Select if selected else flags.Deselect
        )

    def _follow(self) -> None:
        self.pile.show(self.view.pile)
        self.known.show(self.view.known_cards())
        for seat, known in enumerate(self.known_by_seat):
            known.show(self.view.known_cards(seat) if seat < len(self.view.seats) else ())
        self.advise(None)
