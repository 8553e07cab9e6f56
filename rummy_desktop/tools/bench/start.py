"""Time to a window, and memory, side by side with other programs. Needs X11 and xdotool."""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QImage

from ...widgets.start import application

GAME = [sys.executable, "-m", "rummy_desktop"]
LAUNCHES = 11
# A window counts as painted once a strip across it has this many colours.
STRIP, COLOURS = (0, 220, 600, 1), 12


def resident_mib(pid: int | str) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def launch(command: list[str], home: Path) -> tuple[float, float, float]:
    """Milliseconds until the window is mapped, and until it is painted; and its MiB soon after."""
    screen = application().primaryScreen()
    env = os.environ | {f"XDG_{kind}_HOME": str(home) for kind in ("DATA", "CONFIG", "STATE")}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python does not recompile at every start
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet) as program:
        try:
            search = ["xdotool", "search", "--onlyvisible", "--pid", str(program.pid)]
            while not (found := subprocess.run(search, capture_output=True).stdout):
                if program.poll() is not None or time.perf_counter() > started + 30:
                    raise OSError(f"{shlex.join(command)} opened no window")
                time.sleep(0.005)
            mapped = 1000 * (time.perf_counter() - started)
            while not _painted(screen.grabWindow(int(found.split()[-1]), *STRIP).toImage()):
                if time.perf_counter() > started + 30:
                    raise OSError(f"{shlex.join(command)} painted nothing")
                time.sleep(0.003)
            painted = 1000 * (time.perf_counter() - started)
            time.sleep(2)
            return mapped, painted, resident_mib(program.pid)
        finally:
            program.kill()


def _painted(strip: QImage) -> bool:
    return len({strip.pixel(x, 0) for x in range(strip.width())}) >= COLOURS


def compare(programs: dict[str, tuple[list[str], Path]]) -> Iterator[str]:
    """Medians over launches in turn. The first round only warms the caches."""
    rounds = [[launch(*program) for program in programs.values()] for _ in range(LAUNCHES + 1)]
    for name, results in zip(programs, zip(*rounds[1:], strict=True), strict=True):
        mapped, painted, mib = (statistics.median(values) for values in zip(*results, strict=True))
        yield f"{name}: window in {mapped:.0f} ms, painted in {painted:.0f} ms, {mib:.0f} MiB"


def run(options: argparse.Namespace) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        commands = {"this game": GAME} | {text: shlex.split(text) for text in options.against}
        yield from compare({name: (command, Path(folder)) for name, command in commands.items()})
