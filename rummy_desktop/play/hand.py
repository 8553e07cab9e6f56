"""The person's hand through a deal: how it lies, the order that it keeps, and undo."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine.cards import Card, Rank
from ..engine.grouping import Groups, by_melds, by_rank, by_suit, reconciled
from ..engine.view import View
from .aids import is_unaided
from .layout import Held, Layout, Place
from .preferences import Sorting

Sort = Callable[[Sequence[Card], Rank], Groups]

# A sort by suit or by rank lasts from draw to draw. Without one, the order is the player's own,
# or Arrange's if that is set to follow every draw.
ORDERS: dict[str, Sort] = {"none": by_melds, "suit": by_suit, "rank": by_rank}


class _State(NamedTuple):
    layout: Layout
    order: str


class Hand:
    def __init__(self, preferences: Sorting) -> None:
        self._preferences = preferences
        self.wild, self._unaided = Rank.ACE, False
        self.layout = Layout()
        self.drawn: Held | None = None  # in this turn
        self._past: list[_State] = []
        self._future: list[_State] = []

    @property
    def sorts_draws(self) -> bool:
        """Whether a card drawn finds its own place."""
        arranges = self._preferences.auto_arrange and not self._unaided
        return arranges or self._preferences.order != "none"

    @property
    def can_undo(self) -> bool:
        return self._differs(self._past)

    @property
    def can_redo(self) -> bool:
        return self._differs(self._future)

    def deal(self, view: View, groups: Groups, drawn: Card | None) -> None:
        cards, self._past, self._future = view.hand, [], []
        self.wild, self._unaided = view.wild, is_unaided(view)
        self.layout = Layout.dealt(reconciled(groups or self._sorted(cards), cards))
        self.drawn = self.layout.find(drawn)

    def draw(self, card: Card, place: Place | None) -> None:
        self.drawn = Held(card)
        if place and place.beside in self.layout.held and not self.sorts_draws:
            self.layout = self.layout.placed([self.drawn], place)
        else:
            self.layout = self.layout.with_last(self.drawn, self.wild)
        if self.sorts_draws:
            self.sort(self._preferences.order)

    def throw(self, held: Held) -> None:
        self.layout, self.drawn = self.layout.without([held]), None

    def sort(self, order: str) -> None:
        cards = [held.card for held in self.layout.held]
        self.lay(self.layout.regrouped(self._sorted(cards, order)), order)

    def lay(self, layout: Layout, order: str = "none") -> None:
        if layout != self.layout:
            self._past.append(_State(self.layout, self._preferences.order))
            self._future.clear()
        self.layout, self._preferences.order = layout, order

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[_State], other: list[_State]) -> None:
        """Pass over the layouts that differed only in cards that have since gone."""
        while source:
            state = source.pop()
            if (layout := self._today(state)) != self.layout:
                other.append(_State(self.layout, self._preferences.order))
                self.layout, self._preferences.order = layout, state.order
                return

    def _differs(self, states: list[_State]) -> bool:
        return any(self._today(state) != self.layout for state in reversed(states))

    def _today(self, state: _State) -> Layout:
        return state.layout.holding(self.layout.held, self.wild)

    def _sorted(self, cards: Sequence[Card], order: str | None = None) -> Groups:
        sort = ORDERS[order or self._preferences.order]
        if sort is by_melds and self._unaided:
            sort = by_suit
        return sort(sorted(cards), self.wild) if cards else ()
