"""All that the table shows of one player's view, as item models."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelectionModel, QObject, Signal

from ..coach.advice import Advice
from ..engine.cards import Card
from ..engine.events import Event, Happened
from ..engine.grouping import by_melds
from ..engine.moves import PILE, Move
from ..engine.rules import MOST_SEATS
from ..engine.view import View
from ..play.aids import is_unaided
from ..play.layout import Held, Layout
from .hand import HandModel, HandRole
from .lists import CardsModel, EventsModel


class TableModel(QObject):
    """It takes on the whole of a new state before it emits anything, so no slot meets half of it.

    The item models then follow row by row, since views animate the difference.
    """

    dealing = Signal()  # before the rows follow another deal or position
    happened = Signal(object, object)  # before they follow an Event; and the Held card that leaves
    changed = Signal()  # after either, and when the advice changes

    def __init__(self, view: View, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.view = view
        self.hand = HandModel(self)
        self.selection = QItemSelectionModel(self.hand, self)
        self.pile, self.known, self.log = CardsModel(self), CardsModel(self), EventsModel(self)
        self.known_by_seat = [CardsModel(self) for _ in range(MOST_SEATS)]
        self.layout = Layout()
        self.levels: Sequence[str] = ()  # of seats 1 and up
        self.toss: Sequence[Card] = ()  # each seat's card, until a match's first move
        self.drawn: Held | None = None  # in this turn
        self.advice: Advice | None = None
        self.just_dealt = False  # so the cards fly in from the stock

    @property
    def advised(self) -> Move | None:
        return self.advice.best if self.advice else None

    @property
    def open_card_on_offer(self) -> Card | None:
        view = self.view
        return view.pile[-1] if view.to_move and not view.refusal(PILE) else None

    @property
    def played(self) -> Move | None:
        """The move that a review or a drill has judged."""
        return self.advice.played if self.advice else None

    def show(
        self,
        view: View,
        layout: Layout,
        drawn: Held | None,
        levels: Sequence[str],
        toss: Sequence[Card] = (),
        just_dealt: bool = False,
    ) -> None:
        self.view, self.drawn, self.levels, self.toss, self.advice = view, drawn, levels, toss, None
        self.layout, self.just_dealt = layout, just_dealt
        self.selection.reset()  # which emits nothing
        self.dealing.emit()
        self._show_hand(layout)
        self.log.show([])
        self.log.club = view.standings is not None  # not before, since it names the rows' seats
        self._log(list(view.events))
        self._follow()

    def show_arranged(
        self, view: View, drawn: Card | None = None, levels: Sequence[str] = ()
    ) -> None:
        """Show a position that is only looked at, with the hand in its melds."""
        layout = Layout.dealt(by_melds(view.hand, view.wild))
        self.show(view, layout, layout.find(drawn), levels)

    def advance(
        self,
        view: View,
        layout: Layout,
        drawn: Held | None,
        events: Sequence[Event],
        thrown: Held | None,
    ) -> None:
        """Follow one move."""
        self.view, self.drawn, self.toss, self.advice = view, drawn, (), None
        self.layout, self.just_dealt = layout, False
        if drawn or thrown:
            self.selection.reset()
        for event in events:
            self.happened.emit(event, thrown)
        if drawn or thrown:
            self._show_hand(layout)
        self._log(events)
        self._follow()

    def rearrange(self, layout: Layout) -> None:
        self.layout = layout
        self.selection.reset()
        self._show_hand(layout)

    def advise(self, advice: Advice | None) -> None:
        self.advice = advice
        self.changed.emit()

    def selected(self) -> list[Held]:
        """The selected cards, from left to right."""
        return [index.data(HandRole.HELD) for index in sorted(self.selection.selectedIndexes())]

    def select(self, held: Held, selected: bool) -> None:
        flags = QItemSelectionModel.SelectionFlag
        self.selection.select(
            self.hand.index_of(held), flags.Select if selected else flags.Deselect
        )

    def _show_hand(self, layout: Layout) -> None:
        self.hand.show(layout, self.view.wild, judged=not is_unaided(self.view))

    def _log(self, events: Sequence[Event]) -> None:
        """At a club table, draws from the stock would be half of the list, and tell nothing."""
        self.log.extend([e for e in events if not (self.log.club and e.kind is Happened.DREW)])

    def _follow(self) -> None:
        self.pile.show(self.view.pile)
        self.known.show(self.view.known_cards())
        for seat, known in enumerate(self.known_by_seat):
            known.show(self.view.known_cards(seat) if seat < len(self.view.seats) else ())
        self.changed.emit()
