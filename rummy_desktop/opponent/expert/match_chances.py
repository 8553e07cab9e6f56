"""A model of the chance of winning a match from its standings, between deals."""

import math
from functools import cache

from ...engine.formats import Scheme, Standings

STEP = 5  # points; every drop's price is a multiple
PAYMENTS = range(STEP, 81, STEP)
# A model of a deal. Each player is dealt a hopeless hand so often, and may drop it.
HOPELESS, HOPELESS_WINS, HOPELESS_PAYS = 0.12, 0.25, 58
USUAL_WINS, USUALLY_PAYS = 0.53, 36  # a little better than even, as the expert usually is
CAPPED = 3  # so many times as common as its neighbours is a payment of the cap
# In Deals at two seats with one to go, a lead of so many chips multiplies the odds by e.
CHIPS_PER_ODDS = 56


def match_chance(standings: Standings, seat: int) -> float:
    rivals = [other for other in standings.still_in if other != seat]
    if seat not in standings.still_in:
        return 0.0
    if standings.playoff or not rivals:
        return 1 / len(standings.still_in)
    format, totals = standings.format, standings.totals
    if format.scheme is Scheme.POOL:
        rooms = [math.ceil((format.limit - total) / STEP) for total in totals]
        drop = format.first_drop // STEP
        odds = [1 / _outlasts(rooms[seat], rooms[other], drop) - 1 for other in rivals]
    else:
        spread = (
            CHIPS_PER_ODDS * (len(totals) / 2) ** 0.8 * (format.deals - standings.counted) ** 0.5
        )
        odds = [math.exp((totals[other] - totals[seat]) / spread) for other in rivals]
    return 1 / (1 + sum(odds))


@cache
def payments(mean: int) -> tuple[float, ...]:
    """The chance of each of `PAYMENTS`: the evenest spread that has about this mean."""
    low, high = -1.0, 1.0
    for _ in range(20):
        tilt = (low + high) / 2
        weights = [math.exp(tilt * paid) for paid in PAYMENTS]
        weights[-1] *= CAPPED
        chances = tuple(weight / sum(weights) for weight in weights)
        too_high = sum(map(math.prod, zip(chances, PAYMENTS, strict=True))) > mean
        low, high = (low, tilt) if too_high else (tilt, high)
    return chances


@cache
def _outlasts(mine: int, theirs: int, drop: int) -> float:
    """The chance at two seats, by the steps that each can still pay."""
    if mine <= 0 or theirs <= 0:
        return float(mine > 0)

    def after(i_pay: bool, mean: int) -> float:
        return sum(
            chance * _outlasts(mine - steps * i_pay, theirs - steps * (not i_pay), drop)
            for steps, chance in enumerate(payments(mean), 1)
        )

    win, lose = after(False, USUALLY_PAYS), after(True, USUALLY_PAYS)
    i_play_on = HOPELESS_WINS * win + (1 - HOPELESS_WINS) * after(True, HOPELESS_PAYS)
    they_play_on = HOPELESS_WINS * lose + (1 - HOPELESS_WINS) * after(False, HOPELESS_PAYS)
    return (
        HOPELESS * max(i_play_on, _outlasts(mine - drop, theirs, drop))
        + HOPELESS * min(they_play_on, _outlasts(mine, theirs - drop, drop))
        + (1 - 2 * HOPELESS) * (USUAL_WINS * win + (1 - USUAL_WINS) * lose)
    )
