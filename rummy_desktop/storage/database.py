"""The SQLite file under the store: opening it, and what to do when it cannot be used."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from ..engine.message import Message
from . import log
from .backups import backups_of, copy
from .problems import FAILURES, Damaged, StoreError, cause, code_of, is_damage
from .rows import Row, table_of
from .schema import VERSION, migrate, version_of
from .upkeep import Upkeep, check

PATIENCE = 0.05  # seconds for a lock: longer would be felt, and a write is tried again
WRITES_A_FOLD = 200

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    """It mends a damaged file and says so in `notices`. Any other failure is a `StoreError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Message] = []
        self.set_aside: Path | None = None  # where a damaged file last went
        self._connection: sqlite3.Connection | None = None
        self._file: BinaryIO | None = None
        self._upkeep: Upkeep | None = None
        self._writes = 0

    def write(self, change: Work[object], fold: bool = False) -> None:
        """With `fold`, the change goes on from the log into the store's own file at once."""
        try:
            self._use(change)
        except FAILURES as error:
            raise StoreError(cause(error, self.path)) from error
        if self._upkeep and (fold or self._writes % WRITES_A_FOLD == 0):
            self._upkeep.ask()
        self._writes += 1

    def read(self, query: Work[T]) -> T:
        try:
            return self._use(query)
        except FAILURES as error:
            # Where SQLite cannot make the files that it keeps beside the store, it can still read.
            if code_of(error) != sqlite3.SQLITE_BUSY and not is_damage(error):
                with suppress(*FAILURES), closing(in_memory(self.path)) as connection:
                    return query(connection)
            raise StoreError(cause(error, self.path)) from error

    def select(self, sql: str, *values: object) -> list[Row]:
        return self.read(lambda connection: connection.execute(sql, values).fetchall())

    def back_up(self) -> None:
        """In the background, after checking the whole file. `attend` deals with what that finds."""
        if self._upkeep:
            self._upkeep.ask(backup=True)

    def attend(self) -> None:
        if self._upkeep and (failure := self._upkeep.failure):
            self._upkeep.failure = None
            if is_damage(failure):
                self.write(check)
            else:
                reason = cause(failure, self.path)
                self.notices.append(Message("No backup could be made: {reason}.", reason=reason))

    def wait(self) -> None:
        """For the work in the background."""
        if self._upkeep:
            self._upkeep.wait()

    def close(self) -> None:
        self.wait()
        if self._upkeep and self._writes:
            # Closing folds the log in too, and so changes the file.
            with suppress(OSError):
                log.beside(self.path, "sum").unlink(missing_ok=True)
        for part in (self._connection, self._file):
            if part:
                part.close()
        self._connection = self._file = self._upkeep = None
        self._writes = 0

    def _use(self, work: Work[T], again: bool = True) -> T:
        try:
            with self._connection or self._connect() as connection:
                return work(connection)
        except FAILURES as error:
            # A fresh connection is what notices that the folder can be written again.
            self.close()
            if not again or not is_damage(error):
                raise
        self._mend()
        return self._use(work, again=False)

    def _connect(self) -> sqlite3.Connection:
        path = self.path
        path.parent.mkdir(parents=True, exist_ok=True)
        log.match_permissions(path)
        if path.exists():
            with path.open("rb") as file:
                replaced, empty = log.is_stale(path, file), not path.stat().st_size
            if replaced:
                self._move_aside("replaced", ("wal", "shm", "sum"))
            if empty and backups_of(path):
                raise Damaged
        self._connection = connection = _open(path)
        version = version_of(connection)
        if 0 < version < VERSION:
            check(connection)
            copy(connection, path.with_stem(f"{path.stem}-version-{version}"))
        migrate(connection, version)
        # A commit then waits for no disk, and survives any crash of the program.
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; "
            "PRAGMA wal_autocheckpoint = 0; PRAGMA secure_delete = ON"
        )
        self._file = path.open("rb", buffering=0)
        self._upkeep = Upkeep(path, self._file)
        return connection

    def _mend(self) -> None:
        """The damaged file stays in place until its successor is whole."""
        from .rescue import rescue

        saved, mended = rescue(self.path, backups_of(self.path)), log.beside(self.path, "mended")
        with closing(_open(":memory:")) as connection:
            migrate(connection, 0)
            with connection:
                put_rows(connection, [*saved.rows, *saved.progress])
                if saved.on_table:
                    put_on_table(connection, saved.on_table)
            copy(connection, mended)
        self.set_aside = self._move_aside("damaged", ("wal", "shm", "sum", ""))
        mended.replace(self.path)
        self.notices.append(saved.report(self.set_aside))

    def _move_aside(self, why: str, endings: Iterable[str]) -> Path:
        stamp = f"{time.strftime('%Y%m%d')}-{os.urandom(4).hex()}"
        aside = self.path.with_stem(f"{self.path.stem}-{why}-{stamp}")
        for ending in endings:
            old, new = (log.beside(one, ending) if ending else one for one in (self.path, aside))
            if ending in ("shm", "sum"):
                old.unlink(missing_ok=True)
            elif old.exists():
                old.rename(new)
        return aside


def in_memory(path: Path) -> sqlite3.Connection:
    """A copy of a store of any version, brought up to date. The file is not touched."""
    memory = _open(":memory:")
    with closing(_open(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)) as source:
        version = version_of(source)
        source.backup(memory)
    migrate(memory, version)
    return memory


def put_rows(connection: sqlite3.Connection, rows: Iterable[Row]) -> None:
    for row in rows:
        table, places = table_of(row), ", ".join("?" * len(row))
        connection.execute(f"INSERT OR REPLACE INTO {table} VALUES ({places})", row)


def all_rows(
    connection: sqlite3.Connection, tables: Iterable[str] = ("deals", "matches")
) -> list[Row]:
    return [row for table in tables for row in connection.execute(f"SELECT * FROM {table}")]


def put_on_table(connection: sqlite3.Connection, id: str) -> None:
    connection.execute("INSERT OR REPLACE INTO state VALUES ('on_table', ?)", [id])


def _open(path: Path | str, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=PATIENCE, uri=uri)
    # Otherwise one bad byte in one row fails the whole query.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection
