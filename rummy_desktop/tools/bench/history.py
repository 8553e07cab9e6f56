"""Start-up and the history with many stored deals, side by side with none."""

import argparse
import statistics
import tempfile
import time
import uuid
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...engine.deal import Deal
from ...engine.levels import LEVELS
from ...opponent.levels import make_player
from ...storage.folders import Folders
from ...storage.saved_deal import SavedDeal
from ...storage.store import Store
from ..arena.playing import play_out
from ..robot import pause
from .start import GAME, compare
from .window import scratch_window


def _fill(folders: Folders, count: int) -> None:
    players = [make_player("mindist")] * 2
    deals = [play_out(Deal.numbered(number), players)[0] for number in range(100)]
    saved = [SavedDeal(deal, LEVELS[at % 4], loss_per_decision=1) for at, deal in enumerate(deals)]
    store, now = Store(folders.store), time.time()
    store.save(
        *(
            replace(saved[at % 100], id=uuid.uuid4().hex, played=now - 3600 * at)
            for at in range(count)
        )
    )
    store.close()


def run(options: argparse.Namespace) -> Iterator[str]:
    count = options.deals or 20_000
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        _fill(Folders.under(full / "rummy-desktop"), count)
        yield from compare({"no deals": (GAME, empty), f"{count} deals": (GAME, full)})
    with scratch_window(partial(_fill, count=count)) as window:
        times = []
        for _ in range(7):
            started = time.perf_counter()
            dialog = window.show_history()
            assert dialog is not None
            dialog.grab()
            times.append(1000 * (time.perf_counter() - started))
            dialog.reject()
            pause(200)
        yield f"history opens in {statistics.median(times):.0f} ms (at first {times[0]:.0f} ms)"
        started = time.perf_counter()
        window.show_learn().grab()
        yield f"Learn first opens in {1000 * (time.perf_counter() - started):.0f} ms"
