"""Reviews on a worker thread, one decision at a time so that they can be followed and stopped."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from ..coach.review import Decision, Review, decisions
from ..engine.deal import Deal
from ..engine.moves import Seat
from .worker import Worker


class Reviewer(QObject):
    progressed = Signal(int, int)
    finished = Signal(object)
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)

    def start(self, deal: Deal) -> None:
        self._ask(deal, decisions(deal), ())

    def _ask(self, deal: Deal, pending: Iterator[Decision], done: tuple[Decision, ...]) -> None:
        def take(decision: Decision | None) -> None:
            if decision is None:
                self.finished.emit(Review.of(deal, done))
            else:
                self._ask(deal, pending, (*done, decision))

        self.worker.submit(lambda: next(pending, None), take, self.failed.emit)
        self.progressed.emit(len(done), sum(step.seat is Seat.PERSON for step in deal.steps))
