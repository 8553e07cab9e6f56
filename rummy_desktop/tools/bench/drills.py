"""Whether drills can be solved blind, and whether their answers hold when they are played out."""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from threading import Event
from typing import NamedTuple

from ...coach.choices import loss
from ...coach.fresh_drills import blind_discards
from ...coach.themes import Difficulty, Theme
from ...engine.grouping import by_suit
from ...engine.moves import DROP, PILE, STOCK
from ...engine.search.holding import COMPILED
from ...intervals import interval
from ...opponent.expert.rollouts import rollouts
from ...opponent.expert.weights import shipped_weights
from ...play.learn.drills import Drill, fresh
from ..measuring import in_parallel

ROLLOUTS = 200 if COMPILED else 2
DRAW_RULES = {"never taking": STOCK, "always taking": PILE, "always dropping": DROP}


class Checked(NamedTuple):
    theme: Theme
    asked_for: Difficulty
    difficulty: Difficulty | None
    seconds: float  # to find it
    solved_by: set[str]  # blind rules
    claimed: float
    leads: list[int]  # none in a Pool, where points do not decide


def _checked(seed: int) -> Checked:
    asked_for, started = list(Difficulty)[seed % len(Difficulty)], time.process_time()
    (waiting := Event()).set()
    drill = next(filter(None, fresh(None, asked_for, random.Random(seed), waiting)))
    seconds, puzzle = time.process_time() - started, drill.puzzle
    played = rollouts(puzzle.view, [puzzle.best.move, puzzle.tempting], shipped_weights(), seed)
    count = ROLLOUTS if puzzle.best.match_chance is None else 0
    leads = [best - other for best, other in islice(played, count)]
    claimed = loss(puzzle.choices, puzzle.tempting)
    return Checked(
        drill.theme, asked_for, puzzle.difficulty, seconds, _solved_by(drill), claimed, leads
    )


def _solved_by(drill: Drill) -> set[str]:
    view, accepted = drill.puzzle.view, drill.puzzle.accepted
    if not view.has_drawn:
        return {name for name, move in DRAW_RULES.items() if move in accepted}
    cards = blind_discards(view, drill.saved.deal.just_drawn)
    laid = sum(by_suit(view.hand, view.wild), ())
    cards |= {f"card {at} from the left": card for at, card in enumerate(laid, 1)}
    return {name for name, card in cards.items() if any(move.card == card for move in accepted)}


def _line(name: str, drills: list[Checked]) -> str:
    seconds = [one.seconds for one in drills]
    head = f"{name:15}{len(drills):6}{statistics.median(seconds):8.1f}{max(seconds):7.1f}"
    if not (played := [one for one in drills if one.leads]):
        return head
    leads = [statistics.fmean(one.leads) for one in played]
    refuted = sum(statistics.fmean(one.leads) < -(interval(one.leads) or 0) for one in played)
    return (
        f"{head}{statistics.fmean(one.claimed for one in played):9.1f}"
        f"{statistics.fmean(leads):9.1f} ± {interval(leads) or 0:3.1f}{refuted:9}"
    )


def run(options: argparse.Namespace) -> Iterator[str]:
    drills = list(in_parallel(_checked, range(options.deals or 150), options.jobs))
    yield f"seconds that a player waits, and the answer's lead over the trap in {ROLLOUTS} rollouts"
    yield f"{'count':>21}{'median':>8}{'worst':>7}{'claimed':>9}{'real':>15}{'refuted':>9}"
    yield _line("all", drills)
    for theme in Theme:
        if some := [one for one in drills if one.theme is theme]:
            yield _line(theme, some)
    for grade in Difficulty:
        got = Counter(one.difficulty for one in drills if one.asked_for is grade)
        yield f"asked for {grade}: {got[grade]} of {got.total()} were"
    solved = Counter(rule for one in drills for rule in one.solved_by)
    pairs = product(DRAW_RULES, solved.keys() - DRAW_RULES.keys())
    for rules in sorted(pairs, key=lambda pair: -sum(solved[rule] for rule in pair))[:3]:
        right = sum(solved[rule] for rule in rules) / len(drills)
        yield f"{' and '.join(rules)}: {right:.0%} right"
