"""A rating from the points that a player's decisions gave up, whatever the cards then did."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..intervals import student
from .comparison import compare
from .review import Decision
from .themes import Theme, theme_of

FEWEST_DEALS, MOST_DEALS = 5, 100
PERFECT = 100
HALVING_LOSS = 1.5  # points a decision
# Points lost a real decision, from `rummy-tools bench grades`
LEVEL_LOSSES = {"beginner": 3.30, "casual": 1.02, "strong": 0.61, "expert": 0.14}


class Marks(NamedTuple):
    """Of one deal. Obvious moves are not counted as decisions."""

    decisions: int
    lost: float
    by_theme: dict[Theme, float]  # the flagged losses


def marks_of(decisions: Iterable[Decision]) -> Marks:
    real = [one for one in decisions if not one.obvious]
    by_theme: dict[Theme, float] = {}
    for one in real:
        if one.grade.flagged:
            why = compare(one.view, one.move, one.best.move, one.level)
            if theme := theme_of(one.view, one.move, one.best.move, why):
                by_theme[theme] = by_theme.get(theme, 0) + one.loss
    return Marks(len(real), sum(one.loss for one in real), by_theme)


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
