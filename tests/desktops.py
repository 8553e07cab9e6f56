"""The installed game at a real X11 screen."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from rummy_desktop.storage.store import Store

GAME = str(Path(sys.executable).with_name("rummy-desktop"))


@contextmanager
def screen(folder):
    """Gives the environment of a player at a screen of their own."""
    if missing := [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x640x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        folders = {f"XDG_{kind}_HOME": str(folder) for kind in ("DATA", "CONFIG", "STATE")}
        display = f":{int(server.stdout.readline())}"
        yield os.environ | folders | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        server.terminate()


def until(ready):
    for _ in range(100):
        if ready():
            return
        time.sleep(0.2)
    pytest.fail("the window never answered")


class Running:
    """The game with the keyboard's focus, past its introduction."""

    def __init__(self, desktop, *launcher):
        self.desktop, self.home = desktop, Path(desktop["XDG_DATA_HOME"], "rummy-desktop")
        self.home.mkdir()
        self.home.joinpath("settings.ini").write_text(
            "[General]\nspeed=off\nintroduced=true\nmute=true\nlanguage=en\n"
        )
        pipes = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
        }
        self.process = subprocess.Popen([*launcher, GAME], env=desktop, text=True, **pipes)

    def __enter__(self):
        try:
            until(lambda: list(self.home.glob("backups/*.sqlite3")))
            self.focus()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.communicate()

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *words], env=self.desktop, capture_output=True)

    def focus(self, title="Rummy"):
        search = "search", "--all", "--onlyvisible", "--pid", str(self.process.pid), "--name", title
        until(lambda: self.xdotool(*search, "windowfocus", "--sync").returncode == 0)
        time.sleep(0.5)

    def keys(self, names, then=0):
        self.xdotool("key", *names.split())
        time.sleep(then)

    def saved(self):
        with closing(Store(self.home / "deals.sqlite3")) as store:
            return store.on_table()

    def settings(self):
        return self.home.joinpath("settings.ini").read_text()

    def log(self):
        return self.home.joinpath("log/rummy.log").read_text()

    def assert_ends_cleanly(self):
        said = self.process.communicate(timeout=30)[0]
        # Qt warns of a locale that is not UTF-8, or is not installed.
        faults = [] if "locale" in said and "Traceback" not in said else said.splitlines()
        assert (self.process.returncode, faults, self.log()) == (0, [], "")
