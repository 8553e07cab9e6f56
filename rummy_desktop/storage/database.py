"""The SQLite file under the store: its schema, and what to do when it cannot be used."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from ..engine.message import Message

# Script n takes the schema from version n to n + 1. Released scripts never change.
MIGRATIONS = (
    """
    CREATE TABLE deals (
        id TEXT PRIMARY KEY,
        played REAL NOT NULL,
        level TEXT NOT NULL,
        result TEXT NOT NULL,
        points INTEGER NOT NULL,
        turns INTEGER NOT NULL,
        practice INTEGER NOT NULL,
        coached INTEGER NOT NULL,
        loss_per_decision REAL,
        record TEXT NOT NULL
    );
    CREATE INDEX deals_by_time ON deals (played);
    CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
)

T = TypeVar("T")


class NewerStore(Exception):
    pass


class Database:
    """Never raises for a bad file or disk: a read gives no rows, and a write gives the reason."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.set_aside: Path | None = None  # where a damaged file went
        self._connection: sqlite3.Connection | None = None

    def write(self, change: Callable[[sqlite3.Connection], object]) -> Message | None:
        """Commit the change, or say why not."""
        try:
            self._use(change)
        except NewerStore:
            return Message("the saved deals belong to a newer version of the game")
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                return Message("the disk is full")
            return Message("{folder} cannot be written to", folder=self.path.parent)
        return None

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self._use(lambda connection: connection.execute(sql, values).fetchall())
        except NewerStore:
            return []
        except (sqlite3.Error, OSError):
            pass
        # In a read-only folder SQLite cannot make the files that it keeps beside the store.
        try:
            uri = f"{self.path.absolute().as_uri()}?immutable=1"
            with closing(sqlite3.connect(uri, uri=True)) as connection:
                _check_version(connection)
                return connection.execute(sql, values).fetchall()
        except (sqlite3.Error, NewerStore):
            return []

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _use(self, work: Callable[[sqlite3.Connection], T], again: bool = True) -> T:
        try:
            with self._connection or self._connect() as connection:
                return work(connection)
        except (sqlite3.Error, NewerStore) as error:
            # A fresh connection is what notices that the folder can be written again.
            self.close()
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if not again or code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
        self._set_aside()
        return self._use(work, again=False)

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = connection = sqlite3.connect(self.path, timeout=0.05)
        version = _check_version(connection)
        # A commit then waits for no disk, and survives any crash of the program.
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT")
        return connection

    def _set_aside(self) -> None:
        stamp = f"{time.strftime('%Y%m%d')}-{os.urandom(4).hex()}"
        aside = self.path.with_stem(f"{self.path.stem}-damaged-{stamp}")
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{self.path}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        self.set_aside = aside


def _check_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerStore
    return version
