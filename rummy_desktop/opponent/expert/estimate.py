"""What the valuer expects of a position."""

from typing import NamedTuple

SUREST = 0.99


class Estimate(NamedTuple):
    """The figures are in points, and are for the deal alone."""

    value: float
    win_chance: float
    paid: float  # on average, counting a win as nothing
    winnings: float  # what declaring now would win

    @property
    def win_size(self) -> float:
        return max(0.0, self.value + self.paid) / max(self.win_chance, 1 - SUREST)

    @property
    def loss_size(self) -> float:
        return self.paid / (1 - min(self.win_chance, SUREST))
