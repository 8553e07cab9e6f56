"""The player's record, from the history."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from .saved_deal import Entry, Result


def counted(entries: Iterable[Entry]) -> list[Entry]:
    """Not practice, nor a deal that waits. One left under release 1.0 counts as a drop."""
    return [
        entry._replace(result=Result.DROPPED) if entry.result == Result.UNFINISHED else entry
        for entry in entries
        if entry.has_moves and not (entry.practice or entry.waiting)
    ]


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
