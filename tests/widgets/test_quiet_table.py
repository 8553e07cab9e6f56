"""The panel, the prompt and the finger."""

from functools import reduce

import pytest
from club import sit, won_by
from packs import played, rigged
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from rummy_desktop.engine import Match, Move
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.tools.robot import pause, wait_until

FIFTY = rigged(
    "10S KD 2H 4D 3S 7H 4C KD 7S 5H 6C 6H 2H", "AS AS 8D 8D QS 8C JD KS AC JH AC 7D 3H", "4H", "5H"
)


def test_the_panel_stays_away_and_the_cards_grow_into_the_room(launch):
    robot = launch(rigged())
    robot.window.resize(1366, 705)
    pause(10)
    before = robot.window.play.table.places.card_width
    robot.click(robot.window.top_bar.panel)
    robot.window.close()
    robot = launch()
    robot.window.resize(1366, 705)
    pause(10)
    page = robot.window.play
    assert page.panel.isHidden() and page.table.places.card_width > 1.15 * before
    assert "Penalty: 8" in page.table.computer.score
    robot.click(page.buttons["hint"])
    wait_until(page.panel.isVisible, "the hint")


def test_the_panel_drops_what_no_longer_applies(launch):
    robot = launch(rigged())
    panel = robot.window.play.panel
    parts = panel.conditions[0], panel.penalty
    assert all(part.isVisible() for part in parts)
    robot.table.play(Move.parse("drop"))
    panel.tabs.setCurrentIndex(1)
    assert not any(part.isVisible() for part in parts) and not panel.coach.winning.items


def test_the_prompt_shortens_after_a_few_turns_and_stays_so(launch):
    robot = launch(rigged())
    prompts = []
    for _ in range(5):
        robot.table.play(Move.parse("stock"))
        prompts.append(robot.window.play.table.prompt)
        robot.table.play(Move.parse(f"discard {robot.table.deal.just_drawn}"))
        robot.settle()
    assert "drag a card" in prompts[0] and prompts[-1] == "Your turn: discard"
    robot.window.close()
    assert launch(rigged()).window.play.table.prompt == "Your turn: draw"


def test_a_penalty_below_what_the_groups_show_is_explained_and_one_click_lays_it_out(launch):
    robot = launch(FIFTY)
    panel, labels = robot.window.play.panel, robot.window.play.table.hand.labels
    assert (panel.penalty.text(), labels[2].text()) == ("33", "50 points")
    assert "This one makes 50" in panel.why.text() and "if regrouped" in panel.conditions[1].text()
    robot.click(panel.cheapest)
    assert "33 points" in [label.text() for label in labels if label.isVisible()]
    assert not (panel.cheapest.isVisible() or panel.why.isVisible())
    assert "regrouped" not in panel.conditions[1].text() and robot.game.settings.auto_arrange
    robot.window.commands["undo"].trigger()
    assert panel.cheapest.isVisible()


def swipe_up(window, area):
    finger, handle = QTest.createTouchDevice(), window.windowHandle()
    start = area.viewport().mapTo(window, area.viewport().rect().center())
    QTest.touchEvent(handle, finger).press(0, start).commit()
    for step in range(1, 9):
        pause(15)
        QTest.touchEvent(handle, finger).move(0, start - QPoint(0, 12 * step)).commit()
    QTest.touchEvent(handle, finger).release(0, start - QPoint(0, 96)).commit()
    pause(50)
    return area.verticalScrollBar().value()


@pytest.mark.parametrize("what", ["help", "history", "scoreboard"])
def test_a_finger_scrolls(launch, what):
    robot = sit(launch(), reduce(won_by, [0, 1] * 12, Match.numbered(1, "points-table")))
    robot.window.resize(834, 410)
    robot.game.store.save(*(SavedDeal(played(rigged(), "drop"), "casual") for _ in range(60)))
    robot.window.commands[what].trigger()
    window = QApplication.activeModalWidget() or robot.window
    if what == "history":
        wait_until(window.model.rowCount, "the history")
    pause(100)
    areas = window.findChildren(QAbstractScrollArea)
    area = next(one for one in areas if one.isVisible() and one.verticalScrollBar().maximum())
    assert swipe_up(window, area) > 40
