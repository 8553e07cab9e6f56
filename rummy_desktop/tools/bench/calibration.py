"""Whether the coach's value for playing on comes true, at each table and against each level."""

import argparse
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ...coach.hints import weigh
from ...engine.deal import Deal
from ...engine.levels import LEVELS
from ...engine.match import Match
from ...engine.moves import DROP
from ...engine.rules import FEWEST_SEATS, MOST_SEATS
from ...engine.seats import Seat
from ...intervals import interval
from ...opponent.levels import rival_at
from ..arena.luck import luck
from ..measuring import in_parallel

FIRST_DEAL = 9 * 10**7
CLASSIC = 0  # in place of a club table's count of seats
LATER_TURNS = range(2, 7)  # each deal looks at one of them
ALLOWED = 2  # points, beyond the interval
FEWEST = 10  # hands, to make fifths of


@dataclass
class Sample:
    """A turn at which the person played on, whatever the advice."""

    start: int  # moves into the deal
    predicted: float
    drop_advised: bool
    actual: float | None = None


def _samples(seats: int, level: str, number: int) -> dict[int, Sample]:
    """By turn. The person follows the coach, and a later drop that it advises ends a sample."""
    game: Deal | Match = Match.numbered(number, "points", seats) if seats else Deal.numbered(number)
    turns = 1, LATER_TURNS[number % len(LATER_TURNS)]
    samples: dict[int, Sample] = {}

    def settle(deal: Deal, points: int) -> None:
        for one in samples.values():
            if one.actual is None:
                one.actual = points - luck(deal, Seat.PERSON, one.start)

    while not (deal := game.deal if isinstance(game, Match) else game).outcome:
        view = game.view(deal.turn)
        if deal.turn != Seat.PERSON:
            game = game.play(rival_at(level, deal.turn, bool(seats)).choose(view))
            continue
        choices = weigh(view, level)
        advised, playing_on = choices[0].move, next(c for c in choices if c.move != DROP)
        if advised == DROP and seats:  # Classic is valued as if nobody dropped later
            settle(deal, -view.drop_price)
            if view.turn_number > max(turns):
                return samples
        if view.turn_number in turns and not view.has_drawn:
            samples[view.turn_number] = Sample(len(deal.moves), playing_on.points, advised == DROP)
        game = game.play(playing_on.move)
    settle(deal, deal.outcome.net(Seat.PERSON))
    return samples


def run(options: argparse.Namespace) -> Iterator[str]:
    numbers = range(FIRST_DEAL, FIRST_DEAL + (options.deals or 1500))
    tables = (
        [options.seats] if options.seats else [CLASSIC, *range(FEWEST_SEATS, MOST_SEATS + 1, 2)]
    )
    yield "predicted and actual points by fifths, and then for the hands that it would drop"
    yield f"a star marks a miss of more than {ALLOWED} points beyond the interval"
    for seats in tables:
        for level in LEVELS:
            deals = list(in_parallel(partial(_samples, seats, level), numbers, options.jobs))
            for name, is_first in (("first", True), ("later", False)):
                some = [one for deal in deals for at, one in deal.items() if (at == 1) == is_first]
                table = f"{seats} seats" if seats else "Classic"
                yield f"{table:8}{level:9}{name:6}{_fifths(some)}"


def _fifths(samples: list[Sample]) -> str:
    if (count := len(samples)) < FEWEST:
        return f"only {count} hands"
    ranked = sorted(samples, key=lambda one: one.predicted)
    fifths = (ranked[fifth * count // 5 : (fifth + 1) * count // 5] for fifth in range(5))
    dropped = [one for one in samples if one.drop_advised]
    drops = f"{len(dropped) / count:5.0%} {_cell(dropped) if dropped[1:] else ''}"
    return " |".join([*map(_cell, fifths), drops])


def _cell(samples: list[Sample]) -> str:
    actuals = [one.actual for one in samples if one.actual is not None]
    predicted, actual = statistics.fmean(s.predicted for s in samples), statistics.fmean(actuals)
    spread = interval(actuals) or 0
    star = "*" if abs(predicted - actual) > ALLOWED + spread else " "
    return f"{predicted:+6.1f}{actual:+7.1f} ± {spread:4.1f}{star}"
