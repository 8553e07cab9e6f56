"""The SQLite file under the store: opening it, and what to do when it cannot be used."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from ..engine.message import Message
from . import wal
from .backups import backups_of, copy, write_store
from .connections import check, connect, in_memory
from .problems import FAILURES, Damaged, StoreError, cause, code_of, is_damage
from .rescue import rescue
from .schema import VERSION, migrate, version_of
from .upkeep import Upkeep

WRITES_A_CHECKPOINT = 200

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    """It mends a damaged file and says so in `notices`. Any other failure is a `StoreError`.

    Only one thread writes, but any may read.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Message] = []
        self.set_aside: Path | None = None  # where a damaged file last went
        self._connection: sqlite3.Connection | None = None
        self._file: BinaryIO | None = None
        self._upkeep: Upkeep | None = None
        self._writes = 0
        self._in_use = threading.RLock()  # the connection
        self._writing = threading.Lock()  # a commit or a checkpoint

    def write(self, change: Work[object], checkpoint: bool = False) -> None:
        """With `checkpoint`, the change goes on from the log into the store's own file at once."""

        def commit(connection: sqlite3.Connection) -> None:
            with self._writing, connection:
                change(connection)

        with self._in_use:
            try:
                self._use(commit)
            except FAILURES as error:
                raise StoreError(cause(error, self.path)) from error
            if self._upkeep and (checkpoint or self._writes % WRITES_A_CHECKPOINT == 0):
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

    def select(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        return self.read(lambda connection: connection.execute(sql, values).fetchall())

    def back_up(self) -> None:
        """Check the whole file and copy it, in the background. `attend` deals with a failure."""
        if upkeep := self._upkeep:
            upkeep.ask(backup=True)

    def attend(self) -> None:
        if (upkeep := self._upkeep) and (failure := upkeep.failure):
            upkeep.failure = None
            if is_damage(failure):
                self.write(check)
            else:
                reason = cause(failure, self.path)
                self.notices.append(Message("No backup could be made: {reason}.", reason=reason))

    def wait(self) -> None:
        """Wait for the work in the background."""
        if upkeep := self._upkeep:
            upkeep.wait()

    def close(self) -> None:
        with self._in_use:
            self.wait()
            if self._upkeep and self._writes:
                # Closing makes a checkpoint too, and so changes the file.
                with suppress(OSError):
                    wal.beside(self.path, "sum").unlink(missing_ok=True)
            for part in (self._connection, self._file):
                if part:
                    part.close()
            self._connection = self._file = self._upkeep = None
            self._writes = 0

    def _use(self, work: Work[T], again: bool = True) -> T:
        with self._in_use:
            try:
                return work(self._connection or self._connect())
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
        wal.match_permissions(path)
        if path.exists():
            with path.open("rb") as file:
                replaced, empty = wal.is_stale(path, file), not path.stat().st_size
            if replaced:
                self._move_aside("replaced", ("wal", "shm", "sum"))
            if empty and backups_of(path):
                raise Damaged
        self._connection = connection = connect(path)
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
        self._upkeep = Upkeep(path, self._file, self._writing)
        return connection

    def _mend(self) -> None:
        """The damaged file stays in place until its successor is whole."""
        saved, mended = rescue(self.path, backups_of(self.path)), wal.beside(self.path, "mended")
        write_store(saved.contents, mended)
        self.set_aside = self._move_aside("damaged", ("wal", "shm", "sum", ""))
        mended.replace(self.path)
        self.notices.append(saved.report(self.set_aside))

    def _move_aside(self, why: str, endings: Iterable[str]) -> Path:
        stamp = f"{time.strftime('%Y%m%d')}-{os.urandom(4).hex()}"
        aside = self.path.with_stem(f"{self.path.stem}-{why}-{stamp}")
        for ending in endings:
            old, new = (wal.beside(one, ending) if ending else one for one in (self.path, aside))
            if ending in ("shm", "sum"):
                old.unlink(missing_ok=True)
            elif old.exists():
                old.rename(new)
        return aside
