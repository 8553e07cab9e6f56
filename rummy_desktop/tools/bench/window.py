"""Smoothness, idle CPU and memory, in a real window."""

import argparse
import math
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer, QVariantAnimation

from ...engine.deal import Deal
from ...engine.moves import STOCK
from ...engine.seats import Seat
from ...models.overrides import qt_override
from ...models.settings import Settings
from ...models.worker import Worker
from ...opponent.levels import make_player
from ...play.matches import MatchChoice
from ...storage.folders import Folders
from ...storage.saved_match import MIXED
from ...widgets.main_window import MainWindow
from ...widgets.start import application, open_window
from ..measuring import percentile
from ..robot import Robot, pause
from .start import resident_mib

ROUNDS, ROUND_MS = 6, 2500
LIFT = 30  # pixels above the hand, on average, at which a card is carried


@contextmanager
def scratch_window(prepare: Callable[[Folders], object] = id) -> Iterator[MainWindow]:
    application()
    with tempfile.TemporaryDirectory() as folder:
        folders = Folders.under(Path(folder))
        Settings(folders.settings).introduced = True
        prepare(folders)
        window = open_window(folders)
        try:
            pause(1500)
            yield window
        finally:
            window.close()


class _Frames(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.times: list[float] = []
        window.installEventFilter(self)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            self.times.append(1000 * time.perf_counter())
        return False


def _intervals(window: MainWindow, frames: _Frames, thinking: bool) -> list[float]:
    """Frame intervals while the hand is sorted back and forth, so that cards never rest."""
    worker, expert, numbers = (
        Worker(window.game.workers, window),
        make_player("expert"),
        cycle(range(100)),
    )

    def think(_: object = None) -> None:
        view = Deal.numbered(next(numbers)).play(STOCK).view(Seat.PERSON)
        worker.submit(lambda: expert.choose(view), think)

    orders = cycle(("suit", "rank"))
    timer = QTimer(interval=200)
    timer.timeout.connect(lambda: window.game.table.sort(next(orders)))
    timer.start()
    if thinking:
        think()
    pause(400)
    frames.times.clear()
    pause(ROUND_MS)
    timer.stop()
    worker.cancel()
    return [after - before for before, after in pairwise(frames.times)]


def _drag_intervals(window: MainWindow, frames: _Frames) -> list[float]:
    """Frame intervals while a card is carried to and fro over the hand, a step each frame."""
    robot, table = Robot(window), window.play.table
    robot.settle()
    robot.press(start := robot.grip(table.hand.in_order()[0]))
    sweep = QVariantAnimation(startValue=0.0, endValue=3 * math.tau, duration=2 * ROUND_MS)
    # No further than the last card: past the table's edge there is nothing to draw.
    reach = (robot.grip(table.hand.in_order()[-1]) - start).x() / 2

    def follow(angle: float) -> None:
        # An ellipse, since a card that turns back on a line rests for a frame
        across, up = reach * (1 - math.cos(angle)), LIFT * (1 + math.sin(angle))
        robot.move(start + QPoint(round(across), -round(up)))

    sweep.valueChanged.connect(follow)
    sweep.start()
    pause(400)
    frames.times.clear()
    pause(ROUND_MS)
    sweep.stop()
    intervals = [after - before for before, after in pairwise(frames.times)]
    robot.release(start)
    return intervals


def run(options: argparse.Namespace) -> Iterator[str]:
    with scratch_window() as window:
        if options.seats:
            window.game.matches.start(MatchChoice("pool-101", options.seats, "expert", False, 1))
        yield f"platform {application().platformName()}, {window.width()}×{window.height()}"
        Robot(window).settle()
        frames = _Frames(window)
        intervals: dict[str, list[float]] = {"idle": [], "expert thinking": [], "dragging": []}
        for _ in range(ROUNDS):
            intervals["idle"] += _intervals(window, frames, False)
            intervals["expert thinking"] += _intervals(window, frames, True)
            intervals["dragging"] += _drag_intervals(window, frames)
        window.removeEventFilter(frames)
        idle = percentile(intervals["idle"], 0.99)
        for name, values in intervals.items():
            p50, p99 = percentile(values, 0.5), percentile(values, 0.99)
            yield f"frames, {name}: p50 {p50:.1f}, p99 {p99:.1f} ms, {p99 / idle:.2f}× idle"

        pause(1000)
        started = time.process_time()
        pause(5000)
        yield f"CPU at rest: {1000 * (time.process_time() - started):.1f} ms in 5 s"

        saves = []
        for _ in range(2000):
            started = time.perf_counter()
            window.game.store.save(window.game.table.saved, on_table=True)
            saves.append(1000 * (time.perf_counter() - started))
        median, slow = percentile(saves, 0.5), percentile(saves, 0.99)
        yield f"storing a move: p50 {median:.2f} ms, p99 {slow:.2f} ms, worst {max(saves):.1f} ms"

        window.game.settings.speed = "off"
        robot, deals = Robot(window), options.deals or 200
        for count in range(1, deals + 1):
            if not options.seats:
                window.game.table.new_deal()
            elif count == 1 or window.game.table.saved.finished:
                table = MatchChoice("points-table", options.seats, MIXED, False, count)
                window.game.matches.start(table)
            else:
                window.game.table.next_deal()
            robot.finish_deal(make_player("strong"))
            if count % max(1, deals // 8) == 0:
                yield f"memory after {count} deals: {resident_mib('self'):.1f} MiB"
