"""Going through the history, a deal at a time, for the player's rating and their mistakes."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...coach.rating import MOST_DEALS, Marks, Rating, marks_of, rate
from ...coach.review import Decision, decisions
from ...coach.themes import Theme
from ...engine.message import RummyError
from ...engine.moves import DROP
from ...engine.seats import Seat
from ...storage.rows import DrillRow, Row, saved_of
from ...storage.saved_deal import Entry, Result
from ...storage.saved_match import MatchEntry, SavedMatch
from ...storage.statistics import counted
from ..history import History
from .drills import Drills, drill_at


class Finding(NamedTuple):
    decision: Decision
    drill: DrillRow | None


def findings(row: Row | None) -> Iterator[Finding | None]:
    """A step for each of the person's decisions. A damaged deal gives None."""
    try:
        whole = saved_of(row)
    except RummyError:
        yield None
        return
    count = len(whole.match.deals) if isinstance(whole, SavedMatch) else 1
    for index in range(count):
        saved = whole.at_deal(index) if isinstance(whole, SavedMatch) else whole
        standings = saved.match.before if isinstance(saved, SavedMatch) else None
        positions = {len(deal.events): deal for deal in saved.deal.positions()}
        for one in decisions(saved.deal, Seat.PERSON, standings, saved.level_faced):
            here = saved.at(positions[len(one.view.events)])
            drill = drill_at(here, one.move) if one.grade.flagged else None
            # Staying in a hopeless hand is one mistake, however many turns it lasts.
            again = drill and drill.puzzle.best.move == DROP != one.best.move
            yield Finding(one, drill.row if drill and not again else None)


class Study:
    """Raises `RummyError` if the history cannot be read."""

    def __init__(self, history: History, drills: Drills) -> None:
        self._history, self._drills = history, drills
        entries, kept = history.entries(), history.read(history.store.progress.marks)
        own = counted(entries)
        self._rated = [entry.id for entry in reversed(own) if not entry.coached]
        # Never a deal that is still being played: its drills would be hints.
        ended: list[Entry | MatchEntry] = [
            *own,
            *(e for e in entries if e.practice and e.result != Result.UNFINISHED),
            *(m for m in history.matches() if m.result != Result.UNFINISHED),
        ]
        self._marks = {
            e.id: m for e in ended if e.id in kept and (m := _read_marks(kept[e.id], e.played))
        }
        self._waiting = sorted(
            (e for e in ended if e.id not in self._marks), key=lambda e: e.played
        )
        self.damaged = 0

    @property
    def left(self) -> int:
        return len(self._waiting)

    @property
    def rated(self) -> list[Marks]:
        """The latest deals that count, and were played without the coach."""
        marks = (self._marks[id] for id in self._rated if id in self._marks)
        return list(islice((one for one in marks if one.decisions), MOST_DEALS))

    def rating(self) -> Rating | None:
        return rate(self.rated)

    def next_row(self) -> Row | None:
        """For `findings`, while any are left. The latest comes first."""
        return self._history.read(lambda: self._history.store.row(self._waiting[-1].id))

    def keep(self, found: list[Finding | None]) -> None:
        entry = self._waiting.pop()
        if None in found:
            self.damaged += 1
            return
        self._marks[entry.id] = marks = marks_of(one.decision for one in found if one)
        known = self._drills.rows
        new = {one.drill.id: one.drill for one in found if one and one.drill}
        new = {id: drill for id, drill in new.items() if id not in known}
        known |= new
        text = json.dumps([entry.played, *marks])
        self._history.store.progress.keep_marks(entry.id, text, new.values())
        self._history.report()


def _read_marks(text: str, played: float) -> Marks | None:
    """None if they must be worked out again: they are damaged or out of date."""
    try:
        when, count, lost, by_theme = json.loads(text)
        themes = {Theme(theme): float(cost) for theme, cost in dict(by_theme).items()}
        return Marks(int(count), float(lost), themes) if when == played else None
    except (ValueError, TypeError):
        return None
