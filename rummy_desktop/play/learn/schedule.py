"""The player's stored drills: which comes next, and when each comes back."""

import json
import time
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from ...coach.rating import COACH_VERSION
from ...coach.themes import Theme
from ...storage.rows import DrillRow
from ...storage.store import Store
from ..history import read

MISS_RETURNS = timedelta(minutes=10)
CLOCK_SLACK = 60  # seconds by which a clock that is being kept right may step back
_UNFIT = "drill:"  # how the mark of such a drill begins


class Schedule:
    """Making one reads the store, on any thread, and raises `RummyError` if it cannot."""

    def __init__(self, store: Store) -> None:
        self._progress = store.progress
        marks, rows = read(self._progress.marks), read(self._progress.drills)
        self._unfit = {id for id in rows if marks.get(_UNFIT + id) == str(COACH_VERSION)}
        self.rows = {id: _in_present(row) for id, row in rows.items() if id not in self._unfit}

    def due(self, theme: Theme | None = None) -> list[DrillRow]:
        """Repeats come first, the longest overdue leading. Then new mistakes, latest first."""
        now = time.time()
        rows = [row for row in self.rows.values() if row.due <= now and theme in (None, row.theme)]
        return sorted(rows, key=lambda row: (0, row.due) if row.answers else (1, -row.due))

    def next_due(self) -> float | None:
        now = time.time()
        return min((row.due for row in self.rows.values() if row.due > now), default=None)

    def take_in(self, rows: Iterable[DrillRow]) -> list[DrillRow]:
        """Add those that are new, and give them for the caller to store."""
        new = {
            row.id: _in_present(row) for row in rows if row.id not in self.rows.keys() | self._unfit
        }
        self.rows |= new
        return list(new.values())

    def answer(self, row: DrillRow, right: bool) -> None:
        import fsrs  # slow, and Learn's front page does without it

        now = datetime.fromtimestamp(time.time(), UTC)
        card = fsrs.Card.from_json(row.schedule) if row.schedule else fsrs.Card(card_id=0)
        card.last_review = card.last_review and min(card.last_review, now)
        scheduler = fsrs.Scheduler(
            learning_steps=[MISS_RETURNS], relearning_steps=[MISS_RETURNS], enable_fuzzing=False
        )
        card, _ = scheduler.review_card(card, fsrs.Rating.Good if right else fsrs.Rating.Again, now)
        self.rows[row.id] = row = row._replace(
            due=card.due.timestamp(), schedule=card.to_json(), answers=f"{row.answers}{right:d}"
        )
        self._progress.keep_drill(row)

    def pass_over(self, row: DrillRow) -> None:
        """A drill that this coach finds unfair stays in the store, but does not come up."""
        self.rows.pop(row.id, None)
        self._unfit.add(row.id)
        self._progress.keep_marks(_UNFIT + row.id, str(COACH_VERSION), [])

    def retire(self, row: DrillRow) -> None:
        self.rows.pop(row.id, None)
        self._progress.forget_drill(row.id)


def _in_present(row: DrillRow) -> DrillRow:
    """A drill that was made or answered while the clock ran ahead is due at once."""
    now = time.time()
    if row.due <= now or (row.schedule and not _answered_after(row, now + CLOCK_SLACK)):
        return row
    return row._replace(due=now)


def _answered_after(row: DrillRow, moment: float) -> bool:
    try:
        return datetime.fromisoformat(json.loads(row.schedule)["last_review"]).timestamp() > moment
    except (ValueError, KeyError, TypeError):
        return True  # so that it comes up, and is reported as damaged
