"""The player's record, from the history."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from .saved_deal import Entry, Result
from .saved_match import MatchEntry


def counted(entries: Iterable[Entry]) -> list[Entry]:
    """Not practice, nor a deal that waits. One left under release 1.0 counts as a drop."""
    return [
        entry._replace(result=Result.DROPPED) if entry.result == Result.UNFINISHED else entry
        for entry in entries
        if entry.has_moves and not (entry.practice or entry.waiting)
    ]


def losses_per_decision(graded: Sequence[Entry], over: int) -> list[float]:
    """At each deal, over the last `over`. Decisions weigh alike: two to a turn, one to a drop."""
    counts = [2 * entry.turns - (entry.result == Result.DROPPED) for entry in graded]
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


class MatchTally(NamedTuple):
    matches: int
    won: int
    mean_place: float
    points_per_deal: float | None


def match_tallies(entries: Iterable[MatchEntry]) -> dict[tuple[str, int, str], MatchTally]:
    """By format, seats and level. Practice and unfinished matches do not count."""
    kinds = defaultdict(list)
    for entry in entries:
        if entry.place and not entry.practice:
            kinds[entry.format, entry.seats, entry.level].append(entry)
    tallies = {}
    for kind, matches in sorted(kinds.items()):
        nets = [net for entry in matches for net in entry.summary if net is not None]
        places = [entry.place or entry.seats for entry in matches]
        mean = sum(nets) / len(nets) if nets else None
        tallies[kind] = MatchTally(len(matches), places.count(1), sum(places) / len(places), mean)
    return tallies
