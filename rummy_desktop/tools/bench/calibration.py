"""Whether the coach's opening prediction comes true when the expert plays each level."""

import argparse
import statistics
from collections.abc import Iterator
from functools import partial

from ...coach.hints import weigh
from ...engine.deal import Deal
from ...engine.levels import LEVELS
from ...engine.moves import DROP
from ...engine.rules import CLASSIC
from ...engine.seats import Seat
from ...intervals import interval
from ...opponent.levels import make_player
from ..arena.luck import luck
from ..arena.playing import play_out
from ..measuring import in_parallel

FIRST_DEAL = 9 * 10**7


def _predicted_and_actual(level: str, number: int) -> tuple[float, float]:
    deal = Deal.numbered(number)
    predicted = next(c.points for c in weigh(deal.view(Seat.PERSON), level) if c.move != DROP)
    deal, _ = play_out(deal, [make_player("expert"), make_player(level)])
    actual = deal.outcome.net(Seat.PERSON) if deal.outcome else 0
    return predicted, actual - luck(deal, Seat.PERSON)


def run(options: argparse.Namespace) -> Iterator[str]:
    numbers = range(FIRST_DEAL, FIRST_DEAL + max(10, options.deals or 1500))
    for level in LEVELS:
        results = in_parallel(partial(_predicted_and_actual, level), numbers, options.jobs)
        yield from _table(level, sorted(results))


def _table(level: str, results: list[tuple[float, float]]) -> Iterator[str]:
    count, misses = len(results), [predicted - actual for predicted, actual in results]
    yield f"{level}: predicted less actual {statistics.fmean(misses):+.2f} ± {interval(misses):.2f}"
    yield "fifth  predicted  actual          would drop"
    for fifth in range(5):
        part = results[fifth * count // 5 : (fifth + 1) * count // 5]
        predicted, actual = zip(*part, strict=True)
        drops = sum(points < -CLASSIC.first_drop for points in predicted)
        yield (
            f"{fifth + 1:5}  {statistics.fmean(predicted):+9.2f}  {statistics.fmean(actual):+6.2f}"
            f" ± {interval(actual):.2f}  {drops:10}"
        )
    dropped = [actual for predicted, actual in results if predicted < -CLASSIC.first_drop]
    if len(dropped) > 1:
        mean = statistics.fmean(dropped)
        yield f"the hands that it would drop, played on: {mean:+.2f} ± {interval(dropped):.2f}"
