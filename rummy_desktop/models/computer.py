"""The computer's seat: it thinks on a worker thread, and moves slowly enough to follow."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ..engine.moves import Move
from ..engine.view import View
from ..play.opponents import choose, plain_move
from .worker import Worker, Workers


class Computer(QObject):
    moved = Signal(object)

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(workers, self)
        self._move: Move | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._deliver)

    @property
    def thinking(self) -> bool:
        return self._worker.busy or self._move is not None

    def think(self, view: View, level: str, pause_ms: int) -> None:
        self.cancel()
        self._pause.start(pause_ms)
        self._worker.submit(
            partial(choose, level, view), self._decided, lambda: self._decided(plain_move(view))
        )

    def hurry(self) -> None:
        self._pause.stop()
        self._deliver()

    def cancel(self) -> None:
        self._worker.cancel()
        self._pause.stop()
        self._move = None

    def _decided(self, move: Move) -> None:
        self._move = move
        if not self._pause.isActive():
            self._deliver()

    @Slot()
    def _deliver(self) -> None:
        move, self._move = self._move, None
        if move:
            self.moved.emit(move)
