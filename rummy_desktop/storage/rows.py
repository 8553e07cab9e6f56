"""A deal as a row of the store, and which rows can be trusted."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..engine.levels import LEVELS
from ..engine.message import Message, RummyError
from ..engine.rules import CLASSIC
from .saved_deal import Entry, Result, SavedDeal

COLUMNS = (
    *("id", "played", "level", "result", "points", "turns", "practice", "coached"),
    *("loss_per_decision", "record", "number", "waiting"),
)
RECORD = COLUMNS.index("record")
LATEST = 2**37  # Unix time: the year 6325
_RESULTS = frozenset(Result)

Row = tuple[Any, ...]


def row_of(saved: SavedDeal) -> Row:
    entry = saved.entry()
    return (*entry[:RECORD], json.dumps(saved.record()), *entry[RECORD:])


def entry_of(values: Sequence[Any]) -> Entry | None:
    """From a row less its record; None if it is unusable."""
    entry = Entry._make(values)
    id, played, level, result, points, turns, practice, coached, loss, number, waiting = values
    sound = (
        isinstance(id, str)
        and id.isascii()
        and isinstance(played, int | float)
        and 0 <= played < LATEST
        and level in LEVELS
        and result in _RESULTS
        and isinstance(points, int)
        and abs(points) <= CLASSIC.cap
        and isinstance(turns, int)
        and {practice, coached, waiting} <= {0, 1}
        and (loss is None or (isinstance(loss, int | float) and math.isfinite(loss)))
        and (number is None or isinstance(number, str))
    )
    return entry if sound else None


def without_record(row: Row) -> Row:
    return (*row[:RECORD], *row[RECORD + 1 :])


def is_sound(row: Row) -> bool:
    """As far as can be told without replaying it."""
    return entry_of(without_record(row)) is not None and bool(_parsed(row[RECORD]))


def saved_of(row: Row | None) -> SavedDeal:
    damaged = RummyError(Message("That deal is damaged, and cannot be opened."))
    if row is None or not (entry := entry_of(without_record(row))):
        raise damaged
    try:
        saved = SavedDeal.from_record(_parsed(row[RECORD]), entry.level)
    except RummyError as error:
        raise damaged from error
    return replace(
        saved,
        id=entry.id,
        played=entry.played,
        practice=bool(entry.practice),
        coached=bool(entry.coached),
        loss_per_decision=entry.loss_per_decision,
        given_up=entry.result == Result.DROPPED and saved.deal.outcome is None,
        waiting=bool(entry.waiting or entry.practice) or entry.result != Result.UNFINISHED,
    )


def number_in(record: object) -> str | None:
    """Text, since SQLite's integers stop short of the highest deal numbers."""
    number = _parsed(record).get("number")
    return str(number) if isinstance(number, int) else None


def _parsed(record: object) -> dict[str, Any]:
    """Empty if it is no record at all; every caller treats that as damage."""
    try:
        parsed = json.loads(record) if isinstance(record, str | bytes) else None
    except (ValueError, RecursionError):
        parsed = None
    return parsed if isinstance(parsed, dict) else {}
