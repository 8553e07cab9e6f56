"""Hints, the tutor and reviews, through the window."""

import threading

import pytest
from packs import FAR, HOPELESS, played, rigged

from rummy_desktop.coach.hints import weigh
from rummy_desktop.engine import Card, Move
from rummy_desktop.tools.robot import pause, wait_until

DRAWN = played(rigged(stock="KS 2H QS"), "stock")
SLIPPED = played(DRAWN, "discard 5H", "stock", "discard 2H", "drop")


def consulted(robot):
    wait_until(lambda: not robot.game.coach.busy, "the coach")


def test_a_hint_ranks_explains_marks_the_card_and_the_deal(launch):
    robot = launch(DRAWN)
    assert not robot.table.saved.coached
    robot.click(robot.window.play.buttons["hint"])
    consulted(robot)
    best, coach = robot.game.model.advised, robot.window.play.panel.coach
    assert str(best.card) in ("KS", "8H") and robot.card(best.card).marks[0].text == "Best"
    assert coach.choices[0].title.text() == f"1. Discard {best.card.symbol}"
    assert all(choice.isVisible() and choice.facts for choice in coach.choices)
    assert robot.table.history.entries()[-1].coached
    robot.play(best)
    assert robot.game.model.advised is None and not coach.choices[0].isVisible()
    assert robot.window.play.panel.moves.isVisible()


def test_the_panel_counts_the_cards_that_would_win(launch):
    robot = launch(DRAWN)
    panel = robot.window.play.panel
    panel.tabs.setCurrentWidget(panel.coach)
    robot.click(robot.card(Card.parse("KS")))
    assert " ".join(f"{card}×{count}" for card, count in panel.coach.outs.items) == (
        "8S×2 JS×1 QS×2 3H×2 JH×2 AC×2 5C×2 7S×2 7H×2 7C×1 7D×1 JK×2"
    )


@pytest.mark.parametrize("answer", ["Keep my move", "Think again", "Show me"])
def test_the_tutor_stops_a_costly_move(launch, answer):
    robot = launch(DRAWN, tutor=True)
    robot.play(Move.parse("discard 5H"))
    consulted(robot)
    robot.answer(answer)
    assert robot.table.view.has_drawn == (answer != "Keep my move")
    assert (robot.game.model.advised is not None) == (answer == "Show me")
    assert robot.table.saved.coached


def test_the_tutor_lets_a_good_move_through(launch):
    robot = launch(DRAWN, tutor=True)
    robot.play(Move.parse("discard KS"))
    consulted(robot)
    assert robot.question() is None and not robot.table.view.has_drawn


def test_a_question_goes_when_its_position_does(launch):
    robot = launch(DRAWN, tutor=True)
    robot.play(Move.parse("discard 5H"))
    consulted(robot)
    assert robot.question()
    robot.table.play(Move.parse("discard KS"))
    assert robot.question() is None and robot.game.model.advised is None


@pytest.mark.parametrize("first", ["discard 5H", "discard KS"])
def test_a_second_move_replaces_one_that_the_tutor_is_still_weighing(launch, monkeypatch, first):
    robot, go_on = launch(DRAWN, tutor=True), threading.Event()
    monkeypatch.setattr(
        "rummy_desktop.coach.hints.weigh", lambda view: go_on.wait(5) and weigh(view)
    )
    robot.play(Move.parse(first))
    robot.play(Move.parse("discard 7D"))
    go_on.set()
    consulted(robot)
    robot.answer("Keep it")
    assert robot.question() is None and robot.table.deal == DRAWN


def test_an_answer_is_acted_on_once(launch):
    robot, refusals = launch(DRAWN, tutor=True), []
    robot.game.noted.connect(refusals.append)
    robot.play(Move.parse("discard 5H"))
    consulted(robot)
    robot.answer("Keep my move")
    assert not robot.table.view.has_drawn and not refusals


def test_a_change_of_language_drops_an_answer_meant_for_the_old_page(launch, monkeypatch):
    robot, go_on = launch(DRAWN, tutor=True), threading.Event()
    monkeypatch.setattr(
        "rummy_desktop.coach.hints.weigh", lambda view: go_on.wait(5) and weigh(view)
    )
    robot.play(Move.parse("discard 5H"))
    robot.window.commands["language=zh_CN"].trigger()
    pause(0)
    go_on.set()
    consulted(robot)
    assert robot.question() is None and robot.table.deal == DRAWN


def test_a_review_shows_the_position_clicked_and_can_be_tried_again(launch):
    robot = launch(SLIPPED)
    robot.window.commands["review"].trigger()
    page = robot.window.review
    wait_until(lambda: page.review, "the review")
    pause(0)
    assert not robot.window.commands["hint"].isEnabled()
    point = page.chart.mapTo(robot.window, page.chart.point(1).toPoint())
    robot.press(point)
    robot.release(point)
    assert page.model.view == DRAWN.view(0) and "Blunder" in page.table.prompt
    assert page.played.title.text() == "You: Discard 5♥" and page.better.isVisible()
    marks = {mark.text for card in page.table.hand.in_order() for mark in card.marks}
    assert marks == {"You", "Best", "New"}
    robot.click(page.retry)
    assert robot.window.review is None and robot.table.saved.practice
    assert robot.table.deal == DRAWN and robot.game.model.advised is None


def test_a_drop_is_shown_on_the_table_whether_advised_or_played(launch):
    robot = launch(rigged(HOPELESS, FAR.replace("AS", "JC"), open_card="2H"))
    robot.click(robot.window.play.buttons["hint"])
    consulted(robot)
    note = robot.window.play.table.note
    assert note.isVisible() and note.text() == "The coach would drop this hand."
    robot.table.practise(played(rigged(), "drop"))
    robot.window.commands["review"].trigger()
    page = robot.window.review
    wait_until(lambda: page.review, "the review")
    assert page.table.note.isVisible() and page.table.note.text() == "You dropped here."


def test_a_review_can_be_cancelled(launch):
    robot = launch(SLIPPED)
    robot.window.commands["review"].trigger()
    page = robot.window.review
    assert page.progress.maximum() == 3
    page.back.click()
    assert robot.window.review is None and not page.worker.busy


def test_every_finished_deal_is_marked_for_the_statistics(launch):
    robot = launch(SLIPPED)
    robot.table.new_deal()
    wait_until(
        lambda: any(entry.loss_per_decision for entry in robot.table.history.entries()), "the mark"
    )
    (mean,) = robot.window.show_history().statistics.losses.values
    assert mean > 5
