"""The log of unexpected exceptions, and of crashes."""

import faulthandler
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from types import TracebackType
from typing import TextIO

from PySide6.QtCore import QObject, Signal

LOG_BYTES = 10**6  # after which a launch starts a new log, and one run stops adding to it


class LoggedOnly(Exception):
    """A fault that the player is told of in some quieter way than a dialog."""


class Faults(QObject):
    happened = Signal()  # on any thread

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._log: TextIO | None = sys.stderr  # which a windowed build does not have
        self._written = 0
        self._undo = ExitStack()

    def __enter__(self) -> "Faults":
        self._undo.callback(setattr, sys, "excepthook", sys.excepthook)
        self._undo.callback(setattr, threading, "excepthook", threading.excepthook)
        sys.excepthook = self.report
        threading.excepthook = lambda a: self.report(a.exc_type, a.exc_value, a.exc_traceback)
        with suppress(OSError):  # a folder that cannot be written to must not stop the game
            self._log = self._undo.enter_context(self._open())
            # After a hard crash no Python runs, so the file has to be open already.
            faulthandler.enable(self._log)
            self._undo.callback(faulthandler.disable)
        return self

    def __exit__(self, *exception: object) -> None:
        self._undo.close()

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        import traceback  # slow, for start-up

        lines = traceback.format_exception(kind, error, trace)
        if self._log and self._written < LOG_BYTES:
            with suppress(OSError):
                heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Unexpected error\n"
                self._written += self._log.write("".join([heading, *lines]))
        if kind is not LoggedOnly:
            self.happened.emit()

    def _open(self) -> TextIO:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and self.path.stat().st_size > LOG_BYTES:
            self.path.replace(self.path.with_name(f"{self.path.name}.1"))
        return self.path.open("a", buffering=1, encoding="utf-8", errors="backslashreplace")
