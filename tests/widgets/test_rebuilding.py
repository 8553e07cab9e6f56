"""A change of language or contrast makes the widgets afresh, and the player keeps their place."""

import pytest
from packs import played, rigged
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from studying import bad_drop, open_to

from rummy_desktop.engine.moves import DROP, STOCK
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.style import theme

SLIPPED = played(rigged(stock="KS"), "stock", "discard 5H", "stock", "discard KH", "drop")


def rebuild(robot):
    old = robot.window.play
    robot.window.commands["language=zh_CN"].trigger()
    wait_until(lambda: robot.window.play is not old, "the new widgets")
    pause(0)


def test_a_lesson_keeps_its_step_its_cards_and_its_reply(launch):
    robot = launch(rigged())
    (learn := robot.window.pages.show_learn()).open_lesson(1)
    robot.play(STOCK)
    learn.go_on()
    lesson, layout = learn.lesson, learn.lesson.layout
    lesson.request(next(m for m in lesson.view.legal_moves() if str(m) not in lesson.step.right))
    rebuild(robot)
    page = robot.window.learn.exercise
    assert page.lesson.at == 1 and page.table.hand.shown == layout
    assert page.reply.isVisible() and not page.reply.text().isascii()
    assert robot.window.commands["discard"].isEnabled() and not page.next.isEnabled()


@pytest.mark.parametrize("answered", [False, True])
def test_a_drill_keeps_its_position_its_verdict_and_its_score(launch, answered):
    robot = launch(rigged(open_card="2H"))
    robot.game.store.save(bad_drop())
    home = robot.window.pages.show_learn().home
    wait_until(lambda: not home.busy, "the history")
    robot.window.pages.learn.open_drills(None)
    drills = robot.window.pages.learn.drills
    wait_until(lambda: drills.waiting, "a drill")
    if answered:
        drills.request(DROP)
    rebuild(robot)
    page = robot.window.learn.exercise
    assert page.exercise is drills and page.model.view == open_to().view(0)
    assert page.advice.isVisible() == page.next.hasFocus() == answered
    if not answered:
        robot.play(DROP)
    assert drills.results == [False] and not page.verdict.text().isascii()


def test_a_hand_being_set_up_keeps_what_was_typed(launch):
    robot = launch(rigged())
    robot.window.pages.show_learn().open_form()
    robot.window.learn.form.hand.setText("4h 5h 6")
    robot.window.learn.form.first_turn.click()
    rebuild(robot)
    form = robot.window.learn.form
    assert form.isVisible() and form.hand.text() == "4h 5h 6"
    assert not form.first_turn.isChecked()  # it starts checked


def test_a_review_keeps_its_decision(launch):
    robot = launch(SLIPPED)
    robot.window.commands["review"].trigger()
    wait_until(lambda: robot.window.pages.review.review, "the review")
    robot.window.pages.review.step(1)
    rebuild(robot)
    pause(20)
    page = robot.window.review
    assert page.chart.current == 2 and page.chart.hasFocus() and page.advice.isVisible()
    page.back.click()
    wait_until(lambda: robot.window.play.result, "the result")


def test_a_hint_and_a_question_stay_up(launch):
    robot = launch(rigged())
    robot.window.commands["hint"].trigger()
    wait_until(lambda: robot.game.model.advice, "the hint")
    robot.play(DROP)
    rebuild(robot)
    advice = robot.window.play.panel.coach.advice
    assert advice.isVisible() and not advice.title.text().isascii()
    assert robot.question().isVisible() and not robot.question().text().isascii()
    robot.answer()
    assert robot.table.deal.outcome


def test_a_change_of_the_systems_contrast_is_followed(launch, monkeypatch):
    launch(rigged())
    changed = QApplication.styleHints().accessibility().contrastPreferenceChanged
    for wanted in (True, False):
        monkeypatch.setattr(theme, "system_wants_contrast", lambda wanted=wanted: wanted)
        changed.emit(Qt.ContrastPreference(int(wanted)))
        pause(20)
        assert theme.high_contrast == wanted
