"""Whether a copy of the quick expert beats a table of it by dropping more, less or never."""

import argparse
import math
import statistics
from collections.abc import Iterator
from functools import partial

from ...engine.formats import FORMATS, Scheme
from ...intervals import interval
from ...opponent.expert.rollouts import quick_expert
from ...opponent.expert.weights import shipped_weights
from ..arena.simulated import experts_play, simulated_match
from ..measuring import in_parallel

FIRST_NUMBER = 12 * 10**7
MARGINS = {"drops more": -8, "drops less": 8, "never drops": math.inf}  # what a drop must gain
# Each has its share of the numbers, since a match takes longer than a deal.
TABLES = {("points", 2): 1, ("points", 6): 0.5, ("pool-101", 2): 0.3, ("pool-101", 6): 0.15}


def _result(name: str, seats: int, margin: float, number: int) -> float:
    """The copy's points in Points, and otherwise 100 if it wins the match."""
    format, expert, copy = FORMATS[name], *(quick_expert(shipped_weights()) for _ in range(2))
    copy.drop_margin = margin
    play = partial(experts_play, [copy, *[expert] * (seats - 1)])
    *_, end = simulated_match(number, format, seats, play)
    return end.totals[0] if format.scheme is Scheme.POINTS else 100 * (end.winner == 0)


def run(options: argparse.Namespace) -> Iterator[str]:
    yield "a copy's lead over the expert in its seat: points a deal, or matches won in a hundred"
    for (name, seats), share in TABLES.items():
        numbers = range(FIRST_NUMBER, FIRST_NUMBER + math.ceil(share * (options.deals or 8000)))
        usual = list(in_parallel(partial(_result, name, seats, 0), numbers, options.jobs))
        cells = []
        for habit, margin in MARGINS.items():
            results = in_parallel(partial(_result, name, seats, margin), numbers, options.jobs)
            leads = [one - other for one, other in zip(results, usual, strict=True)]
            cells.append(f"{habit} {statistics.fmean(leads):+.2f} ± {interval(leads) or 0:.2f}")
        yield f"{name}, {seats} seats, {len(numbers)} numbers: {', '.join(cells)}"
