"""Small screens, large fonts and high contrast."""

import pytest
from packs import played, rigged
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFont, QScreen
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QPushButton

from rummy_desktop.languages import LANGUAGES
from rummy_desktop.opponent import make_player
from rummy_desktop.play.matches import MatchChoice
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.dialogs.new_match import NewMatchDialog
from rummy_desktop.widgets.panels.advice_card import AdviceCard
from rummy_desktop.widgets.style.parts import FRAME, cycle_focus, show_dialog

SCREEN = QRect(0, 0, 850, 450)
WON = played(rigged(stock="KS 2H QS"), "stock", "discard KS", "stock", "discard 2H", "stock")
WON = played(WON, "declare 8H")


@pytest.fixture
def system_font(qapp):
    usual = QFont(QApplication.font())
    yield lambda points: QApplication.setFont(QFont(usual.family(), points))
    QApplication.setFont(usual)


@pytest.fixture(
    params=[*((code, 9) for code in LANGUAGES), ("en", 16), ("zh_CN", 16), ("ta", 16)], ids=str
)
def small(request, launch, monkeypatch, system_font):
    language, points = request.param
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: SCREEN)
    system_font(points)
    robot = launch(WON, language=language)
    robot.window.resize(QSize(1, 1))
    wait_until(lambda: robot.window.play.result, "the result")
    return robot


def assert_fits(window):
    pause(20)
    size = window.size().grownBy(FRAME)
    assert size.boundedTo(SCREEN.size()) == size
    assert window.minimumSizeHint().boundedTo(window.size()) == window.minimumSizeHint()
    for label in window.findChildren(QLabel):
        if label.isVisible() and label.wordWrap() and label.window() is window and label.text():
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
    for button in window.findChildren(QPushButton):
        if button.isVisible() and button.window() is window:
            assert button.visibleRegion().boundingRect().contains(button.rect()), button.text()
            assert button.width() >= button.sizeHint().width(), button.text()


def test_every_page_of_learn_fits_a_small_screen(small):
    learn = small.window.pages.show_learn()
    assert_fits(small.window)
    for open_page in (learn.open_form, lambda: learn.open_lesson(1)):
        open_page()
        assert_fits(small.window)


@pytest.mark.parametrize(
    "command", ["help", "about", "history", "replay", "numbered", "open", "save", "match"]
)
def test_every_dialog_opens_within_a_small_screen(small, command):
    small.window.commands[command].trigger()
    (dialog,) = [one for one in small.window.findChildren(QDialog) if one.isVisible()]
    if command == "about":
        dialog.licences.click()
    for tab in range(2 if command == "history" else 1):
        if tab:
            wait_until(lambda: not dialog.worker.busy, "the history")
            dialog.tabs.setCurrentIndex(tab)
        assert_fits(dialog)
    assert SCREEN.contains(dialog.geometry())


def test_every_page_fits_a_small_screen(small):
    window, page = small.window, small.window.play
    assert_fits(window)
    assert page.result.minimumSizeHint().height() <= page.result.height()
    window.commands["review"].trigger()
    wait_until(lambda: window.review.model.review, "the review")
    assert_fits(window)
    small.table.practise(played(rigged(stock="QS"), "stock"))
    assert_fits(window)
    assert page.panel.isHidden()
    small.click(window.top_bar.panel)
    assert_fits(window)
    assert page.panel.isVisible()


def test_a_matchs_pages_fit_a_small_screen(small):
    small.game.matches.start(MatchChoice("deals-2", 6, "casual", True, 1))
    small.settle()
    assert_fits(small.window)
    small.finish_match(make_player("mindist"))
    assert_fits(small.window)
    small.window.commands["standings"].trigger()
    assert_fits(small.window)
    for command in ("scoreboard", "last_deal", "replay", "history"):
        small.window.commands[command].trigger()
        (dialog,) = [one for one in small.window.findChildren(QDialog) if one.isVisible()]
        assert_fits(dialog)
        dialog.reject()


def test_a_folded_panel_opens_for_a_hint_until_the_move(launch):
    robot = launch(rigged())
    robot.window.resize(834, 410)
    page = robot.window.play
    pause(10)
    assert page.panel.isHidden() and "Penalty: 8" in page.table.computer.score
    robot.click(page.buttons["hint"])
    wait_until(page.panel.isVisible, "the hint")
    robot.click(page.table.piles.stock)
    assert page.panel.isHidden()


def test_a_dialog_that_would_open_too_low_grows_to_hold_its_text(launch):
    robot = launch(rigged(), language="ta")
    dialog = NewMatchDialog(robot.game.settings, robot.window)
    dialog.resize(600, 1)
    show_dialog(dialog)
    assert dialog.height() >= dialog.heightForWidth(dialog.width()) > dialog.minimumHeight()


def test_more_brings_its_details_into_sight_in_a_low_window(launch):
    robot = launch(played(rigged(stock="KS"), "stock"))
    robot.window.resize(834, 410)
    robot.window.commands["hint"].trigger()
    wait_until(lambda: robot.game.model.advice, "the hint")
    card = robot.window.play.findChild(AdviceCard)
    card.more.click()
    pause(50)
    assert card.choices[0].title.visibleRegion() and card.more.visibleRegion()


def test_more_leaves_the_advice_in_sight_where_there_is_room(launch):
    robot = launch(played(rigged(stock="KS"), "stock"))
    robot.window.resize(1366, 700)
    robot.window.commands["hint"].trigger()
    wait_until(lambda: robot.game.model.advice, "the hint")
    card = robot.window.play.findChild(AdviceCard)
    card.more.click()
    pause(50)
    assert card.choices[0].title.visibleRegion() and card.title.visibleRegion()


def test_the_focus_is_let_go_where_no_button_can_take_it():
    assert cycle_focus([], forward=True) is False


def test_text_follows_the_systems_font_size(launch, system_font):
    system_font(9)
    robot = launch(rigged())
    page = robot.window.play

    def sizes():
        pause(20)
        return page.buttons["hint"].font().pixelSize(), page.table.places.prompt.height()

    before = sizes()
    system_font(12)
    assert all(large > 1.2 * usual for large, usual in zip(sizes(), before, strict=True))


def test_high_contrast_puts_white_text_on_black(launch):
    robot = launch(rigged())

    def colours():
        pause(20)
        table = robot.window.play.table
        felt = table.grab().toImage().pixelColor(60, table.places.stock.center().y())
        return felt.name(), QApplication.palette().windowText().color().name()

    usual = colours()
    robot.window.commands["high_contrast"].trigger()
    assert colours() == ("#000000", "#ffffff") != usual
    robot.window.commands["high_contrast"].trigger()
    assert colours() == usual
