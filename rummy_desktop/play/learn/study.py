"""Which deals of the history to review, for the player's rating and for more drills."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...coach.rating import MOST_DEALS, Marks, Rating, rate
from ...coach.themes import Theme
from ...storage.rows import DrillRow
from ...storage.saved_deal import Entry, Result
from ...storage.saved_match import MatchEntry
from ...storage.statistics import counted
from ...storage.store import Store
from ..history import listed_deals, read
from .schedule import Schedule

FEW_DRILLS, ENOUGH_DRILLS = 5, 20  # the search starts below the one, and stops at the other


class Task(NamedTuple):
    entry: Entry | MatchEntry
    find_drills: bool


class Findings(NamedTuple):
    marks: Marks
    drills: list[DrillRow]


class _Kept(NamedTuple):
    marks: Marks
    searched: bool  # for drills


class Study:
    """Making one reads the whole history, on any thread, and raises `RummyError` if it cannot."""

    def __init__(self, store: Store) -> None:
        self._store, self.schedule = store, Schedule(store)
        entries, texts = listed_deals(store), read(store.progress.marks)
        own = counted(entries)
        self._ratable = [entry for entry in reversed(own) if entry.is_rated]
        # Never a deal that is still being played: its drills would be hints.
        ended: list[Entry | MatchEntry] = [
            *own,
            *(e for e in entries if e.practice and e.result != Result.UNFINISHED),
            *(m for m in read(store.matches) if m.result != Result.UNFINISHED),
        ]
        self._kept = {
            e.id: kept for e in ended if e.id in texts and (kept := _read(texts[e.id], e.played))
        }
        self._unsearched = sorted(ended, key=lambda entry: entry.played)  # the latest is last
        self._searching = False
        self.passed_over: set[str] = set()

    @property
    def rated(self) -> list[Marks]:
        """The marks of the latest deals that count, as far as each was played without help."""
        return [self._kept[entry.id].marks for entry in self._latest() if entry.id in self._kept]

    def rating(self) -> Rating | None:
        return rate(self.rated)

    def to_rate(self) -> list[Entry]:
        """The deals that the rating still needs, the latest first."""
        return [entry for entry in self._latest() if entry.id not in self._kept]

    def next_task(self) -> Task | None:
        ready = len(self.schedule.due())
        self._searching = ready < (ENOUGH_DRILLS if self._searching else FEW_DRILLS)
        if needed := self.to_rate():
            return Task(needed[0], self._searching)
        while self._searching and self._unsearched:
            entry = self._unsearched[-1]
            kept = self._kept.get(entry.id)
            if not ((kept and kept.searched) or entry.id in self.passed_over):
                return Task(entry, True)
            self._unsearched.pop()
        return None

    def keep(self, task: Task, found: Findings) -> None:
        entry = task.entry
        self._kept[entry.id] = _Kept(found.marks, task.find_drills)
        text = json.dumps([entry.played, *found.marks, task.find_drills])
        self._store.progress.keep_marks(entry.id, text, self.schedule.take_in(found.drills))

    def pass_over(self, task: Task) -> None:
        """A deal that cannot be reviewed must not hold up the rest."""
        self.passed_over.add(task.entry.id)

    def _latest(self) -> Iterator[Entry]:
        """The deals that the rating is over, unless a review shows that one had no decision."""

        def may_count(entry: Entry) -> bool:
            kept = self._kept.get(entry.id)
            return kept.marks.decisions > 0 if kept else entry.id not in self.passed_over

        return islice(filter(may_count, self._ratable), MOST_DEALS)


def _read(text: str, played: float) -> _Kept | None:
    """None stands for marks that must be worked out again: they are damaged or out of date."""
    try:
        when, count, lost, by_theme, *searched = json.loads(text)
        themes = {Theme(theme): float(cost) for theme, cost in dict(by_theme).items()}
        # Release 1.1 searched every deal that it marked, and did not say so.
        kept = _Kept(Marks(int(count), float(lost), themes), all(searched))
    except (ValueError, TypeError):
        return None
    return kept if when == played else None
