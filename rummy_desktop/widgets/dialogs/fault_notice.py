"""The plain dialog that tells of an unexpected exception."""

from PySide6.QtCore import QObject, Qt, Slot
from PySide6.QtWidgets import QWidget

from ...models.faults import Faults
from ...models.language import tr
from ..style.parts import tell


class FaultNotice(QObject):
    def __init__(self, faults: Faults, window: QWidget) -> None:
        super().__init__(window)
        self._path, self._window, self._showing = faults.path, window, False
        faults.happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    @Slot()
    def _show(self) -> None:
        # One at a time, or a fault in painting would bury the screen in dialogs.
        if self._window.isVisible() and not self._showing:
            self._showing = True
            text = tr(
                "Something went wrong inside the game. You can carry on playing.\n\n"
                "The details are in this file: {path}",
                path=self._path,
            )
            tell(self._window, text).finished.connect(self._dismissed)

    def _dismissed(self) -> None:
        self._showing = False
