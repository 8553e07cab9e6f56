"""A rating from the points that a player's decisions gave up, whatever the cards then did."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..intervals import student
from .themes import Theme

FEWEST_DEALS, MOST_DEALS = 5, 100
PERFECT = 100
COACH_VERSION = 3  # stored verdicts of any other are worked out again
HALVING_LOSS = 1.5  # points a decision
# Points lost a real decision, from `rummy-tools bench grades`
LEVEL_LOSSES = {"beginner": 2.93, "casual": 0.79, "strong": 0.39, "expert": 0.09}


class Marks(NamedTuple):
    """What the decisions of one deal gave up. Obvious moves are not counted."""

    decisions: int
    lost: float
    by_theme: dict[Theme, float]  # the flagged losses


class Rating(NamedTuple):
    deals: int
    loss: float  # a decision
    interval: float  # half the width of its 95% interval
    costliest: Theme | None
    cost: float  # of that theme, in points a deal

    @property
    def value(self) -> int:
        return on_scale(self.loss)

    @property
    def range(self) -> tuple[int, int]:
        return on_scale(self.loss + self.interval), on_scale(max(0, self.loss - self.interval))


def on_scale(loss: float) -> int:
    return round(PERFECT * math.pow(0.5, loss / HALVING_LOSS))


def rate(deals: Sequence[Marks]) -> Rating | None:
    """Every decision weighs the same. Those of one deal go together, so deals give the interval."""
    count, decisions = len(deals), sum(deal.decisions for deal in deals)
    if count < FEWEST_DEALS or not decisions:
        return None
    loss = sum(deal.lost for deal in deals) / decisions
    spread = sum((deal.lost - loss * deal.decisions) ** 2 for deal in deals) / (count - 1)
    interval = student(count - 1) * math.sqrt(spread * count) / decisions
    costs: Counter[Theme] = Counter()
    for deal in deals:
        costs.update(deal.by_theme)
    costliest = max(costs, key=costs.__getitem__, default=None)
    return Rating(count, loss, interval, costliest, costs[costliest] / count if costliest else 0)
