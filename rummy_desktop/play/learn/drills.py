"""A drill: made from a mistake, opened from the store, or found afresh."""

import hashlib
import json
import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from threading import Event

import fsrs

from ...coach.drill_positions import FRESH_LEVEL
from ...coach.drills import Puzzle, puzzle_at
from ...coach.fresh_drills import search
from ...coach.themes import Difficulty, Theme
from ...engine.deal import Deal
from ...engine.message import RummyError
from ...engine.moves import Move
from ...engine.record import from_record
from ...engine.seats import Seat
from ...storage.progress import damaged_drills
from ...storage.rows import DrillRow
from ...storage.saved import Saved, from_file
from ...storage.saved_deal import SavedDeal
from ...storage.saved_match import SavedMatch
from ..aids import aided


@dataclass(frozen=True)
class Drill:
    row: DrillRow
    saved: Saved  # at the position
    puzzle: Puzzle
    theme: Theme
    fresh: bool = False


def drill_at(saved: Saved, tempting: Move) -> Drill | None:
    """There is one only if the position makes a fair drill. It is due from when it was played."""
    view = aided(saved.view(Seat.PERSON))
    if view.refusal(tempting):  # a wrong show, which a table that marks the wins does not allow
        return None
    return _drill(saved, puzzle_at(view, saved.level_faced, tempting))


def _drill(saved: Saved, puzzle: Puzzle) -> Drill | None:
    if not (theme := puzzle.theme()):
        return None
    record = replace(saved, groups=()).record()
    id = hashlib.sha256(json.dumps(record).encode()).hexdigest()[:32]
    position = json.dumps(record | {"tempting": str(puzzle.tempting)})
    row = DrillRow(id, theme.value, position, saved.played)
    return Drill(row, saved, puzzle, theme)


def reopened(row: DrillRow) -> Drill | None:
    """There is none if the coach of this release does not find it a fair one."""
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


def fresh(
    theme: Theme | None,
    difficulty: Difficulty,
    rng: random.Random,
    hurry: Event | None = None,
    met: Collection[int | None] = (),
) -> Iterator[Drill | None]:
    """It is found in steps, of which the last is the drill."""
    for found in search(theme, difficulty, rng, hurry, met):
        if found is None:
            yield None
            continue
        game, puzzle = found
        saved: Saved = (
            SavedDeal(game, FRESH_LEVEL)
            if isinstance(game, Deal)
            else SavedMatch(game, (FRESH_LEVEL,) * (game.rules.seats - 1))
        )
        drill = _drill(saved, puzzle)
        yield drill and replace(drill, fresh=True)
