"""Finding a table, staying at it and getting up."""

import pytest
from club import after_deals, just_out, mine_first, result, seated, sit, won_by
from packs import played, rigged
from PySide6.QtWidgets import QLabel

from rummy_desktop.engine import Match
from rummy_desktop.models.settings import Settings
from rummy_desktop.opponent import make_player
from rummy_desktop.play.matches import MatchChoice
from rummy_desktop.tools.robot import pause
from rummy_desktop.widgets.dialogs.new_match import NewMatchDialog


def test_a_newcomer_finds_a_match_with_no_menu_and_one_click_then_repeats_it(launch):
    robot = launch()
    bar = robot.window.top_bar
    assert robot.table.view.standings is None and not bar.again.isVisible()
    robot.click(bar.match)
    dialog = robot.window.findChild(NewMatchDialog)
    assert "points" not in dialog.format.buttons
    for choice, value in ((dialog.format, "deals-3"), (dialog.seats, "5"), (dialog.level, "mixed")):
        choice.buttons[value].click()
    assert "after 3 deals" in dialog.meaning.text()
    dialog.by_number.click()
    dialog.number.setText("-1")
    dialog.start.click()
    assert "whole number" in dialog.problem.text() and dialog.isVisible()
    dialog.number.setText("# 1,234")
    dialog.start.click()
    saved = robot.table.saved
    assert (saved.number, saved.practice, len(set(saved.levels))) == (1234, True, 4)
    robot.table.new_deal()
    assert bar.again.isVisible() and bar.again.text() == "3 Deals again"
    bar.again.click()
    again = robot.table.saved
    assert (again.match.format.name, again.levels, again.is_live) == ("deals-3", saved.levels, True)


def test_the_settings_of_one_deal_of_points_now_give_the_table(launch):
    robot = launch(match_format="points", match_seats="6")
    robot.window.top_bar.again.click()
    assert robot.table.saved.match.format.name == "points-table"


@pytest.mark.parametrize("name", ["<b>A&B</b>", "{name}, 100%", "@Size(1 2)", "प्रिया"])
def test_a_name_stays_text_wherever_it_is_shown(launch, folders, name):
    robot = sit(launch(name=name), won_by(Match.numbered(1, "points-table", 3), 0))
    assert result(robot).body.rows[0].shown.name == name
    assert robot.window.play.table.seats.plates[0].seated.name == name
    scores = robot.window.dialogs.show_scores(robot.table.saved)
    assert scores.scoreboard.horizontalHeaderItem(1).text() == name
    scores.reject()
    robot.window.commands["get_up"].trigger()
    (shown,) = [one for one in result(robot).findChildren(QLabel) if one.text() == name]
    assert shown.textFormat().name == "PlainText"


def test_a_name_typed_into_the_file_is_read_whole(tmp_path):
    (tmp_path / "s.ini").write_text("[General]\nname=Rao,  K\n")
    assert Settings(tmp_path / "s.ini").name == "Rao, K"


def test_a_points_table_goes_on_over_a_restart_until_the_person_gets_up(launch):
    robot = sit(launch(), Match.numbered(5, "points-table", 6))
    for _ in range(2):
        robot.finish_deal(make_player("strong"))
        robot.window.close()
        robot = launch()
        robot.click(result(robot).again)
    robot.finish_deal(make_player("strong"))
    match = robot.table.saved.match
    assert len(match.deals) == 3 and robot.table.history.today().points == match.totals[0]
    result(robot).buttons["get_up"].click()
    assert not robot.question() and result(robot).headline.text().startswith("You get up")
    (entry,) = robot.game.store.matches()
    assert (entry.result, entry.place, entry.points) == ("left", match.places()[0], match.totals[0])
    robot.window.close()
    assert launch().table.view.standings is None


def test_getting_up_in_mid_deal_asks_costs_a_drop_and_stops_the_table(launch):
    robot = sit(launch(), played(mine_first("points-table", 3), "stock"))
    robot.window.commands["get_up"].trigger()
    assert "costs 40" in robot.question().text()
    robot.answer("Get up")
    assert result(robot).headline.text() == "You get up 3rd of 3, on −40"
    offered = {name for name, action in robot.window.commands.items() if action.isEnabled()}
    assert not offered & {"discard", "take_back", "next", "skip", "get_up", "replay", "review"}
    assert robot.table.history.today().points == -40


@pytest.mark.parametrize(
    ("match", "ending"),
    [(after_deals(Match.numbered(1, "points-table"), 1), "left"), (just_out(), "lost")],
)
def test_a_new_match_asks_nothing_where_leaving_is_free(launch, match, ending):
    robot = sit(launch(), match)
    robot.game.matches.start(MatchChoice("deals-2", 2, "casual", False))
    assert not robot.question()
    assert [entry.result for entry in robot.game.store.matches()] == [ending, "unfinished"]


def test_the_offer_to_rejoin_waits_over_a_restart_and_deals_the_person_in(launch):
    sit(launch(), just_out()).window.close()
    robot = launch()
    sheet = result(robot)
    assert (sheet.again.text(), "3rd of 3" in sheet.detail.text()) == ("Rejoin on 61", True)
    robot.click(sheet.again)
    robot.settle()
    assert robot.table.saved.is_live and len(robot.window.play.table.hand.rows) == 13
    assert robot.window.play.table.seats.plates[0].seated[3:5] == ("61/101", "1 drop left")


def test_one_history_lists_deals_and_matches_and_keeps_the_number_for_the_line_picked(launch):
    robot = launch(played(rigged(), "drop"))
    sit(robot, won_by(Match.numbered(1, "points-table", 3), 0))
    robot.table.new_deal()
    number = str(robot.table.saved.number)
    robot.table.play(robot.table.view.legal_moves()[0])
    dialog = robot.open_history()
    lines = [[dialog.model.index(row, at).data() for at in (1, 3, 4)] for row in range(3)]
    assert lines == [
        ["Classic", "On the table", ""],
        ["Points table", "Waiting", "+40"],
        ["Classic", "Dropped", "−20"],
    ]
    assert number in dialog.particulars.text() and number not in robot.window.windowTitle()
    assert not dialog.tabs.isTabVisible(2)
    pause(0)
    assert robot.window.play.table.computer.score == "Today: +20"


def test_in_practice_the_offer_to_rejoin_does_not_speak_of_statistics(launch):
    robot = launch()
    robot.table.resume(seated(just_out(), practice=True))
    assert result(robot).detail.text() == "You may rejoin once."
