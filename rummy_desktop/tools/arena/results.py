"""What the arena reports. A result's fields are the keys of `--json`."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...intervals import interval
from ..measuring import percentile


@dataclass(frozen=True)
class Round:
    """One number, played from every seat. Points, luck and wins are the first player's."""

    points: int
    luck: float
    deals: int
    wins: int
    voids: int
    turn_ms: tuple[list[float], list[float]]


class Mean(NamedTuple):
    """It keeps each round's share of its error, so that two can be compared round by round."""

    value: float
    errors: list[float]

    @classmethod
    def per_deal(cls, totals: Sequence[float], rounds: Sequence[Round]) -> "Mean":
        # Matches differ in length, so this is a ratio, with a ratio's usual error.
        deals = statistics.fmean(one.deals for one in rounds) or 1
        value = statistics.fmean(totals) / deals
        pairs = zip(totals, rounds, strict=True)
        return cls(value, [(total - value * one.deals) / deals for total, one in pairs])

    @classmethod
    def without_luck(cls, rounds: Sequence[Round]) -> "Mean":
        return cls.per_deal([one.points - one.luck for one in rounds], rounds)

    def less(self, other: "Mean") -> "Mean":
        pairs = zip(self.errors, other.errors, strict=True)
        return Mean(self.value - other.value, [mine - theirs for mine, theirs in pairs])

    def figures(self) -> tuple[float, float | None]:
        return self.value, interval(self.errors)


@dataclass(frozen=True)
class Result:
    """The figures are those of `players[0]`. Without `match`, the wins are of Classic deals."""

    players: tuple[str, str]
    match: str | None
    seats: int
    pairs: int
    first_deal: int
    points_per_deal: float
    interval: float | None
    without_luck: float
    without_luck_interval: float | None
    luck: float
    luck_interval: float | None
    won: int
    lost: int
    voids: int
    share_won: float
    share_interval: float | None
    turn_ms: list[float]
    turn_ms_p99: list[float]
    # Another player against the same opponent, and the first player's lead, without luck
    versus: str | None = None
    lead: float | None = None
    lead_interval: float | None = None

    @classmethod
    def of(
        cls,
        players: tuple[str, str],
        match: str | None,
        seats: int,
        first: int,
        rounds: list[Round],
    ) -> "Result":
        won, voids = sum(one.wins for one in rounds), sum(one.voids for one in rounds)
        played = seats * len(rounds)
        times = [[ms for one in rounds for ms in one.turn_ms[side]] or [0] for side in (0, 1)]
        return cls(
            players,
            match,
            seats,
            len(rounds),
            first,
            *Mean.per_deal([one.points for one in rounds], rounds).figures(),
            *Mean.without_luck(rounds).figures(),
            *Mean.per_deal([one.luck for one in rounds], rounds).figures(),
            won,
            played - won - voids,
            voids,
            won / played,
            interval([one.wins / seats for one in rounds]),
            [statistics.fmean(side) for side in times],
            [percentile(side, 0.99) for side in times],
        )

    def __str__(self) -> str:
        first, second = self.players
        played = f"{self.pairs} mirrored pairs"
        if self.match:
            played = f"{self.match} at {self.seats} seats, {self.pairs} numbers from every seat"
        share = "" if self.share_interval is None else f" ± {100 * self.share_interval:.1f}"
        times = zip(self.players, self.turn_ms, self.turn_ms_p99, strict=True)
        lines = [
            f"{first} against {second}, {played}",
            f"points per deal: {_signed(self.points_per_deal, self.interval)}",
            f"without luck: {_signed(self.without_luck, self.without_luck_interval)}; "
            f"the luck, whose true mean is 0: {_signed(self.luck, self.luck_interval)}",
            f"{'matches' if self.match else 'deals'} won: {self.won} ({self.share_won:.1%}{share}; "
            f"an even share is {1 / self.seats:.1%}), lost: {self.lost}, voids: {self.voids}",
            *(f"{name}: {mean:.2f} ms a turn, p99 {p99:.1f} ms" for name, mean, p99 in times),
        ]
        if self.lead is not None:
            lines.append(
                f"lead over {self.versus}, paired: {_signed(self.lead, self.lead_interval)}"
            )
        return "\n".join(lines)


def _signed(mean: float, spread: float | None) -> str:
    return f"{mean:+.2f}" + ("" if spread is None else f" ± {spread:.2f}")
