"""What Learn's front page shows. It is read from the store and reviewed on the workers."""

import time
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine.deal import Deal
from ..engine.message import Message, RummyError
from ..play.daily import PLACES, daily_deals, experts_deals
from ..play.history import read
from ..play.learn.study import Findings, Study, Task
from ..storage.saved import Saved
from ..storage.store import Store
from .faults import LoggedOnly
from .game import TICK_MS, Game
from .worker import Worker

PAINT_MS = 40  # the page gets this long to itself, since a worker slows the window's thread


class LearnHome(QObject):
    changed = Signal()
    loaded = Signal()  # there is a new `study`

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._reviewer, self._expert = Worker(game.workers, self), Worker(game.workers, self)
        self.lessons_done: set[str] = set()
        self.study: Study | None = None  # until the store has been read
        self.daily: list[Saved] = []
        self.experts: list[Deal | None] = [None for _ in PLACES]  # its play of today's deals
        self.problem: Message | None = None  # why the store cannot be read
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self.follow_drills)
        self._start = QTimer(self, singleShot=True, interval=PAINT_MS)
        self._start.timeout.connect(self._read_history)
        game.history_changed.connect(self.load)
        self.load()

    @property
    def busy(self) -> bool:
        return self._start.isActive() or self._reviewer.busy or self._expert.busy

    @property
    def status(self) -> Message | None:
        if self.problem or not self.study:
            return self.problem
        if left := len(self.study.to_rate()):
            return Message("Reviewing your deals. Left: {count}", count=left)
        if self._reviewer.busy:
            return Message("Looking for mistakes in your deals…")
        if count := len(self.study.passed_over):
            return Message("Deals that could not be reviewed: {count}.", count=count)
        return None

    def due(self) -> Counter[str]:
        """How many drills are ready, by theme."""
        return Counter(row.theme for row in (self.study.schedule.due() if self.study else ()))

    def load(self) -> None:
        store, self.study, self.problem = self._game.store, None, None
        self._start.stop()
        self._reviewer.cancel()
        self._expert.cancel()
        try:
            self.lessons_done = read(store.progress.lessons_done)
            self.daily = read(partial(daily_deals, store, date.today()))
        except RummyError as error:
            self._refuse(error.message)
            return
        self.experts = [None for _ in PLACES]
        self._start.start()
        self.changed.emit()

    def finish_lesson(self, name: str) -> None:
        self.lessons_done.add(name)
        self._game.store.progress.finish_lesson(name)
        self.follow_drills()

    def follow_drills(self) -> None:
        """Review whatever is needed next, now that a drill may have been answered or come due."""
        self._game.table.history.report()
        if study := self.study:
            if not self._reviewer.busy and (task := study.next_task()):
                skip = partial(self._pass_over, study, task)
                self._reviewer.submit_steps(
                    _findings(self._game.store, task), partial(self._keep, study, task), skip, skip
                )
            if due := study.schedule.next_due():
                # Not one long wait: timers stop while the computer sleeps.
                self._clock.start(min(TICK_MS, round(1000 * (due - time.time())) + 1))
        self.changed.emit()

    def _read_history(self) -> None:
        self._reviewer.submit(partial(Study, self._game.store), self._take, refused=self._refuse)

    def _take(self, study: Study) -> None:
        self.study = study
        self._expert.submit_steps(experts_deals(self.daily), self._show_experts)
        self.loaded.emit()
        self.follow_drills()

    def _refuse(self, problem: Message) -> None:
        self.problem = problem
        self.changed.emit()

    def _show_experts(self, results: list[Deal | None]) -> None:
        self.experts = results
        self.changed.emit()

    def _keep(self, study: Study, task: Task, steps: list[Findings | None]) -> None:
        assert steps[-1] is not None
        study.keep(task, steps[-1])
        self.follow_drills()

    def _pass_over(self, study: Study, task: Task, _reason: Message | None = None) -> None:
        study.pass_over(task)
        self.follow_drills()


def _findings(store: Store, task: Task) -> Iterator[Findings | None]:
    from ..play.learn.findings import findings  # on the worker, since it brings the expert

    try:
        yield from findings(store, task)
    except RummyError:
        raise
    except Exception as error:  # or one deal would put up a dialog at every visit
        raise LoggedOnly(f"Deal {task.entry.id} could not be reviewed") from error
