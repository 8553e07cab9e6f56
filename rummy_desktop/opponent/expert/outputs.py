"""What the valuer estimates of a deal. Points are in units of `POINTS_PER_UNIT`."""

from itertools import pairwise

POINTS_PER_UNIT = 40
# In a match it matters how a loss is spread, so a payment is cut into bands at these points.
# They are closest where a Pool's limit is most often near, and include the usual drops.
PAYMENTS = (2, 6, 10, 15, 20, 30, 40, 50, 65, 80)
BANDS = len(PAYMENTS) - 1

VALUE = 0  # net points
WIN_CHANCE = 1
PAID = 2  # on average, counting a win as nothing
FIRST_BAND = 3  # from here, the share of each band that is paid
WINNINGS = FIRST_BAND + BANDS  # what declaring now would win
RESULTS, OUTPUTS = WINNINGS, WINNINGS + 1  # a deal's end gives a value to all but the last


def bands_of(paid: int) -> list[float]:
    return [max(0, min((paid - low) / (high - low), 1)) for low, high in pairwise(PAYMENTS)]


def results_of(net: int, won: bool, paid: int) -> list[float]:
    """What the outputs came to."""
    return [net / POINTS_PER_UNIT, won, paid / POINTS_PER_UNIT, *bands_of(paid)]


# In a match, this share of the plain points chooses among moves that do the same for it.
POINTS_KEPT = 0.02
