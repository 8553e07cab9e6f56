"""One player against a table of another, in each seat in turn on the same packs."""

import statistics
from dataclasses import dataclass
from functools import partial

from ...engine.match import Match
from ..measuring import in_parallel, interval, percentile
from .playing import play_match
from .sparring import any_player


@dataclass(frozen=True)
class Round:
    """One match number from every seat. Points and wins are the first player's."""

    points: int
    deals: int
    wins: int
    voids: int
    turn_ms: tuple[list[float], list[float]]


def play_round(first: str, second: str, format: str, seats: int, number: int) -> Round:
    points = deals = wins = voids = 0
    turn_ms: tuple[list[float], list[float]] = ([], [])
    for seat in range(seats):
        players = [any_player(first if at == seat else second, number) for at in range(seats)]
        match, times = play_match(Match.numbered(number, format, seats), players)
        for deal in match.deals:
            if deal.outcome and deal.outcome.winner is not None and deal.hands[seat]:
                points += deal.outcome.net(seat)
                deals += 1
        wins += match.winner == seat
        voids += match.winner is None
        for at, turns in enumerate(times):
            turn_ms[at != seat].extend(turns)
    return Round(points, deals, wins, voids, turn_ms)


@dataclass(frozen=True)
class TablesResult:
    """The result for `players[0]`. Its fields are the keys of `--json`."""

    players: tuple[str, str]
    match: str
    seats: int
    pairs: int
    first_deal: int
    points_per_deal: float
    interval: float | None
    won: int
    lost: int
    voids: int
    share_won: float
    share_interval: float | None
    turn_ms: list[float]
    turn_ms_p99: list[float]

    def __str__(self) -> str:
        first, second = self.players
        spread = "" if self.interval is None else f" ± {self.interval:.2f}"
        share = "" if self.share_interval is None else f" ± {100 * self.share_interval:.1f}"
        times = zip(self.players, self.turn_ms, self.turn_ms_p99, strict=True)
        return "\n".join(
            [
                f"{first} against {second}, {self.match} at {self.seats} seats, "
                f"{self.pairs} match numbers from every seat",
                f"points per deal: {self.points_per_deal:+.2f}{spread}",
                f"matches won: {self.won} ({self.share_won:.1%}{share}; "
                f"an even share is {1 / self.seats:.1%}), lost: {self.lost}, voids: {self.voids}",
                *(f"{name}: {mean:.2f} ms a turn, p99 {p99:.1f} ms" for name, mean, p99 in times),
            ]
        )


def play_tables(
    first: str, second: str, format: str, seats: int, numbers: range, jobs: int
) -> TablesResult:
    rounds = list(in_parallel(partial(play_round, first, second, format, seats), numbers, jobs))
    won, voids = sum(one.wins for one in rounds), sum(one.voids for one in rounds)
    deals = statistics.fmean(one.deals for one in rounds) or 1
    mean = statistics.fmean(one.points for one in rounds) / deals
    times = [[ms for one in rounds for ms in one.turn_ms[side]] for side in (0, 1)]
    return TablesResult(
        (first, second),
        format,
        seats,
        len(rounds),
        numbers.start,
        mean,
        # Matches differ in length, so the mean is a ratio, and this is its usual error.
        interval([(one.points - mean * one.deals) / deals for one in rounds]),
        won,
        seats * len(rounds) - won - voids,
        voids,
        won / (seats * len(rounds)),
        interval([one.wins / seats for one in rounds]),
        [statistics.fmean(side) for side in times],
        [percentile(side, 0.99) for side in times],
    )
