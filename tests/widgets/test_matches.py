"""Matches through the window."""

from dataclasses import replace
from itertools import combinations

import pytest
from club import after_deals, mine_first, on_the_brink, played_until, result, sit, won_by
from packs import played, rigged, run_down
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from rummy_desktop.engine import Match, Move, penalty
from rummy_desktop.engine.formats import FORMATS
from rummy_desktop.models.words import seat_name
from rummy_desktop.opponent import make_player
from rummy_desktop.play.history import listed_deals
from rummy_desktop.play.matches import MatchChoice
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.dialogs.replay import ReplayDialog
from rummy_desktop.widgets.dialogs.scores import ScoresDialog
from rummy_desktop.widgets.table.match_sheet import MatchSheet


@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize("format", [name for name in FORMATS if name != "points-table"])
def test_a_whole_match_by_mouse(launch, format, seats):
    robot = sit(launch(), Match.numbered(5, format, seats), "strong")
    robot.finish_match(make_player("strong"))
    robot.window.commands["standings"].trigger()
    match, sheet = robot.table.saved.match, result(robot)
    (entry,) = robot.table.history.store.matches()
    assert ("You win" in sheet.headline.text()) == (match.winner == 0) == (entry.result == "won")
    assert len(match.deals) == len(entry.summary) and len(sheet.body.rows) == seats
    assert sheet.body.rows[0].accessibleName().startswith(f"1st, {seat_name(match.winner)},")
    assert (sheet.body.chart is not None) == (match.standings.counted >= 4)
    assert entry.rejoined or entry.place == match.places()[0]
    assert not listed_deals(robot.table.history.store)
    pause(0)
    robot.click(sheet.again)
    again = robot.table.saved
    assert again.match.format.name == ("points-table" if format == "points" else format)
    assert again.number != match.number and again.is_live
    assert again.levels == ("strong",) * (seats - 1)


@pytest.mark.parametrize("language", ["en", "zh_CN", "ta"])
@pytest.mark.parametrize("size", [(834, 410), (1024, 640), (1920, 1080)])
@pytest.mark.parametrize("seats", [2, 4, 6])
@pytest.mark.parametrize("panel", [True, False])
def test_the_seats_cover_nothing_and_the_hand_stays_as_large(launch, seats, size, language, panel):
    robot = launch(rigged(), language=language, panel=panel)
    robot.window.resize(*size)
    pause(10)
    table = robot.window.play.table
    classic = table.places.card_width
    sit(robot, mine_first("pool-101", seats))
    plates = [plate.geometry() for plate in table.seats.plates if plate.isVisible()]
    places = table.places
    others = places.indicator, places.stock, places.pile, places.finish, places.prompt, places.hand
    others += places.last_deal, places.scores
    assert len(plates) == seats and all(table.rect().contains(box) for box in plates)
    assert not any(a.intersects(b) for a, b in combinations([*plates, *others], 2))
    assert places.card_width == classic and min(box.width() for box in plates) >= 130


def test_the_toss_the_turn_and_each_move_show_at_their_seats(launch):
    robot = sit(launch(), mine_first("pool-101", 3))
    table, moves = robot.window.play.table, []
    plates = table.seats.plates
    assert (
        all(plate.seated.cut for plate in plates[:3]) and "first to move: You" in table.note.text()
    )
    assert plates[1].accessibleName().startswith("Peacock, Casual, 0/101, 5 drops left, Cut ")
    robot.game.model.changed.connect(lambda: moves.append([p.seated.to_move for p in plates[:3]]))
    robot.play(Move.parse("stock"))
    robot.table.play(Move.parse(f"discard {robot.table.deal.just_drawn}"))
    robot.settle()
    assert [turn.index(True) for turn in moves] == [0, 1, 1, 2, 2, 0]
    assert plates[2].seated.last_move.endswith(f"hrew {robot.table.deal.pile[-1].symbol}")
    log = [robot.game.model.log.index(at).data() for at in range(robot.game.model.log.rowCount())]
    assert log[-1].startswith("Tiger discarded") and not any("stock" in line for line in log)


def test_a_wild_on_the_pile_looks_locked_and_says_why(launch):
    match = mine_first("points", 2)
    while not match.deal.stock[0].is_wild(match.deal.wild) or match.deal.turn == 0:
        match = played(match, "stock", f"discard {match.deal.stock[0]}")
    robot = sit(launch(), played(match, "stock", f"discard {match.deal.stock[0]}"))
    table = robot.window.play.table
    assert table.piles.pile.dimmed and "cannot be taken" in table.prompt
    robot.click(table.piles.pile)
    assert "is wild" in table.note.text() and not robot.table.view.has_drawn


def test_a_refill_is_told_of(launch):
    match = mine_first("points", 5)
    match = replace(match, deal=run_down(match.deal, 4))
    robot = sit(launch(), played(match, "stock"))
    assert robot.table.view.to_move
    robot.table.play(Move.parse(f"discard {robot.table.deal.just_drawn}"))
    wait_until(lambda: robot.table.deal.refills, "a refill")
    assert "new stock" in robot.window.play.table.note.text()


def test_a_click_hurries_the_others_and_skip_goes_to_the_result(launch):
    robot = sit(launch(speed="slow"), mine_first("pool-101", 4))
    page = robot.window.play
    assert not page.buttons["skip"].isVisible()
    robot.table.play(Move.parse("drop"))
    assert page.buttons["skip"].hasFocus()
    wait_until(lambda: robot.game.computer._move, "a decision")
    robot.press(point := robot.on_window(page.table.places.prompt.center()))
    robot.release(point)
    assert len(robot.table.deal.moves) == 2 and robot.game.computer._pause.interval() < 300
    assert all(card.dimmed for card in page.table.hand.in_order())
    assert page.table.seats.plates[0].seated[3:6] == ("20/101", "4 drops left", "Dropped for 20")
    robot.click(page.buttons["skip"])
    (mine,) = [row.shown for row in result(robot).body.rows if row.shown.seat == 0]
    assert (mine.how, mine.points, len(sum(mine.melds + mine.loose, ()))) == (
        "First drop",
        "20",
        13,
    )


def test_a_drop_that_puts_you_out_warns_and_then_you_can_watch_or_skip_the_match(launch):
    robot = sit(launch(), on_the_brink())
    robot.play(Move.parse("drop"))
    assert "puts you out" in robot.question().text()
    robot.game.settings.speed = "slow"
    robot.answer()
    robot.click(robot.window.play.buttons["skip"])
    sheet = result(robot)
    assert sheet.headline.text() == "You are out, on 120"  # skipping stops for that
    place = robot.table.saved.entry().place
    page = robot.window.play
    assert not page.buttons["skip"].isVisible()
    robot.click(sheet.buttons["next"])
    assert not robot.question()  # so soon, it was meant for the table
    pause(900)
    robot.click(sheet.buttons["next"])
    robot.answer("Stay out")
    assert not page.table.hand.rows and "out of the match" in page.table.prompt
    assert not robot.table.saved.is_live
    robot.window.grab()
    page.buttons["skip"].click()
    wait_until(lambda: robot.table.saved.finished, "the match")
    assert f"You finish {('1st', '2nd', '3rd')[place - 1]} of 3" in result(robot).detail.text()


def test_a_plate_opens_what_its_player_took_and_threw_by_pointer_click_or_key(launch):
    match = after_deals(Match.numbered(1, "points-table", 3), 1).next_deal()
    match = played(match, *["stock", f"discard {match.deal.stock[0]}"] * (match.deal.turn != 0))
    while match.deal.turn != 2:
        match = played(match, "stock", f"discard {match.deal.stock[0]}")
    took, threw = match.deal.pile[-1], max(match.deal.hands[2])
    robot = sit(launch(), played(match, "pile", f"discard {threw}"))
    card, plate = robot.window.play.player_card, robot.window.play.table.seats.plates[2]
    QTest.mouseMove(robot.window.windowHandle(), robot.grip(plate))
    wait_until(card.isVisible, "the card")
    assert (card.title.text(), card.took.items, card.threw.items[-1]) == (
        "Tiger · Casual",
        [took],
        threw,
    )
    assert "after 10 deals" in card.habit.text() and "together: 1" in card.record.text()
    QTest.mouseMove(robot.window.windowHandle(), robot.grip(robot.window.play.table.piles.stock))
    assert not card.isVisible()
    robot.click(plate)
    assert card.isVisible()
    robot.play(Move.parse("stock"))
    assert robot.table.view.has_drawn and not card.isVisible()
    plate.setFocus()
    for key, shown in ((Qt.Key.Key_Return, True), (Qt.Key.Key_Escape, False), (Qt.Key.Key_2, True)):
        QTest.keyClick(robot.window.windowHandle(), key)
        assert card.isVisible() == shown


@pytest.mark.parametrize(("level", "told"), [("strong", "Never drops"), ("expert", "no habits")])
def test_a_habit_is_told_after_ten_deals_together(launch, level, told):
    match = Match.numbered(1, "points-table", 3)
    for winner in [0] * 7 + [2] * 3:
        match = won_by(match, winner)
    robot = sit(launch(speed="slow"), match.next_deal(), level)
    robot.click(robot.window.play.table.seats.plates[2])
    card = robot.window.play.player_card
    assert told in card.habit.text() and "you: 7 · by Tiger: 3" in card.record.text()


def test_no_penalty_stands_beside_a_win(launch):
    match = played_until(mine_first("points-table", 2), lambda one: one.view(0).winning_cards())
    robot = sit(launch(), match)
    assert robot.table.view.winning_cards() and not robot.window.play.panel.penalty.isVisible()


@pytest.mark.parametrize(("format", "shown"), [("pool-101", False), ("points-table", True)])
def test_the_days_points_are_left_off_a_pools_result(launch, format, shown):
    robot = sit(launch(), won_by(mine_first(format, 3), 1))
    texts = [one.text() for one in result(robot).findChildren(QLabel)]
    assert any("Today" in text for text in texts) == shown


def test_the_penalty_shown_is_what_a_declaration_would_cost(launch):
    robot = sit(launch(), mine_first("points", 4))
    robot.game.settings.speed = "slow"
    shown, view = robot.window.play.panel.penalty, robot.table.view
    assert shown.isVisible() and shown.text() == str(penalty(view.hand, view.wild) // 2)
    assert f"Half of {penalty(view.hand, view.wild)}, until" in robot.window.play.panel.why.text()
    robot.play(Move.parse("drop"))
    robot.answer()
    assert not shown.isVisible()


def test_judging_your_own_hand_hides_the_aids_and_a_wrong_show_is_explained(launch):
    robot = sit(launch(), mine_first("points", 2, own_judge=True))
    page = robot.window.play
    robot.play(Move.parse("stock"))
    assert not any(label.text() for label in page.table.hand.labels if label.isVisible())
    assert not page.buttons["arrange"].isEnabled() and not page.panel.penalty.isVisible()
    assert not page.panel.tabs.isTabVisible(0) and not page.panel.coach.title.text()
    assert not page.buttons["hint"].isVisible()
    robot.click(page.table.seats.plates[1])
    assert "yours to remember" in page.player_card.accessibleName()
    assert page.buttons["declare"].isVisible() and page.table.piles.finish.isVisible()
    robot.play(Move.parse(f"declare {robot.table.deal.just_drawn}"))
    assert "wrong show costs 80" in robot.question().text()
    robot.answer()
    assert result(robot).detail.text().startswith("Your show was wrong: 10♠ 2♣")
    robot.window.commands["review"].trigger()
    wait_until(lambda: robot.window.review.model.review, "the review")
    assert robot.window.review.advice.choices[0].facts == ["This is a wrong show, and costs 80."]


def test_a_match_and_a_classic_deal_wait_side_by_side_over_a_restart(launch):
    robot = launch(deal := played(rigged(), "pile"))
    sit(robot, mine_first("deals-3", 3))
    robot.play(Move.parse("stock"))
    saved = robot.table.saved
    robot.window.close()
    robot = launch()
    assert robot.table.saved == saved and not robot.window.commands["resume"].isVisible()
    bar = robot.window.top_bar
    robot.click(bar.to_deal)
    assert robot.table.deal == deal and robot.window.play.table.computer.backs[0].isVisible()
    assert bar.to_match.text() == "Back to your 3 Deals" and not bar.to_deal.isVisible()
    assert "match waits" in robot.window.play.table.note.text()
    pause(500)  # or it would be taken for a double click
    assert bar.to_match.width() >= bar.to_match.sizeHint().width()
    robot.click(bar.to_match)
    assert robot.table.saved == saved


def test_abandoning_asks_and_counts_as_last_place_and_never_in_classics_record(launch):
    robot = sit(launch(), mine_first("pool-101", 4))
    robot.game.matches.start(MatchChoice("points", 2, "casual", False))
    robot.answer("Back to the match")
    robot.window.commands["abandon"].trigger()
    robot.answer("Abandon it")
    assert robot.table.view.standings is None
    dialog = robot.open_history()
    for tab in (1, 2):
        dialog.tabs.setCurrentIndex(tab)
    figures = [dialog.match_statistics.item(0, at).text() for at in range(7)]
    assert figures == ["Pool 101", "4", "Casual", "1", "0%", "4.0", "−20.0"]
    assert dialog.statistics.rows[""][1].text() == "0"


def test_a_question_holds_the_other_players_until_it_is_answered(launch):
    robot = sit(launch(), mine_first("pool-101", 4))
    robot.table.play(Move.parse("drop"))
    robot.window.commands["abandon"].trigger()
    pause(100)
    assert len(robot.table.deal.moves) == 1
    robot.answer("Keep playing")
    assert isinstance(result(robot), MatchSheet)


def test_each_deal_of_a_past_match_can_be_replayed_and_reviewed(launch, tmp_path):
    robot = sit(launch(), mine_first("deals-2", 3))
    robot.click(robot.window.play.buttons["hint"])
    wait_until(lambda: robot.game.model.advised, "the hint")
    robot.finish_match(make_player("mindist"))
    saved = robot.table.saved
    robot.open_history().scores.click()
    dialog = robot.window.findChild(ScoresDialog)
    dialog.show_deal(0)
    dialog.replay.click()
    replay = robot.window.findChild(ReplayDialog)
    assert [sorted(sum(row.shown.melds + row.shown.loose, ())) for row in replay.rows] == [
        sorted(hand) for hand in saved.match.deals[0].opening.hands
    ]
    replay.reject()
    dialog.review.click()
    page = robot.window.review
    wait_until(lambda: page.model.review, "the review")
    assert page.model.review.decisions[0].view.standings.totals == (160, 160, 160)
    page.retry.click()
    assert robot.table.saved.practice and not robot.table.saved.match.earlier
    robot.table.resume(saved)
    robot.window.files.save(path := tmp_path / "m.rummy")
    robot.window.files.open(path)
    opened = robot.table.saved
    assert (opened.match, opened.levels, opened.practice) == (saved.match, saved.levels, True)


def test_the_panel_turns_back_from_the_coach_after_judging_ones_own_hand(launch):
    robot = sit(launch(), mine_first("points", 2, own_judge=True))
    tabs = robot.window.play.panel.tabs
    assert tabs.currentIndex() == 1
    robot.table.new_deal()
    assert tabs.currentIndex() == 0
