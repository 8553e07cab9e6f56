"""How the player's cards lie: groups, and cards within them. No score depends on it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.cards import Card, Rank
from ..engine.grouping import Groups, Verdict, judge
from ..engine.melds import lay_out, meld_kind


@dataclass(frozen=True, eq=False)
class Held:
    """One physical card. Twins are equal to the engine, but only the one dragged may move."""

    card: Card


class Place(NamedTuple):
    """A spot among the other cards. Without a `position`, a new group before `group`."""

    group: int
    position: int | None = None


@dataclass(frozen=True)
class Layout:
    groups: tuple[tuple[Held, ...], ...] = ()

    @classmethod
    def of(cls, groups: Iterable[Iterable[Held]]) -> "Layout":
        return cls(tuple(filter(None, map(tuple, groups))))

    @classmethod
    def dealt(cls, groups: Groups) -> "Layout":
        return cls.of(map(Held, group) for group in groups)

    @property
    def held(self) -> list[Held]:
        return [held for group in self.groups for held in group]

    @property
    def cards(self) -> Groups:
        return tuple(tuple(held.card for held in group) for group in self.groups)

    def find(self, card: Card | None) -> Held | None:
        """Of twins, the one further right, where loose cards lie."""
        return next((held for held in reversed(self.held) if held.card == card), None)

    def verdicts(self, wild: Rank) -> list[Verdict]:
        hand = [held.card for held in self.held]
        return [judge(group, hand, wild) for group in self.cards]

    def places(self) -> list[Place]:
        """Every spot for one more card, from left to right."""
        spots = [Place(0)]
        for row, group in enumerate(self.groups):
            spots += [*(Place(row, at) for at in range(len(group) + 1)), Place(row + 1)]
        return spots

    def without(self, cards: Collection[Held]) -> "Layout":
        return Layout.of([held for held in group if held not in cards] for group in self.groups)

    def placed(self, held: Held, place: Place) -> "Layout":
        """With the card moved or added."""
        groups = [list(group) for group in self.without([held]).groups]
        if place.position is None:
            groups.insert(place.group, [held])
        else:
            groups[place.group].insert(place.position, held)
        return Layout.of(groups)

    def with_last(self, held: Held, wild: Rank) -> "Layout":
        """With a new card at the end, though not in a meld."""
        last = len(self.groups) - 1
        made = meld_kind(self.cards[last], wild)
        return self.placed(held, Place(last + 1) if made else Place(last, len(self.groups[last])))

    def nudged(self, held: Held, step: int) -> "Layout":
        """With a card one spot to the left or right."""
        layouts = [self.placed(held, place) for place in self.without([held]).places()]
        return layouts[max(0, min(layouts.index(self) + step, len(layouts) - 1))]

    def grouped(self, chosen: Sequence[Held], wild: Rank) -> "Layout":
        """With the cards in a new first group, in reading order."""
        ordered = lay_out([held.card for held in chosen], wild)
        first = Layout.of([chosen]).regrouped((ordered,))
        return Layout((*first.groups, *self.without(chosen).groups))

    def regrouped(self, groups: Groups) -> "Layout":
        """The same cards, laid out afresh."""
        rest = self.held
        return Layout.of(
            [rest.pop([one.card for one in rest].index(card)) for card in group] for group in groups
        )
