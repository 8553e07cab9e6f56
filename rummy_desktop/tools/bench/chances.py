"""Whether the chances of winning a match come true, between quick experts."""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from ...engine.formats import FORMATS, Scheme
from ...engine.rules import FEWEST_SEATS, MOST_SEATS
from ...intervals import Z_95
from ...opponent.expert.match_chances import match_chances
from ...opponent.expert.rollouts import quick_expert
from ...opponent.expert.weights import shipped_weights
from ..arena.simulated import experts_play, simulated_match
from ..measuring import in_parallel

FIRST_NUMBER = 11 * 10**7
ALLOWED = 0.03  # beyond the interval
MATCHES = [format for format in FORMATS.values() if format.scheme is not Scheme.POINTS]
TABLES = [(format, seats) for format in MATCHES for seats in range(FEWEST_SEATS, MOST_SEATS + 1)]

Forecasts = list[tuple[float, bool]]  # a player's chance, and whether they won


def _forecasts(number: int) -> tuple[str, Forecasts]:
    """They are from between the deals of one match, since at its start all are even."""
    (format, seats), weights = TABLES[number % len(TABLES)], shipped_weights()
    play = partial(experts_play, [quick_expert(weights)] * seats)
    _, *between, end = simulated_match(number, format, seats, play)
    return f"{format.scheme.name.title()}, {'two' if seats == 2 else 'three to six'} seats", [
        (chance, seat == end.winner)
        for standings in between
        for seat, chance in enumerate(match_chances(standings, weights))
        if seat in standings.still_in
    ]


def run(options: argparse.Namespace) -> Iterator[str]:
    numbers = range(FIRST_NUMBER, FIRST_NUMBER + len(TABLES) * (options.deals or 300))
    by_kind = defaultdict(list)
    for kind, forecasts in in_parallel(_forecasts, numbers, options.jobs):
        by_kind[kind].append(forecasts)
    yield f"a star marks a miss of more than {ALLOWED:.0%} beyond the interval"
    for kind, matches in sorted(by_kind.items()):
        yield f"{kind}, {len(matches)} matches: predicted, real and count, by tenths"
        for tenth in range(10):
            parts = [[one for one in it if min(int(10 * one[0]), 9) == tenth] for it in matches]
            if any(parts):
                yield _line(parts)


def _line(matches: list[Forecasts]) -> str:
    """The forecasts of one match go together, so matches give the interval."""
    count = sum(map(len, matches))
    predicted = sum(chance for match in matches for chance, _ in match) / count
    misses = [sum(won - chance for chance, won in match) for match in matches]
    miss = sum(misses) / count
    errors = (total - miss * len(match) for total, match in zip(misses, matches, strict=True))
    spread = Z_95 * math.hypot(*errors) / count
    star = "*" if abs(miss) > ALLOWED + spread else " "
    return f"{predicted:8.1%}{predicted + miss:8.1%} ± {spread:5.1%}{star}{count:7}"
