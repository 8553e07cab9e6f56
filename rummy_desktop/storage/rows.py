"""A deal, a match or a drill as a row of its table, and which rows can be trusted."""

import json
import math
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from ..engine.formats import FORMATS
from ..engine.levels import DEFAULT_LEVEL, LEVELS
from ..engine.message import Message, RummyError
from ..engine.record import from_record
from ..engine.rules import CLASSIC
from .saved import Saved, from_file
from .saved_deal import Entry, Result, SavedDeal, level_in
from .saved_match import MatchEntry, MatchResult, Rivalry, SavedMatch

LATEST = 2**37  # Unix time: the year 6325
# Names in the table `state`, or how they begin
ON_TABLE, LESSON, MARKS = "on_table", "lesson:", "marks:"
_RESULTS, _MATCH_RESULTS = frozenset(Result), frozenset(MatchResult)

T = TypeVar("T", Entry, MatchEntry)


class Row(NamedTuple):
    """A deal or a match as it is stored. `saved_of` replays it, on any thread."""

    entry: Entry | MatchEntry
    record: str


class DrillRow(NamedTuple):
    id: str
    theme: str
    position: str  # a `.rummy` record up to the decision, with the move that was "tempting"
    due: float
    schedule: str = ""  # the scheduler's own record, from the first answer on
    answers: str = ""  # a 1 for each right one and a 0 for each miss, oldest first


@dataclass(frozen=True)
class GameTable(Generic[T]):
    """The table of deals or of matches: a column for each field of its entry, and the record."""

    name: str
    columns: tuple[str, ...]
    entry_of: Callable[[Sequence[Any]], T | None]  # None if the values are unusable

    @property
    def select_entries(self) -> str:
        return select_from(self.name, self.columns)

    @property
    def select_rows(self) -> str:
        return select_from(self.name, (*self.columns, "record"))

    def row_of(self, values: Sequence[Any]) -> Row | None:
        entry = self.entry_of(values[:-1])
        return Row(entry, values[-1]) if entry else None


def select_from(table: str, columns: Iterable[str]) -> str:
    return f"SELECT {', '.join(columns)} FROM {table}"


def put_row(connection: sqlite3.Connection, row: Row) -> None:
    _put(connection, row.entry.table, row.entry.columns() | {"record": row.record})


def put_drill(connection: sqlite3.Connection, drill: DrillRow) -> None:
    _put(connection, "drills", drill._asdict())


def put_state(connection: sqlite3.Connection, name: str, value: str) -> None:
    _put(connection, "state", {"name": name, "value": value})


def _put(connection: sqlite3.Connection, table: str, values: Mapping[str, object]) -> None:
    names, places = ", ".join(values), ", ".join("?" * len(values))
    sql = f"INSERT OR REPLACE INTO {table} ({names}) VALUES ({places})"
    connection.execute(sql, list(values.values()))


def row_of(saved: Saved) -> Row:
    return Row(saved.entry(), json.dumps(saved.record()))


def saved_of(row: Row | None) -> Saved:
    damaged = RummyError(Message("That deal is damaged, and cannot be opened."))
    if row is None:
        raise damaged
    try:
        record, level = record_in(row.record), level_in(row.entry.level, DEFAULT_LEVEL)
        match from_file(record, from_record(record), level), row.entry:
            case SavedDeal() as deal, Entry() as entry:
                return deal.as_stored(entry)
            case SavedMatch() as saved, MatchEntry() as line:
                return saved.as_stored(line)
    except RummyError as error:
        raise damaged from error
    raise damaged


def is_sound(row: Row) -> bool:
    """Whether the record is whole, as far as can be told without replaying it."""
    return bool(record_in(row.record))


def record_in(text: object) -> dict[str, Any]:
    """The result is empty for what is no record at all, and every caller treats that as damage."""
    try:
        parsed = json.loads(text) if isinstance(text, str | bytes) else None
    except (ValueError, RecursionError):
        parsed = None
    return parsed if isinstance(parsed, dict) else {}


def drill_of(values: Sequence[Any]) -> DrillRow | None:
    id, theme, position, due, schedule, answers = values
    texts = all(isinstance(text, str) for text in (theme, position, schedule, answers))
    return DrillRow._make(values) if texts and _is_dated(id, due) else None


def _deal_entry_of(values: Sequence[Any]) -> Entry | None:
    entry = Entry._make(values)
    loss = entry.loss_per_decision
    sound = (
        _is_dated(entry.id, entry.played)
        and entry.level in LEVELS
        and entry.result in _RESULTS
        and isinstance(entry.points, int)
        and abs(entry.points) <= CLASSIC.cap
        and isinstance(entry.turns, int)
        and {entry.practice, entry.coached, entry.waiting, entry.draw_taken_back} <= {0, 1}
        and (loss is None or (isinstance(loss, int | float) and math.isfinite(loss)))
        and (entry.number is None or isinstance(entry.number, str))
        and isinstance(entry.before_help, str)
    )
    return entry if sound else None


def _match_entry_of(values: Sequence[Any]) -> MatchEntry | None:
    stored = dict(zip(MatchEntry._fields, values, strict=True))
    try:
        stored["levels"] = tuple(stored["levels"].split())
        stored["summary"] = tuple(json.loads(stored["summary"]))
        stored["rivalries"] = tuple(map(Rivalry._make, json.loads(stored["rivalries"])))
    except (AttributeError, TypeError, ValueError, RecursionError):
        return None
    entry = MatchEntry(**stored)
    sound = (
        _is_dated(entry.id, entry.played)
        and entry.format in FORMATS
        and entry.levels
        and entry.seats == len(entry.levels) + 1
        and set(entry.levels) <= set(LEVELS)
        and entry.result in _MATCH_RESULTS
        and entry.place in (None, *range(1, len(entry.levels) + 2))
        and {entry.practice, entry.coached, entry.draw_taken_back, entry.rejoined} <= {0, 1}
        and isinstance(entry.earlier_deals, int)
        and all(isinstance(count, int) for rivalry in entry.rivalries for count in rivalry)
        and all(net is None or isinstance(net, int) for net in entry.summary)
    )
    return entry if sound else None


def _is_dated(id: object, played: object) -> bool:
    return (
        isinstance(id, str)
        and id.isascii()
        and isinstance(played, int | float)
        and 0 <= played < LATEST
    )


DEALS = GameTable("deals", Entry._fields, _deal_entry_of)
MATCHES = GameTable("matches", MatchEntry._fields, _match_entry_of)
GAME_TABLES: tuple[GameTable[Any], ...] = DEALS, MATCHES
