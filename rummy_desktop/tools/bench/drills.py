"""Whether the drills' answers hold when the best move and the nearest wrong one are played out."""

import argparse
import random
import statistics
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from ...coach.choices import loss
from ...coach.drills import search
from ...coach.themes import Theme
from ...engine.search.holding import COMPILED
from ...intervals import interval
from ...opponent.expert.rollouts import rollouts
from ...opponent.expert.weights import shipped_weights
from ..measuring import in_parallel

ROLLOUTS = 400 if COMPILED else 2


class Checked(NamedTuple):
    theme: Theme
    seconds: float  # to find it
    claimed: float
    lead: float
    interval: float


def _checked(count: int, seed: int) -> Checked:
    theme, started = list(Theme)[seed % len(Theme)], time.process_time()
    _, puzzle = next(filter(None, search(theme, random.Random(seed))))
    seconds = time.process_time() - started
    wrong = next(choice.move for choice in puzzle.choices if puzzle.is_wrong(choice.move))
    played = rollouts(puzzle.view, [puzzle.best.move, wrong], shipped_weights(), seed)
    leads = [best - other for best, other in islice(played, count)]
    claimed = loss(puzzle.choices, wrong)
    return Checked(theme, seconds, claimed, statistics.fmean(leads), interval(leads) or 0)


def _line(name: str, drills: list[Checked]) -> str:
    leads = [one.lead for one in drills]
    return (
        f"{name:15}{len(drills):6}{statistics.fmean(one.claimed for one in drills):9.1f}"
        f"{statistics.fmean(leads):9.1f} ± {interval(leads) or 0:3.1f}"
        f"{sum(lead > 0 for lead in leads):7}{sum(one.lead < -one.interval for one in drills):9}"
        f"{statistics.median(one.seconds for one in drills):9.1f}"
    )


def run(options: argparse.Namespace) -> Iterator[str]:
    seeds = range(options.deals or 10 * len(Theme))
    drills = list(in_parallel(partial(_checked, ROLLOUTS), seeds, options.jobs))
    yield f"the answer's lead over the nearest wrong move, in points; {ROLLOUTS} rollouts of each"
    yield f"{'count':>21}{'claimed':>9}{'real':>15}{'ahead':>7}{'refuted':>9}{'s to find':>10}"
    yield _line("all", drills)
    for theme in Theme:
        if some := [one for one in drills if one.theme is theme]:
            yield _line(theme, some)
