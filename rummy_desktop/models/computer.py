"""The computer's seat: it thinks on a worker thread, and moves slowly enough to follow."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ..engine.moves import STOCK, Action, Move
from ..engine.view import View
from ..opponent.levels import make_player
from .worker import Worker


class Computer(QObject):
    moved = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)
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
            partial(_choose, level, view), self._decided, lambda: self._decided(_plain_move(view))
        )

    def cancel(self) -> None:
        self._worker.cancel()
        self._pause.stop()
        self._move = None

    def stop(self) -> None:
        self.cancel()
        self._worker.stop()

    def _decided(self, move: Move) -> None:
        self._move = move
        if not self._pause.isActive():
            self._deliver()

    @Slot()
    def _deliver(self) -> None:
        move, self._move = self._move, None
        if move:
            self.moved.emit(move)


def _choose(level: str, view: View) -> Move:
    # One seed for every deal: with the view, it fixes the move, so resuming changes nothing.
    move = make_player(level, seed=0).choose(view)
    if reason := view.refusal(move):
        raise RuntimeError(f"{level} chose {move}: {reason}")
    return move


def _plain_move(view: View) -> Move:
    """A legal move that needs no thought, so that the deal goes on after a fault."""
    if not view.has_drawn:
        return STOCK
    return Move(Action.DISCARD, max(view.discards(), key=lambda card: card.points(view.wild)))
