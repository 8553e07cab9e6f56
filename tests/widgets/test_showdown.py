"""The end of a match's deal, and the scores."""

from dataclasses import replace
from itertools import combinations

import pytest
from club import after_deals, ended, just_out, mine_first, result, seated, sit, won_by
from packs import played
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from rummy_desktop.engine import Deal, Match, parse_cards
from rummy_desktop.models.showdown import deal_news, showdown
from rummy_desktop.tools.robot import pause
from rummy_desktop.widgets.dialogs.replay import ReplayDialog
from rummy_desktop.widgets.dialogs.scores import ScoresDialog
from rummy_desktop.widgets.panels.showdown import Columns


@pytest.mark.parametrize("language", ["en", "zh_CN", "ta"])
@pytest.mark.parametrize("size", [(834, 410), (1366, 705)])
def test_six_hands_fit_one_screen_with_the_winner_first(launch, size, language):
    robot = launch(language=language)
    robot.window.resize(*size)
    match = after_deals(Match.numbered(2, "pool-101", 6), 1)
    sheet = result(sit(robot, match))
    pause(20)
    rows, outcome = sheet.body.rows, match.deal.outcome
    assert [row.shown.seat == outcome.winner for row in rows] == [True] + [False] * 5
    boxes = [QRect(row.mapTo(robot.window, row.rect().topLeft()), row.size()) for row in rows]
    assert all(robot.window.rect().contains(box) for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert sheet.minimumSizeHint().height() <= sheet.height()
    for row in rows:
        shown, room = row.shown, Columns.of(row).cards
        assert sorted(sum(shown.melds + shown.loose, ())) == sorted(match.deal.hands[shown.seat])
        assert (shown.points, shown.total) == (
            str(paid := outcome.penalties[shown.seat]),
            f"{paid}/101",
        )
        spans = [group[0].united(group[-1]) for group in row.groups()]
        assert not any(one.intersects(other) for one, other in combinations(spans, 2))
        assert spans[-1].right() <= room.right() and row.groups()[0][0].width() >= 45


def test_dropped_hands_stay_unseen(qapp):
    lines = showdown(won_by(Match.numbered(1, "points-table", 6), 3), "")
    del lines[1]  # the person's own
    assert [(line.how, line.points) for line in lines[:2]] == [
        ("Last in the deal", "+100"),
        ("First drop", "−20"),
    ]
    assert not any(line.melds or line.loose or "of" in line.aloud.split() for line in lines)


def test_winning_the_last_deal_is_shown_before_someone_else_wins_the_match(launch):
    match = won_by(won_by(won_by(Match.numbered(1, "deals-3", 3), 1), 1), 0)
    robot = sit(launch(), match)
    sheet = result(robot)
    assert (sheet.headline.text(), sheet.news.won) == ("You win the deal: +40", True)
    robot.click(sheet.again)
    robot.window.commands["high_contrast"].trigger()
    pause(0)
    sheet = result(robot)
    assert (sheet.headline.text(), sheet.body.chart) == ("Peacock wins the match", None)
    assert sheet.detail.text() == "You finish 2nd of 3."


@pytest.mark.parametrize(
    ("last", "headline", "detail"),
    [
        ((1, 30, 0, 5, 0), "You are out, on 110", "above 79"),
        ((0, 0, 5, 30, 0), "You win the deal · Tiger is out", ""),
        ((1, 5, 0, 30, 80), "Peacock wins the deal · 2 players are out", ""),
    ],
)
def test_going_out_is_the_headline(qapp, last, headline, detail):
    match = ended(ended(Match.numbered(1, "pool-101", 4), 1, 80, 0, 80, 40), *last)
    news = deal_news(seated(match))
    assert news.headline == headline and detail in news.detail


@pytest.mark.parametrize(
    ("groups", "charged"),
    [
        ("4H 5H 6H/2C 3C 4C/9S 10S 7D QS/JD JC JS", False),
        ("4H 5H 6H/2C 3C 4C/9S 10S 7D/QS JD JC JS", True),
        ("4H 5H 6H 2C 3C 4C/9S 10S 7D QS/JD JC JS", True),
    ],
)
def test_a_show_whose_groups_were_no_declaration_is_told_so(qapp, groups, charged):
    match = mine_first("points", 2, own_judge=True)
    hands = [parse_cards(groups.replace("/", " ") + " 8H"), ()]
    deal = Deal.set_up(hands, *parse_cards("7C"), parse_cards("KC"), rules=match.rules)
    laid = tuple(parse_cards(group) for group in groups.split("/"))
    saved = seated(replace(match, deal=played(deal, "declare 8H")), groups=laid)
    assert ("real table would have charged you 80" in deal_news(saved).detail) == charged


def test_scores_and_last_deal_are_on_the_table_and_a_deal_opens_its_hands(launch):
    robot = sit(launch(speed="slow"), just_out().rejoin(0).next_deal())
    page = robot.window.play
    robot.click(page.last_deal)
    dialog = robot.window.findChild(ScoresDialog)
    assert [row.shown.total for row in dialog.showdown.rows] == ["60/101", "120/101", "60/101"]
    dialog.back.click()
    board = dialog.scoreboard
    lines = [[board.item(row, at).text() for at in range(4)] for row in (0, 6, 7)]
    assert lines == [
        ["Deal 1 ›", "20 · drop", "★ 0", "20 · drop"],
        ["", "rejoined on 61", "", ""],
        ["Total", "61/101", "60/101", "60/101"],
    ]
    cell = board.visualItemRect(board.item(1, 2)).center()
    QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    assert [row.shown.total for row in dialog.showdown.rows] == ["20/101", "40/101", "20/101"]
    dialog.steps[0].click()
    assert dialog.showdown.rows[0].shown.total == "0/101" and not dialog.steps[0].isEnabled()
    assert board.item(5, 1).text() == "20 · drop  (120)"


def test_the_scoreboard_marks_a_wrong_show_and_opens_no_deal_in_play(launch):
    match = played(mine_first("pool-101", 2, own_judge=True), "stock")
    match = played(match, f"declare {match.deal.just_drawn}").next_deal()
    robot = sit(launch(speed="slow"), match)
    robot.click(robot.window.play.scores)
    board = robot.window.findChild(ScoresDialog).scoreboard
    assert (board.item(0, 1).text(), board.rowCount()) == ("80 · wrong show", 2)


def test_a_replay_has_six_hands_in_sight_and_lights_whoever_moved(launch):
    robot = sit(launch(), after_deals(Match.numbered(2, "pool-101", 6), 1))
    robot.window.resize(1366, 705)
    robot.window.commands["replay"].trigger()
    replay, deal = robot.window.findChild(ReplayDialog), robot.table.deal
    replay.slider.setValue(1)
    pause(20)
    assert not replay.findChild(QScrollArea).verticalScrollBar().maximum()
    assert [row.shown.lit for row in replay.rows] == [
        seat == deal.opening.first for seat in range(6)
    ]


def test_taking_back_the_end_of_a_match_asks_first(launch):
    robot = sit(launch(), won_by(Match.numbered(1, "points"), 1))
    robot.window.commands["take_back"].trigger()
    assert "result stands" in robot.question().text() and not robot.table.saved.practice
