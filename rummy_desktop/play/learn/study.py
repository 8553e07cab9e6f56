"""Which deals of the history to review, for the player's rating and for more drills."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from ...coach.rating import COACH_VERSION, MOST_DEALS, Marks, Rating, rate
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
    marks: list[Marks]  # of each deal
    drills: list[DrillRow]


class _Kept(NamedTuple):
    marks: list[Marks]
    searched: bool  # for drills


class Study:
    """Making one reads the whole history, on any thread, and raises `RummyError` if it cannot."""

    def __init__(self, store: Store) -> None:
        self._store, self.schedule = store, Schedule(store)
        entries, texts = listed_deals(store), read(store.progress.marks)
        own = counted(entries)
        matches = [match for match in read(store.matches) if match.result != Result.UNFINISHED]
        ratable: list[Entry | MatchEntry] = [
            *(entry for entry in own if entry.is_rated),
            *(match for match in matches if not (match.practice or match.coached)),
        ]
        self._ratable = sorted(ratable, key=lambda entry: entry.played, reverse=True)
        # Never a deal that is still being played: its drills would be hints.
        ended: list[Entry | MatchEntry] = [
            *own,
            *(e for e in entries if e.practice and e.result != Result.UNFINISHED),
            *matches,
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
        kept = (self._kept[entry.id] for entry in self._latest() if entry.id in self._kept)
        return [marks for one in kept for marks in reversed(one.marks) if marks.decisions][
            :MOST_DEALS
        ]

    def rating(self) -> Rating | None:
        return rate(self.rated)

    def to_rate(self) -> list[Entry | MatchEntry]:
        """The deals and matches that the rating still needs, the latest first."""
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
        text = json.dumps([COACH_VERSION, entry.played, found.marks, task.find_drills])
        self._store.progress.keep_marks(entry.id, text, self.schedule.take_in(found.drills))

    def pass_over(self, task: Task) -> None:
        """A deal that cannot be reviewed must not hold up the rest."""
        self.passed_over.add(task.entry.id)

    def _latest(self) -> Iterator[Entry | MatchEntry]:
        """What the rating is over, unless a review shows that a deal had no decision."""
        count = 0
        for entry in self._ratable:
            if count >= MOST_DEALS:
                return
            if kept := self._kept.get(entry.id):
                count += sum(marks.decisions > 0 for marks in kept.marks)
            elif entry.id in self.passed_over:
                continue
            else:
                count += len(entry.summary) if isinstance(entry, MatchEntry) else 1
            yield entry


def _read(text: str, played: float) -> _Kept | None:
    """None stands for marks that must be worked out again: they are damaged or out of date."""
    try:
        version, when, deals, searched = json.loads(text)
        marks = [
            Marks(int(count), float(lost), {Theme(k): float(v) for k, v in dict(by_theme).items()})
            for count, lost, by_theme in deals
        ]
    except (ValueError, TypeError):
        return None
    return _Kept(marks, bool(searched)) if (version, when) == (COACH_VERSION, played) else None
