"""Work off the window's thread. The window owns the threads, and anything may ask for work."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count, islice
from typing import Any, NamedTuple, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal, Slot

from ..engine.message import Message, RummyError

THREADS = 3  # so that the computer's move never waits behind both a hint and a review

T = TypeVar("T")


class _Job(NamedTuple):
    asker: QObject
    future: Future[Any]
    finished: Callable[[Future[Any]], object]


class Workers(QObject):
    """Only the work itself goes to another thread, which so never frees a Qt object."""

    _finished = Signal(int)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._threads = ThreadPoolExecutor(THREADS, "worker")
        self._jobs: dict[int, _Job] = {}
        self._tickets, self._stopped = count(1), False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(
        self, asker: QObject, work: Callable[[], T], finished: Callable[[Future[T]], object]
    ) -> int:
        """The result is a ticket for the job. After `stop`, nothing is started."""
        ticket = next(self._tickets)
        if not self._stopped:
            self._jobs[ticket] = job = _Job(asker, self._threads.submit(work), finished)
            job.future.add_done_callback(lambda _: self._finished.emit(ticket))
        return ticket

    def has(self, ticket: int) -> bool:
        return ticket in self._jobs

    def cancel(self, ticket: int) -> None:
        if job := self._jobs.pop(ticket, None):
            job.future.cancel()

    def stop(self) -> None:
        """Drop every answer, and wait for the work that has begun."""
        self._stopped = True
        self._jobs.clear()
        self._threads.shutdown(cancel_futures=True)

    @Slot(int)
    def _deliver(self, ticket: int) -> None:
        if (job := self._jobs.pop(ticket, None)) and shiboken6.isValid(job.asker):
            job.finished(job.future)


class Worker(QObject):
    """One owner's work, a job at a time. Only the latest job is answered, while the owner lives.

    The work must hold no Qt object. `done`, `refused` and `failed` run on the window's thread.
    """

    def __init__(self, workers: Workers, owner: QObject) -> None:
        super().__init__(owner)
        self._workers, self._ticket = workers, 0

    @property
    def busy(self) -> bool:
        return self._workers.has(self._ticket)

    def submit(
        self,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[], object] | None = None,
        refused: Callable[[Message], object] | None = None,
    ) -> None:
        """`refused` takes a `RummyError`'s message. Any other error is a fault, and is reported."""

        def finished(future: Future[T]) -> None:
            if (error := future.exception()) is None:
                done(future.result())
            elif refused and isinstance(error, RummyError):
                refused(error.message)
            else:
                sys.excepthook(type(error), error, error.__traceback__)
                if failed:
                    failed()

        self.cancel()
        self._ticket = self._workers.start(self, work, finished)

    def submit_steps(
        self,
        steps: Iterator[T],
        done: Callable[[list[T]], object],
        failed: Callable[[], object] | None = None,
        refused: Callable[[Message], object] | None = None,
        progressed: Callable[[int], object] = id,
    ) -> None:
        """Each step is a job, so that long work can be followed and stopped."""
        answers: list[T] = []

        def take(taken: list[T]) -> None:
            if not taken:
                done(answers)
                return
            answers.extend(taken)
            self.submit(step, take, failed, refused)
            progressed(len(answers))

        def step() -> list[T]:
            return list(islice(steps, 1))

        self.submit(step, take, failed, refused)

    def cancel(self) -> None:
        self._workers.cancel(self._ticket)


def delete_later(owner: QObject) -> None:
    """Answers are dropped from now on, and not only once Qt has got round to deleting it."""
    for worker in owner.findChildren(Worker):
        worker.cancel()
    owner.deleteLater()
