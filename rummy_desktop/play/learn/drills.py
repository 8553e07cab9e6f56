"""The player's drills: which comes next, and when each comes back."""

import hashlib
import json
import random
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

import fsrs

from ...coach.drills import FRESH_LEVEL, Puzzle, puzzle_at, search
from ...coach.themes import Theme
from ...engine.message import RummyError
from ...engine.moves import Move
from ...engine.record import from_record
from ...engine.seats import Seat
from ...storage.progress import damaged_drills
from ...storage.rows import DrillRow
from ...storage.saved_deal import SavedDeal
from ...storage.saved_match import Saved, from_file
from ..aids import aided
from ..history import History

MISS_RETURNS = timedelta(minutes=10)
_SCHEDULER = fsrs.Scheduler(
    learning_steps=[MISS_RETURNS], relearning_steps=[MISS_RETURNS], enable_fuzzing=False
)


@dataclass(frozen=True)
class Drill:
    row: DrillRow
    saved: Saved  # at the position
    puzzle: Puzzle
    theme: Theme
    fresh: bool = False


def drill_at(saved: Saved, tempting: Move) -> Drill | None:
    """None unless the move was clearly wrong. It is due from when it was played."""
    return _drill(saved, puzzle_at(aided(saved.view(Seat.PERSON)), saved.level_faced, tempting))


def _drill(saved: Saved, puzzle: Puzzle) -> Drill | None:
    if not (theme := puzzle.theme()):
        return None
    record = replace(saved, groups=()).record()
    id = hashlib.sha256(json.dumps(record).encode()).hexdigest()[:32]
    position = json.dumps(record | {"tempting": str(puzzle.tempting)})
    # A clock that was once wrong must not hold a drill back.
    row = DrillRow(id, theme.value, position, min(saved.played, time.time()))
    return Drill(row, saved, puzzle, theme)


def reopened(row: DrillRow) -> Drill | None:
    """None if the coach of this release no longer finds it clear."""
    try:
        record = json.loads(row.position)
        saved = from_file(record, from_record(record), FRESH_LEVEL)
        tempting = Move.parse(record["tempting"])
        if row.schedule:
            fsrs.Card.from_json(row.schedule)
    except (ValueError, KeyError, TypeError):
        raise RummyError(damaged_drills(1)) from None
    if saved.view(Seat.PERSON).refusal(tempting):
        raise RummyError(damaged_drills(1))
    drill = drill_at(saved, tempting)
    return replace(drill, row=row._replace(theme=drill.theme.value)) if drill else None


def fresh(theme: Theme | None, rng: random.Random) -> Iterator[Drill | None]:
    """In steps, of which the last is the drill."""
    for found in search(theme or rng.choice(list(Theme)), rng):
        drill = _drill(SavedDeal(found[0], FRESH_LEVEL), found[1]) if found else None
        yield replace(drill, fresh=True) if drill else None


class Drills:
    def __init__(self, history: History) -> None:
        self._history, self._progress = history, history.store.progress
        self.rows = history.read(self._progress.drills)

    def due(self, theme: Theme | None = None) -> list[DrillRow]:
        """Repeats first, the longest overdue leading. Then new mistakes, the latest leading."""
        now = time.time()
        rows = [row for row in self.rows.values() if row.due <= now and theme in (None, row.theme)]
        return sorted(rows, key=lambda row: (0, row.due) if row.answers else (1, -row.due))

    def answer(self, drill: Drill, right: bool) -> None:
        """A fresh position is kept only if it is missed."""
        if drill.fresh and right:
            return
        row = drill.row
        card = fsrs.Card.from_json(row.schedule) if row.schedule else fsrs.Card(card_id=0)
        rating = fsrs.Rating.Good if right else fsrs.Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(time.time(), UTC))
        self.rows[row.id] = row = row._replace(
            due=card.due.timestamp(), schedule=card.to_json(), answers=f"{row.answers}{right:d}"
        )
        self._progress.keep_drill(row)
        self._history.report()

    def retire(self, row: DrillRow) -> None:
        del self.rows[row.id]
        self._progress.forget_drill(row.id)
        self._history.report()
