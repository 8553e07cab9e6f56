"""Keys, signals and files at awkward moments, in a real X11 window driven from outside."""

import signal
import subprocess
import time

import pytest
from desktops import GAME, Running, until
from packs import played, rigged

from rummy_desktop.storage.files import write_deal
from rummy_desktop.storage.saved_deal import SavedDeal


def test_leaving_a_hinted_deal_with_a_card_selected_by_way_of_learn(desktop):
    with Running(desktop) as game:
        game.keys("s")
        until(lambda: game.saved().deal.moves)
        own = game.saved().id
        game.keys("ctrl+l")
        game.focus("number")
        game.keys("5 Return")
        until(lambda: game.saved().number == 5)
        game.focus()
        game.keys("h", then=1.5)
        game.keys("Right space l", then=1)
        game.keys("ctrl+n")
        until(lambda: game.saved().id == own)
        game.keys("ctrl+q")
        game.assert_ends_cleanly()


@pytest.mark.parametrize("locale", ["C", "en_US.UTF-8"])
def test_keys_that_come_after_quitting_do_nothing(desktop, locale):
    with Running(desktop | {"LC_ALL": locale}) as game:
        game.keys("--delay 50 l ctrl+q l")
        game.assert_ends_cleanly()


def test_a_signal_may_come_again_and_again(desktop):
    with Running(desktop) as game:
        game.keys("l")
        while game.process.poll() is None:
            game.process.terminate()
            time.sleep(0.001)
        game.assert_ends_cleanly()


def test_a_file_handed_to_a_game_that_is_closing_is_opened_by_the_new_launch(desktop, tmp_path):
    write_deal(path := tmp_path / "a.rummy", SavedDeal(deal := played(rigged(), "drop"), "casual"))
    with Running(desktop) as game:
        game.process.send_signal(signal.SIGSTOP)
        game.process.terminate()
        with subprocess.Popen([GAME, path], env=desktop) as second:
            try:
                time.sleep(2)  # for it to connect and send the file
                game.process.send_signal(signal.SIGCONT)
                game.assert_ends_cleanly()
                until(lambda: game.saved().deal == deal)
            finally:
                second.terminate()


def test_under_nohup_a_hang_up_is_ignored(desktop):
    with Running(desktop, "nohup") as game:
        game.process.send_signal(signal.SIGHUP)
        game.keys("s")
        until(lambda: game.saved().deal.moves)
        assert game.process.poll() is None


def test_a_hard_crash_leaves_its_stack_in_the_log(desktop):
    with Running(desktop, "prlimit", "--core=0") as game:
        game.process.send_signal(signal.SIGSEGV)
        assert game.process.wait(30) == -signal.SIGSEGV
        assert "Segmentation fault" in game.log() and "app.py" in game.log()


@pytest.mark.parametrize("locale", ["C", "zh_CN.UTF-8", "hi_IN.UTF-8"])
def test_a_dvorak_key_means_its_own_letter_in_any_locale(desktop, locale):
    subprocess.run(["setxkbmap", "us", "-variant", "dvorak"], env=desktop, check=True)
    with Running(desktop | {"LC_ALL": locale}) as game:
        game.keys("s")
        until(lambda: game.saved().deal.moves)
        game.keys("e comma ctrl+apostrophe u")  # where a US keyboard has D, W and Q
        until(lambda: "order=suit" in game.settings())
        assert len(game.saved().deal.moves) == 1 and game.process.poll() is None
