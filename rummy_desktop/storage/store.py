"""Every deal and match played, and which one is on the table."""

import sqlite3
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from ..engine.message import Message, RummyError
from .backups import backups_of
from .database import Database, all_rows, put_on_table, put_rows
from .problems import Damaged, StoreError
from .progress import Progress
from .rows import Row, entry_of, match_entry_of, row_of, saved_of
from .saved_deal import Entry, SavedDeal
from .saved_match import MatchEntry, Saved, SavedMatch

_ENTRY = ", ".join(Entry._fields)
_MATCH_ENTRY = ", ".join(MatchEntry._fields)
DEALS_A_BACKUP = 10

T = TypeVar("T")


class Store:
    """What cannot be written stays in memory, where reads find it, until `flush` succeeds.

    A read that fails raises `StoreError`.
    """

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.progress = Progress(self.database, self.flush)
        self.problem: Message | None = None  # why deals are not being saved
        self._unsaved: dict[str, Saved] = {}
        self._on_table: str | None = None
        self._finished: set[str] = set()  # since the last backup
        self._passed_over: set[object] = set()

    @property
    def has_unsaved_moves(self) -> bool:
        return any(saved.has_moves for saved in self._unsaved.values())

    def take_notices(self) -> list[Message]:
        """What the player must be told, once."""
        try:
            self.database.attend()
        except StoreError as error:
            self.problem = error.message
        notices, self.database.notices = self.database.notices, []
        return notices

    def save(self, *deals: Saved, on_table: bool = False) -> None:
        self._unsaved |= {saved.id: saved for saved in deals}
        if on_table:
            self._on_table = deals[-1].id
        self.flush()

    def flush(self) -> None:
        finished = {
            id for id, saved in self._unsaved.items() if saved.finished or saved.deal.outcome
        }
        try:
            self.database.write(self._write, fold=bool(finished))
        except StoreError as error:
            self.problem = error.message
            return
        self.problem = None
        self._unsaved.clear()
        self.progress.written()
        self._finished |= finished
        if len(self._finished) >= DEALS_A_BACKUP:
            self.back_up()

    def back_up(self) -> None:
        self._finished.clear()
        self.database.back_up()

    def on_table(self) -> Saved | None:
        rows = self.database.select("SELECT value FROM state WHERE name = 'on_table'")
        return self.load(rows[0][0]) if rows else None

    def load(self, id: str) -> Saved:
        return self._unsaved.get(id) or saved_of(self.row(id))

    def row(self, id: str) -> Row | None:
        """Unread, so that another thread can do the replaying."""
        if id in self._unsaved:
            return row_of(self._unsaved[id])
        rows = self.database.select("SELECT * FROM deals WHERE id = ?", id)
        rows = rows or self.database.select("SELECT * FROM matches WHERE id = ?", id)
        return rows[0] if rows else None

    def entries(self) -> list[Entry]:
        """Every deal, oldest first."""

        def query(connection: sqlite3.Connection) -> list[Row]:
            rows = connection.execute(f"SELECT {_ENTRY} FROM deals NOT INDEXED").fetchall()
            # A damaged page can hide rows without any error, but not from an index too.
            counted = "SELECT count(played) FROM deals INDEXED BY deals_by_time"
            if connection.execute(counted).fetchall() != [(len(rows),)]:
                raise Damaged
            return rows

        return self._entries(self.database.read(query), self._unsaved.values())

    def matches(self, unfinished: bool = False) -> list[MatchEntry]:
        """Oldest first."""
        which = "WHERE result = 'unfinished'" * unfinished
        rows = self.database.select(f"SELECT {_MATCH_ENTRY} FROM matches {which}")
        unsaved = [one.entry() for one in self._unsaved.values() if isinstance(one, SavedMatch)]
        entries = self._usable(rows, match_entry_of) + unsaved
        return sorted(entries, key=lambda entry: entry.played)

    def between(self, start: float, end: float) -> list[Entry]:
        rows = self.database.select(f"SELECT {_ENTRY} FROM deals WHERE played >= ?", start)
        entries = self._entries(rows, self._unsaved.values())
        return [entry for entry in entries if start <= entry.played < end]

    def unfinished(self) -> list[Entry]:
        """Of the player's own deals, and not practice."""
        rows = self.database.select(
            f"SELECT {_ENTRY} FROM deals WHERE result = 'unfinished' AND NOT practice"
        )
        return self._entries(rows, [one for one in self._unsaved.values() if one.is_live])

    def rows(self) -> list[Row]:
        rows = [row for row in self.database.read(all_rows) if row[0] not in self._unsaved]
        return rows + [row_of(saved) for saved in self._unsaved.values()]

    def add_rows(self, rows: list[Row]) -> None:
        self.database.write(lambda connection: put_rows(connection, rows), fold=True)

    def clear(self, keep: Saved) -> None:
        """Forget every deal but the one on the table and those that wait, backups and all."""

        def delete(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM deals WHERE id != ? AND waiting IS NOT 1", [keep.id])
            connection.execute(
                "DELETE FROM matches WHERE id != ? AND (practice OR result != 'unfinished')",
                [keep.id],
            )
            self.progress.clear(connection)

        try:
            self.database.write(delete, fold=True)
        except StoreError as error:
            raise RummyError(
                Message("The history cannot be cleared: {reason}.", reason=error.message)
            ) from None
        self._unsaved = {id: saved for id, saved in self._unsaved.items() if saved.is_live}
        self.progress.written()
        self.database.wait()
        for backup in backups_of(self.database.path):
            backup.unlink()
        self.save(keep, on_table=True)

    def close(self) -> None:
        if self._unsaved or self.progress.unsaved:
            self.flush()
        self.database.close()

    def _entries(self, rows: list[Row], unsaved: Iterable[Saved]) -> list[Entry]:
        entries = self._usable(rows, entry_of)
        entries += [saved.entry() for saved in unsaved if isinstance(saved, SavedDeal)]
        return sorted(entries, key=lambda entry: entry.played)

    def _usable(self, rows: list[Row], parse: Callable[[Row], T | None]) -> list[T]:
        read = {row[0]: parse(row) for row in rows if row[0] not in self._unsaved}
        if unusable := {id for id, entry in read.items() if not entry} - self._passed_over:
            self._passed_over |= unusable
            self.database.notices.append(passed_over(len(unusable)))
        return [entry for entry in read.values() if entry]

    def _write(self, connection: sqlite3.Connection) -> None:
        put_rows(connection, map(row_of, self._unsaved.values()))
        self.progress.write(connection)
        if self._on_table in self._unsaved:
            put_on_table(connection, self._on_table)


def passed_over(count: int) -> Message:
    return Message("Damaged deals left out of the history: {count}.", count=count)
