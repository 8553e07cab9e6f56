"""How the player's cards lie: groups, and cards within them. No score depends on it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ..engine.cards import Card, Rank
from ..engine.grouping import Groups, Verdict, judge
from ..engine.melds import lay_out, meld_kind


@dataclass(frozen=True, eq=False)
class Held:
    """One physical card. Twins are equal to the engine, but only the one dragged may move."""

    card: Card


class Place(NamedTuple):
    """Just before or after a card: in its group or, if `apart`, as a new group beside its group."""

    beside: Held
    after: bool
    apart: bool = False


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
        """Of two twins, it finds the one further right, where loose cards lie."""
        return next((held for held in reversed(self.held) if held.card == card), None)

    def find_spare(self, card: Card | None, wild: Rank) -> Held | None:
        """Of two twins, it finds one that is in no meld, which is the one to throw."""
        copies = (held for held in reversed(self.held) if held.card == card)
        return min(copies, key=lambda held: bool(meld_kind(self._beside(held), wild)), default=None)

    def find_together(self, cards: Sequence[Card]) -> list[Held]:
        """Of two twins, it finds the one beside more of the others, unless both are named."""
        found = []
        for card in set(cards):
            copies = [held for held in reversed(self.held) if held.card == card]
            copies.sort(key=lambda held: -len(set(self._beside(held)) & set(cards)))
            found += copies[: 2 if (card, card) in pairwise(cards) else 1]
        return found

    def _beside(self, held: Held) -> list[Card]:
        return [one.card for one in self.group_of(held)]

    def verdicts(self, wild: Rank) -> list[Verdict]:
        hand = [held.card for held in self.held]
        return [judge(group, hand, wild) for group in self.cards]

    def group_of(self, held: Held) -> tuple[Held, ...]:
        return next(group for group in self.groups if held in group)

    def places(self) -> list[Place]:
        """Every spot for one more card, from left to right."""
        spots = [Place(self.held[0], False, True)]
        for group in self.groups:
            spots += [Place(group[0], False), *(Place(held, True) for held in group)]
            spots.append(Place(group[-1], True, True))
        return spots

    def without(self, cards: Collection[Held]) -> "Layout":
        return Layout.of([held for held in group if held not in cards] for group in self.groups)

    def placed(self, cards: Sequence[Held], place: Place) -> "Layout":
        """The layout with the cards moved or added."""
        groups: list[Sequence[Held]] = []
        for group in self.groups:
            at = group.index(place.beside) + place.after if place.beside in group else len(group)
            left, right = ([h for h in part if h not in cards] for part in (group[:at], group[at:]))
            if place.beside not in group:
                groups.append(left)
            elif place.apart:
                groups += [left + right, cards] if place.after else [cards, left + right]
            else:
                groups.append([*left, *cards, *right])
        return Layout.of(groups)

    def with_last(self, held: Held, wild: Rank) -> "Layout":
        """The layout with a new card at the end, though not in a meld."""
        made = meld_kind(self.cards[-1], wild) is not None
        return self.placed([held], Place(self.held[-1], True, apart=made))

    def nudged(self, held: Held, step: int) -> "Layout":
        """The layout with a card one spot to the left or right."""
        layouts = [self.placed([held], place) for place in self.without([held]).places()]
        return layouts[max(0, min(layouts.index(self) + step, len(layouts) - 1))]

    def added(self, chosen: Sequence[Held], to: Held, wild: Rank) -> "Layout":
        """The cards join the group of `to`, which is put in reading order if it is a meld."""
        joined = self.placed(chosen, Place(self.group_of(to)[-1], True))
        made = joined.group_of(chosen[0])
        if meld_kind([held.card for held in made], wild) is None:
            return joined
        return Layout.of(_in_order(g, wild) if g is made else g for g in joined.groups)

    def holding(self, cards: Sequence[Held], wild: Rank) -> "Layout":
        """The nearest layout to this one that other cards allow."""
        layout = self.without([held for held in self.held if held not in cards])
        for held in cards:
            if held not in layout.held:
                layout = layout.with_last(held, wild) if layout.groups else Layout(((held,),))
        return layout

    def grouped(self, chosen: Sequence[Held], wild: Rank) -> "Layout":
        """The layout with the cards in a new first group, in reading order."""
        return Layout((_in_order(chosen, wild), *self.without(chosen).groups))

    def regrouped(self, groups: Groups) -> "Layout":
        """The same cards, laid out afresh."""
        rest = self.held
        return Layout.of(
            [rest.pop([one.card for one in rest].index(card)) for card in group] for group in groups
        )


def _in_order(group: Sequence[Held], wild: Rank) -> tuple[Held, ...]:
    return Layout.of([group]).regrouped((lay_out([held.card for held in group], wild),)).groups[0]
