"""The store's slow work, on a thread of its own, so that saving costs no frame."""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from . import log
from .backups import back_up
from .problems import FAILURES, Damaged


class Upkeep:
    def __init__(self, store: Path, file: BinaryIO) -> None:
        self._store, self._file = store, file
        self.failure: Exception | None = None  # for the owner to take
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._fold = self._back_up = False

    def ask(self, backup: bool = False) -> None:
        """To fold the log into the store; with `backup`, also to check the store and copy it."""
        with self._lock:
            self._fold, self._back_up = True, self._back_up or backup
            if self._thread is None:
                self._thread = threading.Thread(target=self._work)
                self._thread.start()

    def wait(self) -> None:
        if thread := self._thread:
            thread.join()

    def _work(self) -> None:
        while True:
            with self._lock:
                backup, wanted, self._fold, self._back_up = self._back_up, self._fold, False, False
                if not wanted:
                    self._thread = None
                    return
            try:
                with closing(sqlite3.connect(self._store)) as connection:
                    log.fold(connection, self._store, self._file)
                    if backup:
                        check(connection)
                        back_up(connection, self._store)
            except FAILURES as error:
                self.failure = error


def check(connection: sqlite3.Connection) -> None:
    connection.text_factory = lambda data: data.decode(errors="replace")
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged
