"""What the coach's grades rest on: each level's losses, and the reasons for them."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...coach.choices import Grade
from ...coach.comparison import compare
from ...coach.marks import marks_of
from ...coach.rating import FEWEST_DEALS, Marks, rate
from ...coach.review import review
from ...engine.deal import Deal
from ...engine.levels import LEVELS
from ...opponent.levels import make_player
from ..arena.playing import play_out
from ..measuring import in_parallel, percentile

FIRST_DEAL = 7 * 10**7


class Reviewed(NamedTuple):
    losses: list[float]
    grades: list[Grade]
    seconds: float
    first_reasons: list[str]
    marks: Marks


def _reviewed(level: str, number: int) -> Reviewed:
    deal, _ = play_out(Deal.numbered(number), [make_player(level), make_player("strong")])
    started = time.perf_counter()
    decisions = review(deal).decisions
    seconds = time.perf_counter() - started
    whys = [compare(one.view, one.move, one.best.move) for one in decisions if one.grade.flagged]
    firsts = [why.theme or "judgement" for why in whys]
    losses, grades = [one.loss for one in decisions], [one.grade for one in decisions]
    return Reviewed(losses, grades, seconds, firsts, marks_of(decisions))


def run(options: argparse.Namespace) -> Iterator[str]:
    numbers = range(FIRST_DEAL, FIRST_DEAL + max(FEWEST_DEALS, options.deals or 300))
    all_seconds, all_losses = [], []
    firsts: Counter[str] = Counter()
    for level in LEVELS:
        deals = list(in_parallel(partial(_reviewed, level), numbers, options.jobs))
        losses = [loss for deal in deals for loss in deal.losses]
        all_losses += losses
        firsts.update(fact for deal in deals for fact in deal.first_reasons)
        all_seconds += [deal.seconds for deal in deals]
        grades = Counter(grade for deal in deals for grade in deal.grades)
        shares = ", ".join(f"{g.name.lower()} {grades[g] / len(losses):.1%}" for g in Grade)
        rating = rate([deal.marks for deal in deals])
        assert rating is not None
        yield f"{level}: {rating.loss:.2f} ± {rating.interval:.2f} a real decision; {shares}"
    flagged = [loss for loss in all_losses if Grade.of(loss).flagged] or [0]
    yield f"flagged losses: p60 {percentile(flagged, 0.6):.1f}, p90 {percentile(flagged, 0.9):.1f}"
    shares = ", ".join(f"{fact} {n / firsts.total():.1%}" for fact, n in firsts.most_common())
    yield f"first reasons for {firsts.total()} flagged decisions: {shares}"
    median = statistics.median(all_seconds)
    yield f"a review takes {median:.2f} s, p99 {percentile(all_seconds, 0.99):.2f} s"
