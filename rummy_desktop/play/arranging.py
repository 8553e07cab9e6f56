"""Moving the person's cards about, at any table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ..engine.deal import Deal
from ..engine.grouping import by_penalty
from ..engine.moves import DROP, Move
from .hand import Hand
from .layout import Held, Layout, Place
from .preferences import Sorting


class Arranging(ABC):
    def __init__(self, sorting: Sorting) -> None:
        self.hand = Hand(sorting)

    @property
    def layout(self) -> Layout:
        return self.hand.layout

    def sort(self, order: str) -> None:
        self.hand.sort(order)
        self._rearranged()

    def lay_cheapest(self) -> None:
        """Lay the hand out as it would be scored, until the next draw rearranges it."""
        cards = [held.card for held in self.layout.held]
        self.hand.lay(self.layout.regrouped(by_penalty(cards, self.hand.wild)))
        self._rearranged()

    def undo(self) -> None:
        self.hand.undo()
        self._rearranged()

    def redo(self) -> None:
        self.hand.redo()
        self._rearranged()

    def move_cards(self, cards: Sequence[Held], place: Place) -> None:
        self._lay(self.layout.placed(cards, place))

    def add_to_group(self, cards: Sequence[Held], member: Held) -> None:
        self._lay(self.layout.added(cards, member, self.hand.wild))

    def nudge(self, held: Held, step: int) -> None:
        self._lay(self.layout.nudged(held, step))

    def group(self, chosen: Sequence[Held]) -> None:
        self._lay(self.layout.grouped(chosen, self.hand.wild))

    @abstractmethod
    def _rearranged(self) -> None: ...

    def _laid_by_hand(self) -> None:
        self._rearranged()

    def _lay(self, layout: Layout) -> None:
        if layout != self.layout:
            self.hand.lay(layout)
            self._laid_by_hand()

    def _follow_move(
        self, move: Move, after: Deal, thrown: Held | None, place: Place | None
    ) -> Held | None:
        """Take a card into the hand, or let one go. Gives the one that went."""
        if thrown not in self.layout.held:
            thrown = self.layout.find(move.card)
        if thrown:
            self.hand.throw(thrown)
        elif move != DROP and after.just_drawn is not None:
            self.hand.draw(after.just_drawn, place)
        return thrown
