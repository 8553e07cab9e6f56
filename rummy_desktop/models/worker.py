"""A thread that takes one job at a time and whose stale answers are dropped."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, Signal, Slot

T = TypeVar("T")


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Callable[[], object] | None
    cancelled: bool = False
    answer: Any = None
    error: Exception | None = None


class _Runner(QObject):
    finished = Signal(object)

    @Slot(object)
    def run(self, job: _Job) -> None:
        if job.cancelled:
            return
        try:
            job.answer = job.work()
        except Exception as error:
            job.error = error
        self.finished.emit(job)


class Worker(QObject):
    """`done` and `failed` run on the main thread, and only for the latest job."""

    _submitted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._thread, self._runner = QThread(self), _Runner()
        self._runner.moveToThread(self._thread)
        self._submitted.connect(self._runner.run)
        self._runner.finished.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def submit(
        self,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[], object] | None = None,
    ) -> None:
        self.cancel()
        self._thread.start()
        self._job = _Job(work, done, failed)
        self._submitted.emit(self._job)

    def submit_steps(
        self,
        steps: Iterator[T],
        done: Callable[[list[T]], object],
        failed: Callable[[], object] | None = None,
        progressed: Callable[[int], object] = id,
    ) -> None:
        """A job for each step, so that long work can be followed and stopped."""
        answers: list[T] = []

        def take(taken: list[T]) -> None:
            if not taken:
                done(answers)
                return
            answers.extend(taken)
            progressed(len(answers))
            self.submit(step, take, failed)

        def step() -> list[T]:
            return list(islice(steps, 1))

        self.submit(step, take, failed)

    def cancel(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._job = None

    def stop(self) -> None:
        self.cancel()
        self._thread.quit()
        self._thread.wait()

    @Slot(object)
    def _deliver(self, job: _Job) -> None:
        if job is not self._job:
            return
        self._job = None
        if job.error is None:
            job.done(job.answer)
            return
        sys.excepthook(type(job.error), job.error, job.error.__traceback__)
        if job.failed:
            job.failed()
