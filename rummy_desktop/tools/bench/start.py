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

GAME = [sys.executable, "-m", "rummy_desktop"]
LAUNCHES = 11


def resident_mib(pid: int | str) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def launch(command: list[str], home: Path) -> tuple[float, float]:
    """Milliseconds until the program's window is mapped, and its MiB two seconds later."""
    env = os.environ | {f"XDG_{kind}_HOME": str(home) for kind in ("DATA", "CONFIG", "STATE")}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python does not recompile at every start
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet) as program:
        try:
            search = ["xdotool", "search", "--onlyvisible", "--pid", str(program.pid)]
            while subprocess.run(search, stdout=quiet, stderr=quiet).returncode:
                if program.poll() is not None or time.perf_counter() > started + 30:
                    raise OSError(f"{shlex.join(command)} opened no window")
                time.sleep(0.005)
            elapsed = 1000 * (time.perf_counter() - started)
            time.sleep(2)
            return elapsed, resident_mib(program.pid)
        finally:
            program.kill()


def compare(programs: dict[str, tuple[list[str], Path]]) -> Iterator[str]:
    """Launch them in turn. The first round only warms the caches."""
    rounds = [[launch(*program) for program in programs.values()] for _ in range(LAUNCHES + 1)]
    for name, results in zip(programs, zip(*rounds[1:], strict=True), strict=True):
        ms, mib = (statistics.median(values) for values in zip(*results, strict=True))
        yield f"{name}: window in {ms:.0f} ms, {mib:.0f} MiB (median of {LAUNCHES})"


def run(options: argparse.Namespace) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        commands = {"this game": GAME} | {text: shlex.split(text) for text in options.against}
        yield from compare({name: (command, Path(folder)) for name, command in commands.items()})
