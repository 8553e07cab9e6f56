"""Two players at Classic, over mirrored pairs: each pack is played from both seats."""

import statistics
from dataclasses import dataclass
from functools import partial

from ...engine.deal import Deal
from ...engine.seats import Seat
from ..measuring import in_parallel, interval, percentile
from .playing import play_out
from .sparring import any_player


@dataclass(frozen=True)
class Pair:
    """One pack from both seats. Points and wins are the first player's."""

    points: float
    wins: int
    voids: int
    turn_ms: tuple[list[float], list[float]]


def play_pair(first: str, second: str, number: int) -> Pair:
    players = [any_player(first, number), any_player(second, number)]
    points = wins = voids = 0
    turn_ms: tuple[list[float], list[float]] = ([], [])
    for seat in Seat:
        deal, times = play_out(Deal.numbered(number), players[::-1] if seat else players)
        winner = deal.outcome.winner if deal.outcome else None
        points += deal.outcome.net(seat) if deal.outcome else 0
        wins += winner is seat
        voids += winner is None
        turn_ms[0].extend(times[seat])
        turn_ms[1].extend(times[seat.other])
    return Pair(points / 2, wins, voids, turn_ms)


@dataclass(frozen=True)
class PairsResult:
    """The result for `players[0]`. Its fields are the keys of `--json`."""

    players: tuple[str, str]
    pairs: int
    first_deal: int
    points_per_deal: float
    interval: float | None
    won: int
    lost: int
    voids: int
    turn_ms: list[float]
    turn_ms_p99: list[float]

    def __str__(self) -> str:
        deals = 2 * self.pairs
        spread = "" if self.interval is None else f" ± {self.interval:.2f}"
        times = zip(self.players, self.turn_ms, self.turn_ms_p99, strict=True)
        return "\n".join(
            [
                f"{self.players[0]} against {self.players[1]}, {self.pairs} mirrored pairs",
                f"points per deal: {self.points_per_deal:+.2f}{spread}",
                f"deals won: {self.won} ({self.won / deals:.1%}), "
                f"lost: {self.lost} ({self.lost / deals:.1%}), voids: {self.voids}",
                *(f"{name}: {mean:.2f} ms a turn, p99 {p99:.1f} ms" for name, mean, p99 in times),
            ]
        )


def play_pairs(first: str, second: str, numbers: range, jobs: int) -> PairsResult:
    pairs = list(in_parallel(partial(play_pair, first, second), numbers, jobs))
    points = [pair.points for pair in pairs]
    won, voids = sum(pair.wins for pair in pairs), sum(pair.voids for pair in pairs)
    times = [[ms for pair in pairs for ms in pair.turn_ms[side]] for side in (0, 1)]
    return PairsResult(
        (first, second),
        len(pairs),
        numbers.start,
        statistics.fmean(points),
        interval(points),
        won,
        2 * len(pairs) - won - voids,
        voids,
        [statistics.fmean(side) for side in times],
        [percentile(side, 0.99) for side in times],
    )
