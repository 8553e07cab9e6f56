"""Start-up, the history and Learn with many stored deals and matches, side by side with none."""

import argparse
import statistics
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from ...engine.deal import Deal
from ...engine.levels import LEVELS
from ...models.overrides import qt_override
from ...opponent.levels import make_player
from ...play.matches import MatchChoice
from ...storage.contents import Contents
from ...storage.folders import Folders
from ...storage.rows import row_of
from ...storage.saved import Saved
from ...storage.saved_deal import SavedDeal
from ...storage.store import Store
from ...widgets.main_window import MainWindow
from ..arena.playing import play_out
from ..robot import pause, wait_until
from .start import GAME, compare
from .window import scratch_window

DEALS_A_MATCH = 10  # so many Classic deals are stored for each match
DIFFERENT = 150  # deals are played, and then stored over and over
OPENINGS = 7
TICK_MS = 5


def _fill(folders: Folders, count: int) -> None:
    players = [make_player("casual")] * 2
    deals: list[Saved] = [
        SavedDeal(play_out(Deal.numbered(at), players)[0], LEVELS[at % 4], loss_per_decision=1)
        for at in range(DIFFERENT)
    ]
    matches = [_match(number) for number in range(DIFFERENT // DEALS_A_MATCH)]
    contents, now = Contents(), time.time()
    for games, copies in ((deals, count), (matches, count // DEALS_A_MATCH)):
        rows = [row_of(saved) for saved in games]
        for at in range(copies):
            row, id = rows[at % len(rows)], uuid.uuid4().hex
            entry = row.entry._replace(id=id, played=now - 3600 * at * count / copies)
            contents.games[id] = row._replace(entry=entry)
    with closing(Store(folders.store)) as store:
        store.add(contents)


def _match(number: int) -> Saved:
    saved, player = (
        MatchChoice("pool-101", 4, "casual", False, number).dealt(),
        make_player("casual"),
    )
    while not saved.finished:
        if saved.deal.outcome:
            saved = saved.dealt_again()
        saved = saved.after(player.choose(saved.view(saved.deal.turn)))
    return replace(saved, practice=False)


class _Painted(QObject):
    """`at` is when the window finished the frame in which the page was first painted."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.at = 0.0
        page.installEventFilter(self)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, lambda: setattr(self, "at", time.perf_counter()))
        return False


def _opening(page: QWidget, filled: Callable[[], object], started: float) -> tuple[float, ...]:
    """Milliseconds until it is painted and until it is filled in, and the longest stall between."""
    painted = _Painted(page)
    wait_until(lambda: painted.at, "the page to show")
    ticks, timer = [painted.at], QTimer(interval=TICK_MS)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    wait_until(filled, "the page to be filled in")
    pause(2 * TICK_MS)
    timer.stop()
    stall = max(after - before for before, after in pairwise(ticks))
    return 1000 * (ticks[0] - started), 1000 * (ticks[-1] - started), 1000 * stall


def _history(window: MainWindow) -> tuple[float, ...]:
    started = time.perf_counter()
    dialog = window.dialogs.show_history()
    times = _opening(dialog, lambda: not dialog.worker.busy, started)
    dialog.reject()
    return times


def _learn(window: MainWindow) -> tuple[float, ...]:
    started = time.perf_counter()
    home = window.pages.show_learn().home
    assert window.learn is not None
    times = _opening(window.learn, lambda: home.study, started)
    window.pages.show_table()
    return times


def _report(name: str, times: tuple[float, ...]) -> str:
    shown, filled, stall = map(round, times)
    return f"  {name}: shows in {shown} ms, is filled in {filled} ms, stalls for {stall} ms"


def run(options: argparse.Namespace) -> Iterator[str]:
    count = options.deals or 20_000
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        _fill(Folders.under(full / "rummy-desktop"), count)
        yield from compare({"no deals": (GAME, empty), f"{count} deals": (GAME, full)})
    # The full store comes first, so that its figures include loading each page's code.
    for stored in (count, 0):
        yield f"with {stored} deals and {stored // DEALS_A_MATCH} matches"
        with scratch_window(partial(_fill, count=stored)) as window:
            yield from _pages(window)


def _pages(window: MainWindow) -> Iterator[str]:
    window.game.store.database.wait()
    for name, opening in (("history", _history), ("Learn", _learn)):
        rounds = []
        for _ in range(OPENINGS):
            rounds.append(opening(window))
            pause(200)
        yield _report(f"{name}, at first", rounds[0])
        yield _report(f"{name}, median", tuple(map(statistics.median, zip(*rounds, strict=True))))
    started, home = time.perf_counter(), window.pages.show_learn().home
    wait_until(lambda: not home.busy, "the reviews", seconds=600)
    seconds, deals = time.perf_counter() - started, len(window.game.store.progress.marks())
    yield f"  Learn reviews {deals} deals in {seconds:.0f} s, offers {home.due().total()} drills"
