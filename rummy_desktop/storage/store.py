"""Every deal and match played, and which one is on the table."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ..engine.message import Message, RummyError
from .backups import backups_of
from .contents import Contents
from .database import Database
from .problems import Damaged, StoreError
from .progress import Progress
from .rows import (
    DEALS,
    GAME_TABLES,
    MATCHES,
    ON_TABLE,
    GameTable,
    Row,
    put_row,
    put_state,
    row_of,
    saved_of,
)
from .saved import Saved
from .saved_deal import Entry, Result
from .saved_match import MatchEntry

DEALS_A_BACKUP = 10
_UNFINISHED = "WHERE result = 'unfinished' AND NOT practice"

T = TypeVar("T", Entry, MatchEntry)


class Store:
    """What cannot be written stays in memory, where reads find it, until `flush` succeeds.

    A read that fails raises `StoreError`. A worker may read, but only the owner's thread writes.
    """

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.progress = Progress(self.database, self.flush)
        self.problem: Message | None = None  # why deals are not being saved
        self._unsaved: dict[str, Saved] = {}
        self._on_table: str | None = None
        self._finished: set[str] = set()  # since the last backup
        self._changed = False  # since the last backup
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
        notices = self.database.notices
        return [notices.pop(0) for _ in range(len(notices))]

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
            self.database.write(self._write, checkpoint=bool(finished))
        except StoreError as error:
            self.problem = error.message
            return
        self.problem, self._changed = None, True
        self._unsaved.clear()
        self.progress.written()
        self._finished |= finished
        if len(self._finished) >= DEALS_A_BACKUP:
            self.back_up()

    def back_up(self) -> None:
        self._finished, self._changed = set(), False
        self.database.back_up()

    def on_table(self) -> Saved | None:
        rows = self.database.select("SELECT value FROM state WHERE name = ?", ON_TABLE)
        return self.load(rows[0][0]) if rows else None

    def load(self, id: str) -> Saved:
        return self._unsaved.get(id) or saved_of(self.row(id))

    def row(self, id: str) -> Row | None:
        """None stands for a row that is missing or unusable."""
        if saved := self._unsaved.get(id):
            return row_of(saved)
        for table in GAME_TABLES:
            if rows := self.database.select(f"{table.select_rows} WHERE id = ?", id):
                return table.row_of(rows[0])
        return None

    def unsaved(self) -> list[Saved]:
        """These can be had even while the file cannot be read."""
        return list(self._unsaved.values())

    def entries(self) -> list[Entry]:
        """Every Classic deal. This and the lists below come oldest first."""

        def query(connection: sqlite3.Connection) -> list[tuple[Any, ...]]:
            rows = connection.execute(f"{DEALS.select_entries} NOT INDEXED").fetchall()
            # A damaged page can hide rows without any error, but not from an index too.
            counted = "SELECT count(played) FROM deals INDEXED BY deals_by_time"
            if connection.execute(counted).fetchall() != [(len(rows),)]:
                raise Damaged
            return rows

        return self._entries(DEALS, lambda: self.database.read(query))

    def matches(self) -> list[MatchEntry]:
        return self._select(MATCHES, "")

    def between(self, table: GameTable[T], start: float, end: float) -> list[T]:
        entries = self._select(table, "WHERE played >= ?", start)
        return [entry for entry in entries if start <= entry.played < end]

    def unfinished(self, table: GameTable[T]) -> list[T]:
        """The deals or the matches that count, and are still to be decided."""
        entries = self._select(table, _UNFINISHED)
        return [one for one in entries if one.result == Result.UNFINISHED and not one.practice]

    def contents(self) -> Contents:
        contents = self.database.read(Contents.read)
        contents.games |= {saved.id: row_of(saved) for saved in self.unsaved()}
        contents.drills, contents.lessons = self.progress.drills(), self.progress.lessons_done()
        return contents

    def add(self, contents: Contents) -> None:
        """What is added replaces what has the same id, saved or not."""
        self.flush()
        if self.problem:
            raise StoreError(self.problem)
        self.database.write(contents.write, checkpoint=True)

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
            self.database.write(delete, checkpoint=True)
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
        if self._changed:
            self.back_up()
        self.database.close()

    def _select(self, table: GameTable[T], where: str, *values: object) -> list[T]:
        sql = f"{table.select_entries} {where}"
        return self._entries(table, lambda: self.database.select(sql, *values))

    def _entries(self, table: GameTable[T], read: Callable[[], list[tuple[Any, ...]]]) -> list[T]:
        """The usable rows that are read, with whatever is unsaved in their place or beside them."""
        unsaved: list[Any] = [saved.entry() for saved in self.unsaved()]
        found = {row[0]: table.entry_of(row) for row in read()}
        found |= {entry.id: entry for entry in unsaved if entry.table == table.name}
        if unusable := {id for id, entry in found.items() if not entry} - self._passed_over:
            self._passed_over |= unusable
            self.database.notices.append(passed_over(len(unusable)))
        return sorted((entry for entry in found.values() if entry), key=lambda entry: entry.played)

    def _write(self, connection: sqlite3.Connection) -> None:
        for saved in self._unsaved.values():
            put_row(connection, row_of(saved))
        self.progress.write(connection)
        if self._on_table in self._unsaved:
            put_state(connection, ON_TABLE, self._on_table)


def passed_over(count: int) -> Message:
    return Message("Damaged deals left out of the history: {count}.", count=count)
