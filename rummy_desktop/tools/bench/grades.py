"""What the coach's grades rest on: each level's losses, the model's error, and the reasons."""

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
from ...coach.review import Decision, review
from ...engine.cards import without
from ...engine.deal import Deal
from ...engine.levels import LEVELS
from ...engine.moves import Action
from ...opponent.expert.analysis import Analysis
from ...opponent.expert.valuer import Position
from ...opponent.expert.weights import shipped_weights
from ...opponent.levels import make_player
from ..arena.playing import play_out
from ..measuring import in_parallel, percentile

FIRST_DEAL = 7 * 10**7


def _error(decision: Decision) -> float | None:
    """How far the gap between two discards moves when both hands are searched a draw deeper."""
    view, moves = decision.view, (decision.move, decision.best.move)
    if not decision.loss or {move.action for move in moves} != {Action.DISCARD}:
        return None
    analysis = Analysis(view, shipped_weights())
    hands = [without(view.hand, move.card) for move in moves if move.card]
    guesses = analysis.valuer.values([Position(hand) for hand in hands])
    played, best = (analysis.over_next_draw(h) - g for h, g in zip(hands, guesses, strict=True))
    return abs(played - best)


class Reviewed(NamedTuple):
    losses: list[float]
    errors: list[float]
    seconds: float
    first_reasons: list[str]
    marks: Marks


def _reviewed(level: str, number: int) -> Reviewed:
    deal, _ = play_out(Deal.numbered(number), [make_player(level), make_player("strong")])
    started = time.perf_counter()
    decisions = review(deal).decisions
    seconds = time.perf_counter() - started
    errors = [error for one in decisions if (error := _error(one)) is not None]
    whys = [compare(one.view, one.move, one.best.move) for one in decisions if one.grade.flagged]
    firsts = [why.because[0].fact if why.because else "judgement" for why in whys]
    return Reviewed([one.loss for one in decisions], errors, seconds, firsts, marks_of(decisions))


def run(options: argparse.Namespace) -> Iterator[str]:
    numbers = range(FIRST_DEAL, FIRST_DEAL + max(FEWEST_DEALS, options.deals or 300))
    all_errors, all_seconds, all_losses = [], [], []
    firsts: Counter[str] = Counter()
    for level in LEVELS:
        deals = list(in_parallel(partial(_reviewed, level), numbers, options.jobs))
        losses = [loss for deal in deals for loss in deal.losses]
        all_losses += losses
        firsts.update(fact for deal in deals for fact in deal.first_reasons)
        all_errors += [error for deal in deals for error in deal.errors]
        all_seconds += [deal.seconds for deal in deals]
        grades = Counter(map(Grade.of, losses))
        shares = ", ".join(f"{g.name.lower()} {grades[g] / len(losses):.1%}" for g in Grade)
        rating = rate([deal.marks for deal in deals])
        assert rating is not None
        yield f"{level}: {rating.loss:.2f} ± {rating.interval:.2f} a real decision; {shares}"
    error = percentile(all_errors, 0.95)
    yield f"model error: p50 {percentile(all_errors, 0.5):.2f}, p95 {error:.2f} points"
    real = [loss for loss in all_losses if loss > error] or [0]
    yield f"losses above it: p60 {percentile(real, 0.6):.1f}, p90 {percentile(real, 0.9):.1f}"
    shares = ", ".join(f"{fact} {n / firsts.total():.1%}" for fact, n in firsts.most_common())
    yield f"first reasons for {firsts.total()} flagged decisions: {shares}"
    median = statistics.median(all_seconds)
    yield f"a review takes {median:.2f} s, p99 {percentile(all_seconds, 0.99):.2f} s"
