import threading

import pytest
from packs import played, rigged

from rummy_desktop.engine import Seat
from rummy_desktop.engine.view import View
from rummy_desktop.models import computer
from rummy_desktop.models.faults import Faults
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.dialogs.fault_notice import FaultNotice

THINKING = played(rigged(), "pile", "discard 8H")


@pytest.fixture
def held_up(monkeypatch):
    """Stops the computer in mid-thought until `go` is set."""
    choose, calls, go = computer.choose, [], threading.Event()

    def slow(level, view):
        calls.append((threading.get_ident(), view))
        go.wait(10)
        return choose(level, view)

    monkeypatch.setattr(computer, "choose", slow)
    return calls, go


def test_it_thinks_on_another_thread_from_its_view_alone(launch, held_up):
    calls, go = held_up
    go.set()
    launch(THINKING).settle()
    thread, view = calls[0]
    assert thread != threading.get_ident()
    assert type(view) is View and view == THINKING.view(Seat.COMPUTER)


def test_a_new_deal_while_it_thinks_gets_no_stale_move(launch, held_up):
    calls, go = held_up
    game = launch(THINKING).game
    wait_until(lambda: calls, "a thought")
    game.table.new_deal()
    go.set()
    pause(100)
    assert not game.table.deal.moves and not game.computer.thinking


def test_closing_while_it_thinks_is_safe_and_resuming_gives_the_same_move(launch, held_up):
    calls, go = held_up
    first = launch(THINKING, level="beginner")
    wait_until(lambda: calls, "a thought")
    threading.Timer(0.05, go.set).start()
    first.window.close()
    pause(50)
    assert first.game.table.deal == THINKING
    resumed = launch()
    resumed.settle()
    after = resumed.game.table.deal
    resumed.game.table.practise(THINKING, "beginner")
    resumed.settle()
    assert len(after.moves) == 4 and resumed.game.table.deal == after


def test_its_move_waits_to_be_followed(launch):
    game = launch(THINKING, speed="slow").game
    wait_until(lambda: game.computer._move, "a decision")
    assert game.table.deal == THINKING and game.computer.thinking


def test_a_fault_on_the_worker_is_logged_and_shown_and_play_goes_on(launch, folders, monkeypatch):
    monkeypatch.setattr("rummy_desktop.play.opponents.rival_at", lambda *_, **__: 1 / 0)
    robot = launch()
    with Faults(folders.log) as faults:
        FaultNotice(faults, robot.window)
        robot.table.practise(THINKING)
        robot.settle()
        pause(0)
    assert robot.table.view.to_move
    assert str(folders.log) in robot.question().text()
    assert "ZeroDivisionError" in folders.log.read_text("utf-8")


def test_a_fault_on_the_main_thread_is_logged_and_shown(launch, folders):
    robot = launch(rigged())
    robot.game.changed.connect(lambda: [][0])
    with Faults(folders.log) as faults:
        FaultNotice(faults, robot.window)
        robot.click(robot.window.play.table.piles.stock)
        pause(0)
    assert robot.table.view.has_drawn and "went wrong" in robot.question().text()
    assert "IndexError" in folders.log.read_text("utf-8")
