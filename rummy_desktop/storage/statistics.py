"""The player's record, from the history."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple

from ..engine.levels import LEVELS
from .saved_deal import Entry, Result
from .saved_match import MatchEntry, Rivalry

MOVES_A_TURN, MOVES_A_ROUND = 2, 4
SMOOTHED_OVER = 10  # deals
ALL_LEVELS = ""


def counted(entries: Iterable[Entry]) -> list[Entry]:
    """Practice does not count, nor a deal that waits. One left in release 1.0 is a drop."""
    return [
        entry._replace(result=Result.DROPPED) if entry.result == Result.UNFINISHED else entry
        for entry in entries
        if entry.has_moves and not (entry.practice or entry.waiting)
    ]


def graded_decisions(entry: Entry) -> int:
    """How many decisions a deal's `loss_per_decision` is over: two to a turn, and one to a drop."""
    if entry.coached:
        moves = len(entry.before_help.split(",")) if entry.before_help else 0
        return sum(move % MOVES_A_ROUND < MOVES_A_TURN for move in range(moves))
    return MOVES_A_TURN * entry.turns - (1 if entry.result == Result.DROPPED else 0)


def losses_per_decision(graded: Sequence[Entry], over: int) -> list[float]:
    """The mean at each deal, over the last `over` deals. Every decision weighs the same."""
    counts = list(map(graded_decisions, graded))
    lost = [n * (e.loss_per_decision or 0) for n, e in zip(counts, graded, strict=True)]
    spans = (slice(max(0, end - over), end) for end in range(1, len(graded) + 1))
    return [sum(lost[span]) / max(1, sum(counts[span])) for span in spans]


@dataclass(frozen=True)
class Tally:
    """Streaks are of wins. A void deal neither adds to one nor ends it."""

    deals: int
    results: Counter[str]
    coached: int
    points: int
    streak: int
    best_streak: int

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "Tally":
        results = [entry.result for entry in entries]
        decided = groupby(result == Result.WON for result in results if result != Result.VOID)
        streaks = [sum(run) for _, run in decided] or [0]
        return cls(
            len(entries),
            Counter(results),
            sum(entry.coached for entry in entries),
            sum(entry.points for entry in entries),
            streaks[-1],
            max(streaks),
        )


class Line(NamedTuple):
    """A figure from deal to deal, and when the first and the last of those were played."""

    values: list[float]
    ends: tuple[float, ...]


class LevelRecord(NamedTuple):
    tally: Tally
    points: Line
    losses: Line  # per decision made without help


def level_records(entries: Sequence[Entry]) -> dict[str, LevelRecord]:
    """There is one for each level, and a last for `ALL_LEVELS`."""
    deals = counted(entries)
    by_level = {level: [entry for entry in deals if entry.level == level] for level in LEVELS}
    return {level: _record(some) for level, some in (by_level | {ALL_LEVELS: deals}).items()}


def _record(deals: Sequence[Entry]) -> LevelRecord:
    totals: list[float] = [0, *accumulate(entry.points for entry in deals)] if deals else []
    graded = [entry for entry in deals if entry.loss_per_decision is not None and entry.is_rated]
    losses = losses_per_decision(graded, SMOOTHED_OVER)
    return LevelRecord(Tally.of(deals), Line(totals, _ends(deals)), Line(losses, _ends(graded)))


def _ends(deals: Sequence[Entry]) -> tuple[float, ...]:
    return (deals[0].played, deals[-1].played) if deals else ()


class MatchTally(NamedTuple):
    matches: int
    won: int
    mean_place: float
    points_per_deal: float | None


MatchTallies = dict[tuple[str, int, str], MatchTally]


def match_tallies(entries: Iterable[MatchEntry]) -> MatchTallies:
    """The keys are format, seats and level. Practice and unfinished matches do not count."""
    kinds = defaultdict(list)
    for entry in entries:
        if entry.place and not entry.practice:
            kinds[entry.format, entry.seats, entry.level].append(entry)
    tallies = {}
    for kind, matches in sorted(kinds.items()):
        nets = [net for entry in matches for net in entry.summary if net is not None]
        if matches[0].is_pool:  # where a win gains nothing
            nets = [min(net, 0) for net in nets]
        places = [entry.place or entry.seats for entry in matches]
        mean = sum(nets) / len(nets) if nets else None
        tallies[kind] = MatchTally(len(matches), places.count(1), sum(places) / len(places), mean)
    return tallies


def rivalry_with(seat: int, entries: Iterable[MatchEntry]) -> Rivalry:
    """A seat has the same player at every table. Practice does not count."""
    counts = [one for e in entries if not e.practice for one in e.rivalries[seat - 1 : seat]]
    return Rivalry(*map(sum, zip(*counts, strict=True)))


class DayTally(NamedTuple):
    points: int  # from Classic, Points and Deals
    pools: int
    pools_won: int


def day_tally(deals: Iterable[Entry], matches: Iterable[MatchEntry]) -> DayTally:
    """They were all last played on one day. A match's deals of earlier days are left out."""
    that_day = [m._replace(summary=m.summary[m.earlier_deals :]) for m in matches if not m.practice]
    places = [match.place for match in that_day if match.is_pool and match.place]
    points = sum(deal.points for deal in counted(deals)) + sum(match.points for match in that_day)
    return DayTally(points, len(places), places.count(1))
