"""Unexpected exceptions: written to the log, and shown in a plain dialog."""

import logging
import sys
import threading
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QWidget

from ...models.language import tr
from ..style.parts import tell

log = logging.getLogger("rummy_desktop")


class Faults(QObject):
    _happened = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path, self._showing = path, False
        self.window: QWidget | None = None
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._handler: logging.Handler = RotatingFileHandler(path, "a", 10**6, 1, "utf-8")
        except OSError:
            self._handler = logging.StreamHandler()
        self._handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    def __enter__(self) -> "Faults":
        log.addHandler(self._handler)
        self._hooks = sys.excepthook, threading.excepthook
        sys.excepthook = self.report
        threading.excepthook = lambda a: self.report(a.exc_type, a.exc_value, a.exc_traceback)
        return self

    def __exit__(self, *exception: object) -> None:
        sys.excepthook, threading.excepthook = self._hooks
        log.removeHandler(self._handler)
        self._handler.close()

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        log.error("Unexpected error", exc_info=error)
        self._happened.emit()

    @Slot()
    def _show(self) -> None:
        # One at a time, or a fault in painting would bury the screen in dialogs.
        if self.window and not self._showing:
            self._showing = True
            text = tr(
                "Something went wrong inside the game. You can carry on playing.\n\n"
                "The details are in this file: {path}",
                path=self._path,
            )
            tell(self.window, text).finished.connect(self._dismissed)

    def _dismissed(self) -> None:
        self._showing = False
