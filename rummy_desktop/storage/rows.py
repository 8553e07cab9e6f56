"""A deal, a match or a drill as a row of the store, and which rows can be trusted."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..engine.formats import FORMATS
from ..engine.levels import DEFAULT_LEVEL, LEVELS
from ..engine.message import Message, RummyError
from ..engine.record import from_record
from ..engine.rules import CLASSIC
from .saved_deal import Entry, Result, SavedDeal
from .saved_match import MatchEntry, MatchResult, Saved, SavedMatch, from_file

COLUMNS = (
    *("id", "played", "level", "result", "points", "turns", "practice", "coached"),
    *("loss_per_decision", "record", "number", "waiting"),
)
RECORD = COLUMNS.index("record")
MATCH_COLUMNS = len(MatchEntry._fields) + 1
LATEST = 2**37  # Unix time: the year 6325
_RESULTS, _MATCH_RESULTS = frozenset(Result), frozenset(MatchResult)

Row = tuple[Any, ...]


class DrillRow(NamedTuple):
    id: str
    theme: str
    position: str  # a `.rummy` record up to the decision, with the move that was "tempting"
    due: float
    schedule: str = ""  # the scheduler's own record, from the first answer on
    answers: str = ""  # a 1 for each right one and a 0 for each miss, oldest first


_TABLES = {
    len(COLUMNS): "deals",
    MATCH_COLUMNS: "matches",
    len(DrillRow._fields): "drills",
    2: "state",
}


def table_of(row: Row) -> str:
    """No two tables are equally wide, and a rescued row has nothing else to tell by."""
    return _TABLES[len(row)]


def is_drill(row: Row) -> bool:
    if len(row) != len(DrillRow._fields):
        return False
    id, theme, position, due, schedule, answers = row
    texts = theme, position, schedule, answers
    return _is_dated(id, due) and all(isinstance(text, str) for text in texts)


def is_match(row: Row) -> bool:
    return len(row) == MATCH_COLUMNS


def row_of(saved: Saved) -> Row:
    record = json.dumps(saved.record())
    if isinstance(saved, SavedMatch):
        line = saved.entry()
        texts = {"levels": " ".join(line.levels), "summary": json.dumps(line.summary)}
        return (*(line._asdict() | texts).values(), record)
    entry = saved.entry()
    return (*entry[:RECORD], record, *entry[RECORD:])


def match_entry_of(values: Sequence[Any]) -> MatchEntry | None:
    """From a row less its record; None if it is unusable."""
    id, played, format, seats, levels, result, place, practice, coached, summary = values
    try:
        names, nets = tuple(levels.split()), tuple(json.loads(summary))
    except (AttributeError, TypeError, ValueError):
        return None
    sound = (
        _is_dated(id, played)
        and format in FORMATS
        and seats == len(names) + 1
        and set(names) <= set(LEVELS)
        and result in _MATCH_RESULTS
        and place in (None, *range(1, len(names) + 2))
        and {practice, coached} <= {0, 1}
        and all(net is None or isinstance(net, int) for net in nets)
    )
    kept = bool(practice), bool(coached), nets
    return MatchEntry(id, played, format, seats, names, result, place, *kept) if sound else None


def _is_dated(id: object, played: object) -> bool:
    return (
        isinstance(id, str)
        and id.isascii()
        and isinstance(played, int | float)
        and 0 <= played < LATEST
    )


def entry_of(values: Sequence[Any]) -> Entry | None:
    """From a row less its record; None if it is unusable."""
    entry = Entry._make(values)
    id, played, level, result, points, turns, practice, coached, loss, number, waiting = values
    sound = (
        _is_dated(id, played)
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


def entry_in(row: Row) -> Entry | MatchEntry | None:
    return (
        match_entry_of(row[:-1]) if is_match(row) else entry_of((*row[:RECORD], *row[RECORD + 1 :]))
    )


def is_sound(row: Row) -> bool:
    """As far as can be told without replaying it."""
    return entry_in(row) is not None and bool(_record_in(row))


def saved_of(row: Row | None) -> Saved:
    damaged = RummyError(Message("That deal is damaged, and cannot be opened."))
    if row is None or not (entry := entry_in(row)):
        raise damaged
    try:
        record = _record_in(row)
        saved = from_file(
            record, from_record(record), entry.level if isinstance(entry, Entry) else DEFAULT_LEVEL
        )
    except RummyError as error:
        raise damaged from error
    kept: dict[str, Any] = {"id": entry.id, "played": entry.played}
    kept |= {"practice": bool(entry.practice), "coached": bool(entry.coached)}
    if isinstance(entry, MatchEntry) and isinstance(saved, SavedMatch):
        return replace(saved, given_up=entry.result == MatchResult.ABANDONED, **kept)
    if isinstance(entry, Entry) and isinstance(saved, SavedDeal):
        return replace(
            saved,
            loss_per_decision=entry.loss_per_decision,
            given_up=entry.result == Result.DROPPED and saved.deal.outcome is None,
            waiting=bool(entry.waiting or entry.practice) or entry.result != Result.UNFINISHED,
            **kept,
        )
    raise damaged


def _record_in(row: Row) -> dict[str, Any]:
    return _parsed(row[-1 if is_match(row) else RECORD])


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
