"""Unexpected exceptions: written to the log, and shown in a plain dialog."""

import sys
import threading
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QWidget

from ...models.language import tr
from ..style.parts import tell

LOG_BYTES = 10**6


class Faults(QObject):
    _happened = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path, self._showing = path, False
        self.window: QWidget | None = None
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> "Faults":
        self._hooks = sys.excepthook, threading.excepthook
        sys.excepthook = self.report
        threading.excepthook = lambda a: self.report(a.exc_type, a.exc_value, a.exc_traceback)
        return self

    def __exit__(self, *exception: object) -> None:
        sys.excepthook, threading.excepthook = self._hooks

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        _log(self._path, error)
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


def _log(path: Path, error: BaseException | None) -> None:
    # Imported only now, so that the table appears sooner
    import logging.handlers

    handler: logging.Handler
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(path, "a", LOG_BYTES, 1, "utf-8")
    except OSError:
        handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log = logging.Logger("rummy_desktop")
    log.addHandler(handler)
    log.error("Unexpected error", exc_info=error)
    handler.close()
