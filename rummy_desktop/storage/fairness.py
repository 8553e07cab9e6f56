"""The wilds that each seat has had in the latest deals, against what chance gives."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ..engine.cards import Card, Rank, without
from ..engine.deal import Deal
from ..engine.events import Happened
from ..engine.seats import Seat
from ..intervals import Z_95

LATEST_DEALS = 100


@dataclass
class Wilds:
    count: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, got: tuple[Card, ...], source: tuple[Card, ...], wild: Rank) -> None:
        """Count cards that came out of `source`, which a fair shuffle leaves in any order."""
        size, total = len(got), len(source)
        share = sum(card.is_wild(wild) for card in source) / total
        self.count += sum(card.is_wild(wild) for card in got)
        self.expected += size * share
        self.variance += size * share * (1 - share) * (total - size) / max(1, total - 1)

    @property
    def usual(self) -> tuple[int, int]:
        """Chance gives a count in this range about 19 times in 20."""
        spread = Z_95 * math.sqrt(self.variance)
        return max(0, round(self.expected - spread)), round(self.expected + spread)


class Fairness(NamedTuple):
    """The lists are in seat order. A card from the open pile is a choice, and is not counted."""

    deals: int
    dealt: list[Wilds]
    drawn: list[Wilds]


def fairness(deals: Iterable[Deal]) -> Fairness:
    """The deals must be Classic ones that are over, or this would tell of a hidden hand."""
    count, dealt, drawn = 0, [Wilds() for _ in Seat], [Wilds() for _ in Seat]
    for deal in deals:
        count += 1
        for seat, hand in enumerate(deal.opening.hands):
            dealt[seat].add(hand, without(deal.pack, deal.indicator), deal.wild)
        for before, after in pairwise(deal.positions()):
            # Against the stock as it was: long deals are those whose wilds lay deep in it.
            if after.events.last and after.events.last.kind is Happened.DREW:
                drawn[before.turn].add(before.stock[:1], before.stock, deal.wild)
    return Fairness(count, dealt, drawn)
