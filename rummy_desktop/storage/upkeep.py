"""The store's slow work, on a thread of its own, so that saving costs no frame."""

import threading
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from . import wal
from .backups import back_up
from .connections import check, connect
from .problems import FAILURES


class Upkeep:
    def __init__(self, store: Path, file: BinaryIO, writing: threading.Lock) -> None:
        """Whoever commits to the store holds `writing` meanwhile."""
        self._store, self._file, self._writing = store, file, writing
        self.failure: Exception | None = None  # for the owner to take
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._wanted = self._backup = False

    def ask(self, backup: bool = False) -> None:
        """Make a checkpoint and, with `backup`, also check the store and copy it."""
        with self._lock:
            self._wanted, self._backup = True, self._backup or backup
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="upkeep")
                self._thread.start()

    def wait(self) -> None:
        if thread := self._thread:
            thread.join()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._wanted:
                    self._thread = None
                    return
                backup, self._wanted, self._backup = self._backup, False, False
            try:
                with closing(connect(self._store)) as connection:
                    wal.checkpoint(connection, self._store, self._file, self._writing)
                    if backup:
                        check(connection)
                        back_up(connection, self._store)
            except FAILURES as error:
                self.failure = error
