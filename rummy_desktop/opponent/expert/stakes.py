"""What a result is worth: its points or, in Pool and Deals, what it does for the match."""

import math
from collections.abc import Sequence
from statistics import fmean

from ...engine.formats import Scheme, Standings
from ...engine.outcome import Ending, Outcome
from ...engine.seats import playing
from ...engine.view import View
from .estimate import Estimate
from .match_chances import PAYMENTS, STEP, USUALLY_PAYS, match_chance, payments

# So much of the plain points is kept, to choose among moves that do the same for the match.
POINTS_KEPT = 0.03
LEAST_SWING = 1e-4  # in match chance


class Stakes:
    """The deal's own points. A void deal is worth 0."""

    def position(self, estimate: Estimate) -> float:
        return estimate.value

    def win(self, points: float) -> float:
        return points

    def drop(self, price: int) -> float:
        return -price


class MatchStakes(Stakes):
    """Match chances, scaled so that a usual win less a usual loss is worth its points."""

    def __init__(self, view: View, standings: Standings) -> None:
        self._view, self._standings = view, standings
        self._rivals = [seat for seat in playing(view.seats) if seat != view.seat]
        self._forfeits = sum(state.forfeit for state in view.seats)
        self._now = match_chance(standings, view.seat)
        # As a loser pays each of `PAYMENTS`, or up to a step less
        self._wins = [self._after(view.seat, 0, paid - 1) for paid in PAYMENTS]
        self._losses = [self._losing(paid - 1) for paid in PAYMENTS]
        swing = _spread(self._wins, USUALLY_PAYS) - _spread(self._losses, USUALLY_PAYS)
        self._scale = USUALLY_PAYS * (len(self._rivals) + 1) / max(swing, LEAST_SWING)

    def position(self, estimate: Estimate) -> float:
        won, lost = self._winning(estimate.win_size), _spread(self._losses, estimate.loss_size)
        chance = estimate.win_chance * won + (1 - estimate.win_chance) * lost
        return self._worth(chance, estimate.value)

    def win(self, points: float) -> float:
        return self._worth(self._winning(points), points)

    def drop(self, price: int) -> float:
        return self._worth(self._losing(price), -price)

    def _worth(self, chance: float, points: float) -> float:
        return (1 - POINTS_KEPT) * self._scale * (chance - self._now) + POINTS_KEPT * points

    def _winning(self, points: float) -> float:
        return _spread(self._wins, (points - self._forfeits) / len(self._rivals))

    def _losing(self, paid: int) -> float:
        return fmean(self._after(winner, paid, USUALLY_PAYS) for winner in self._rivals)

    def _after(self, winner: int, i_pay: int, rivals_pay: int) -> float:
        penalties = [state.forfeit for state in self._view.seats]
        for seat in self._rivals:
            penalties[seat] = 0 if seat == winner else rivals_pay
        penalties[self._view.seat] = i_pay
        outcome = Outcome(Ending.DECLARED, winner, tuple(penalties))
        return match_chance(self._standings.after(outcome), self._view.seat)


def stakes_of(view: View) -> Stakes:
    if view.standings is None or view.standings.format.scheme is Scheme.POINTS:
        return Stakes()
    return MatchStakes(view, view.standings)


def _spread(chances: Sequence[float], mean: float) -> float:
    """The average of what each payment leads to, for payments of this mean."""
    mean = max(STEP, min(mean + STEP / 2, PAYMENTS[-1] - 1))
    low, share = math.floor(mean), mean % 1
    weights = zip(payments(low), payments(low + 1), chances, strict=True)
    return sum(((1 - share) * one + share * other) * chance for one, other, chance in weights)
