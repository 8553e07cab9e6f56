"""The installed commands in a real X11 window, driven from outside."""

import signal
import subprocess
from contextlib import closing

import pytest
from desktops import GAME, until
from packs import played, rigged
from PySide6.QtCore import QSize

from rummy_desktop.storage.files import write_deal
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store
from rummy_desktop.widgets.table.geometry import Geometry


def test_dragging_a_card_to_the_open_pile_discards_it(desktop, tmp_path):
    home = tmp_path / "rummy-desktop"
    home.mkdir()
    (home / "settings.ini").write_text("[General]\nspeed=off\nintroduced=true\n")
    write_deal(path := tmp_path / "牌局.rummy", SavedDeal(played(rigged(), "pile"), "casual"))

    def xdotool(words):
        return subprocess.run(["xdotool", *words.split()], env=desktop, capture_output=True)

    def saved():
        with closing(Store(home / "deals.sqlite3")) as store:
            return store.on_table()

    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([GAME], env=desktop, **output) as game:
        try:
            until(lambda: xdotool(f"search --onlyvisible --pid {game.pid}").returncode == 0)
            second = subprocess.run(
                [GAME, path.name], cwd=tmp_path, env=desktop, timeout=30, **output
            )
            assert (second.returncode, second.stdout) == (0, "")
            until(lambda: saved().deal.moves)
            groups, places, menu = saved().groups, Geometry(QSize(752, 575), 1), 25
            start = places.hand_cards([len(group) for group in groups])[0][-1].center()
            end = places.pile.center()
            xdotool(f"mousemove {start.x()} {start.y() + menu} sleep 0.3 mousedown 1 sleep 0.1")
            xdotool(f"mousemove 400 350 sleep 0.1 mousemove {end.x()} {end.y() + menu} sleep 0.1")
            xdotool("mouseup 1")
            until(lambda: len(saved().deal.moves) == 4)
            assert str(saved().deal.moves[1]) == f"discard {groups[0][-1]}"
        finally:
            game.terminate()
        assert game.stdout.read() == ""


@pytest.mark.parametrize(
    "layout", ["ru", "in", "in(bolnagri)", "in(tam)", "in(tam_tamilnet)", "in(tel)"]
)
def test_shortcuts_work_with_only_a_layout_of_another_script(desktop, tmp_path, layout):
    write_deal(path := tmp_path / "a.rummy", SavedDeal(rigged(), "casual"))
    subprocess.run(["setxkbmap", layout], env=desktop, check=True)
    s_key, g_key, n_key = "39", "42", "57"  # X11's codes for those keys of a US keyboard

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=desktop, capture_output=True, text=True)

    def saved():
        with closing(Store(tmp_path / "rummy-desktop/deals.sqlite3")) as store:
            return store.on_table()

    with subprocess.Popen([GAME, path], env=desktop) as game:
        try:
            search = "search", "--onlyvisible", "--pid", str(game.pid)
            until(lambda: xdotool(*search).returncode == 0 and saved().practice)
            xdotool(*search, "windowfocus", "--sync", "sleep", "0.5")
            xdotool("key", s_key)
            until(lambda: saved().deal.moves)
            xdotool("keydown", "37", "key", n_key, "keyup", "37")
            until(lambda: not saved().practice)
            # Alt+G opens the Game menu, whose last item is Quit.
            xdotool("keydown", "64", "key", g_key, "keyup", "64", "sleep", "0.5")
            xdotool("key", "Up", "Return")
            assert game.wait(30) == 0
        finally:
            game.terminate()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_closes_the_game_cleanly_with_everything_in_one_file(desktop, tmp_path, name):
    home = tmp_path / "rummy-desktop"
    # The tests may themselves be running under nohup, or in the background.
    with subprocess.Popen(["env", "--default-signal", GAME], env=desktop) as game:
        until(lambda: list(home.glob("backups/*.sqlite3")))
        game.send_signal(getattr(signal, name))
        assert game.wait(30) == 0
    assert [path.name for path in home.glob("deals*")] == ["deals.sqlite3"]
    with closing(Store(home / "deals.sqlite3")) as store:
        assert store.on_table() and "geometry" in (home / "settings.ini").read_text()


def test_the_self_test_passes_and_leaves_the_players_data_alone(desktop, tmp_path):
    done = subprocess.run([GAME, "--self-test"], env=desktop, capture_output=True, text=True)
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, "", [])


def test_a_failed_self_test_says_what_failed_in_its_log(qapp, tmp_path, monkeypatch):
    from rummy_desktop.tools import self_test

    monkeypatch.setattr(self_test, "open_window", lambda folders: 1 / 0)
    assert self_test.self_test(tmp_path / "log") == 1
    assert "ZeroDivisionError" in (tmp_path / "log").read_text()


@pytest.mark.parametrize("flag", ["--version", "--help"])
def test_version_and_help_need_no_display(flag):
    bare = {"QT_QPA_PLATFORM": "xcb"}
    assert "rummy-desktop" in subprocess.check_output([GAME, flag], env=bare, text=True)
