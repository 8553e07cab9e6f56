"""Hints, the tutor and reviews, through the window."""

import re
import threading

import pytest
from packs import FAR, HOPELESS, NEARLY, played, rigged
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel

from rummy_desktop.coach.choices import Choice
from rummy_desktop.coach.hints import hint, weigh
from rummy_desktop.engine import Card, Deal, Move, parse_cards
from rummy_desktop.models.worker import Worker
from rummy_desktop.opponent.expert.estimate import Estimate
from rummy_desktop.play.history import listed_deals
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.dialogs.replay import ReplayDialog
from rummy_desktop.widgets.panels.advice_card import AdviceCard, _figures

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
    assert str(best.card) in ("KS", "8H") and robot.card(best.card).marks[0].text == "Hint"
    advice = coach.advice
    assert advice.title.text() == f"Discard {best.card.symbol}" and advice.sentence.isVisible()
    assert not any(choice.isVisible() for choice in advice.choices)
    robot.click(advice.more)
    assert all(choice.isVisible() and choice.facts for choice in advice.choices)
    assert advice.choices[0].figures.text().startswith("Wins ")
    assert listed_deals(robot.table.history.store)[-1].coached
    robot.play(best)
    assert robot.game.model.advised is None and not advice.isVisible()
    assert robot.window.play.panel.seen.moves.isVisible()


@pytest.mark.parametrize("by_key", [False, True])
def test_discard_after_a_hint_means_the_card_that_it_names(launch, by_key):
    robot = launch(rigged(NEARLY.replace("5H", "KS"), stock="5H"))
    (robot.window.commands["stock"].trigger if by_key else robot.shown_table.piles.stock.click)()
    robot.window.commands["hint"].trigger()
    consulted(robot)
    best = robot.game.model.advised
    robot.window.commands["discard"].trigger()
    assert robot.table.deal.moves[1] == best


def hint_in_detail(robot):
    robot.click(robot.window.play.buttons["hint"])
    consulted(robot)
    advice = robot.window.play.panel.coach.advice
    if not advice.details.isVisible():
        advice.more.click()
    pause(0)
    return advice


def test_a_hint_can_be_played_out_and_a_move_stops_that(launch, monkeypatch):
    monkeypatch.setattr("rummy_desktop.coach.outlook.BATCHES", 2)
    robot = launch(DRAWN)
    advice = hint_in_detail(robot)
    advice.play_out.click()
    wait_until(advice.verdict.isVisible, "the rollouts")
    assert re.search(r"In \d+ deals.* scored [+−]?\d+\.\d ± \d+\.\d", advice.verdict.text())
    advice.play_out.click()
    robot.table.play(Move.parse("discard KS"))
    assert not robot.game.coach.busy and not advice.isVisible()


def test_a_new_hint_starts_at_the_top(launch):
    robot = launch(DRAWN)
    hint_in_detail(robot)
    bar = robot.window.play.panel.coach.area.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert bar.value() > 0
    hint_in_detail(robot)
    assert bar.value() == 0


def test_the_panel_counts_the_cards_that_would_win(launch):
    robot = launch(DRAWN)
    panel = robot.window.play.panel
    panel.tabs.setCurrentIndex(1)
    robot.click(robot.card(Card.parse("KS")))
    assert " ".join(f"{card}×{count}" for card, count in panel.coach.winning.items) == (
        "8S×2 JS×1 QS×2 3H×2 JH×2 AC×2 5C×2"
    )
    assert panel.coach.about.text() == "Any wild wins too."
    assert panel.coach.title.text() == "Cards that would win if you throw K♠"


@pytest.mark.parametrize(("top", "said"), [("QS", "The open card wins."), ("KC", "")])
def test_the_panel_says_when_the_open_card_wins(launch, top, said):
    panel = launch(rigged(open_card=top)).window.play.panel
    panel.tabs.setCurrentIndex(1)
    assert panel.coach.standing.text() == said


@pytest.mark.parametrize("answer", ["Keep my move", "Think again", "Show me"])
def test_the_tutor_stops_a_costly_move(launch, answer):
    robot = launch(DRAWN, tutor=True)
    robot.play(Move.parse("discard 5H"))
    consulted(robot)
    assert "5♥ is part of" in robot.question().text()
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
        "rummy_desktop.coach.hints.weigh", lambda *asked: go_on.wait(5) and weigh(*asked)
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


def test_an_answer_that_comes_after_a_change_of_language_goes_to_the_new_page(launch, monkeypatch):
    robot, go_on = launch(DRAWN, tutor=True), threading.Event()
    monkeypatch.setattr(
        "rummy_desktop.coach.hints.weigh", lambda *asked: go_on.wait(5) and weigh(*asked)
    )
    robot.play(Move.parse("discard 5H"))
    robot.window.commands["language=zh_CN"].trigger()
    pause(0)
    go_on.set()
    consulted(robot)
    assert not robot.question().text().isascii() and robot.table.deal == DRAWN


def test_a_review_shows_the_position_clicked_and_can_be_tried_again(launch):
    robot = launch(SLIPPED)
    robot.window.commands["review"].trigger()
    page = robot.window.review
    wait_until(lambda: page.model.review, "the review")
    pause(0)
    assert not robot.window.commands["hint"].isEnabled()
    point = page.chart.mapTo(robot.window, page.chart.point(1).toPoint())
    robot.press(point)
    robot.release(point)
    assert page.model.table.view == DRAWN.view(0) and "Blunder" in page.table.prompt
    assert page.advice.title.text() == "You discarded 5♥"
    assert page.advice.sentence.text().startswith("5♥ is part of")
    marks = {mark.text for card in page.table.hand.in_order() for mark in card.marks}
    assert marks == {"You", "Best", "New", ""}
    assert all(page.model.table.advice.lit.count(Card.parse(card)) for card in ("4H", "5H", "6H"))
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
    wait_until(lambda: page.model.review, "the review")
    assert page.table.note.isVisible() and page.table.note.text() == "You dropped here."


def test_a_review_can_be_cancelled(launch):
    robot = launch(SLIPPED)
    robot.window.commands["review"].trigger()
    page = robot.window.review
    assert page.progress.maximum() == 3
    worker = page.model.findChild(Worker)
    assert worker.busy
    page.back.click()
    assert robot.window.review is None and not worker.busy


def test_every_finished_deal_is_marked_for_the_statistics(launch):
    robot = launch(SLIPPED)
    robot.table.new_deal()
    wait_until(
        lambda: any(entry.loss_per_decision for entry in listed_deals(robot.table.history.store)),
        "the mark",
    )
    dialog = robot.open_history()
    dialog.tabs.setCurrentIndex(1)
    (mean,) = dialog.statistics.losses.values
    assert mean > 5


def test_turning_the_tutor_on_says_what_it_costs(launch):
    robot = launch(DRAWN)
    robot.window.commands["tutor"].trigger()
    assert "counts as coached" in robot.shown_table.note.text()


def test_a_reviews_figures_add_up_as_they_are_shown(launch, monkeypatch):
    monkeypatch.setattr("rummy_desktop.coach.review.Review.dealt", 24.64)
    monkeypatch.setattr("rummy_desktop.coach.review.Review.lost", 0.36)
    robot = launch(SLIPPED)
    robot.window.commands["review"].trigger()
    page = robot.window.review
    wait_until(lambda: page.model.review, "the review")
    texts = [page.summary.itemAtPosition(row, 1).widget().text() for row in range(4)]
    *parts, result = (float(text.replace("−", "-")) for text in texts)
    assert round(sum(parts), 1) == result


@pytest.mark.parametrize(
    ("other", "lead", "said"),
    [("JC", 2, "“Discard J♣” scores a little higher"), ("8H", 0.5, "A gap"), ("8H", -0.5, "")],
)
def test_a_move_that_scores_higher_than_the_hint_is_accounted_for(launch, other, lead, said):
    robot = launch(played(rigged(stock="KS"), "stock"))
    choices = [Choice(Move.parse(f"discard {other}"), lead), Choice(Move.parse("discard KS"), 0)]
    choices.sort(key=lambda choice: -choice.points)
    robot.game.model.advise(hint(robot.table.view, choices, "strong"))
    card = robot.window.play.findChild(AdviceCard)
    assert card.title.text() == "Discard K♠" and card.passed_over.isHidden() != bool(said)
    assert card.passed_over.text().startswith(said)
    assert other == "JC" or card.equal.text() == "As good: 8♥"


def test_a_card_that_the_hand_waits_for_is_marked_when_it_lies_open(launch, monkeypatch):
    panel, drawn = launch(rigged(open_card="QS")).window.play.panel, []
    panel.tabs.setCurrentIndex(1)
    monkeypatch.setattr(QPainter, "drawText", lambda *given: drawn.append(given[-1]))
    panel.coach.grab()
    assert drawn.count("open") == 1 and drawn[drawn.index("open") - 1] == "Q♠"


def test_an_open_card_that_makes_a_meld_is_listed_however_many_others_help(launch):
    hand = parse_cards("2C 3C 4C 9S 10S 7H 8H 7C 9C JD QD 2D KH")
    deal = Deal.set_up([hand], Card.parse("5S"), parse_cards("7D"))
    panel = launch(deal).window.play.panel
    panel.tabs.setCurrentIndex(1)
    assert Card.parse("7D") in [card for row in panel.coach.outs for card, _ in row.items]


def test_an_open_card_that_only_makes_a_pair_is_not_singled_out(launch):
    hand = parse_cards("QC KC AC 3S JH 5S 2S 2H 2C 4D 7C 9S KS")
    panel = launch(Deal.set_up([hand], Card.parse("JD"), parse_cards("7H"))).window.play.panel
    panel.tabs.setCurrentIndex(1)
    assert not any(row.items for row in panel.coach.outs) and "Many" in panel.coach.about.text()


def test_the_cards_that_would_win_follow_the_advised_discard(launch):
    robot = launch(DRAWN)
    panel = robot.window.play.panel
    panel.tabs.setCurrentIndex(1)
    assert "depends on your discard" in panel.coach.standing.text()
    robot.game.model.advise(hint(robot.table.view, [Choice(Move.parse("discard KS"), 0)], "strong"))
    robot.game.model.selection.clear()
    assert panel.coach.title.text().endswith("if you throw K♠")


def test_the_experts_replay_does_not_call_it_you(launch):
    deal = played(rigged(stock="QS"), "stock", "declare 8H")
    dialog = ReplayDialog(deal, False, launch().window, by_expert=True)
    dialog.slider.setValue(2)
    texts = [label.text() for label in dialog.findChildren(QLabel)]
    assert "Expert declared with 8♥" in dialog.caption.text()
    assert not any("You" in text for text in texts)


@pytest.mark.parametrize(
    ("chance", "paid", "shown"),
    [(0.5, 15, ["brings", "costs"]), (0.02, 40, ["costs"]), (0.8, 0.2, [])],
)
def test_a_size_that_is_lost_in_the_coachs_error_is_not_shown(qapp, chance, paid, shown):
    text = _figures(Estimate(5, chance, paid, 40), in_match=False)
    assert [word for word in ("brings", "costs") if word in text] == shown
