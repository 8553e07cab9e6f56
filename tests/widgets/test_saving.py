"""Resuming, files, deal numbers and the history, through the window."""

from contextlib import closing
from datetime import date, timedelta

import pytest
from packs import played, rigged
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QMenu

from rummy_desktop.engine import Card, Deal, Move
from rummy_desktop.play import history
from rummy_desktop.storage.files import write_deal
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store
from rummy_desktop.storage.transfer import export_history
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.dialogs.replay import ReplayDialog
from rummy_desktop.widgets.start import FinderFiles

WON = played(rigged(stock="QS"), "stock", "declare 8H")


def totals(robot):
    dialog = robot.open_history()
    dialog.tabs.setCurrentIndex(1)
    figures = [cell.text() for cell in dialog.statistics.rows[""][1:8]]
    dialog.reject()
    return " ".join(figures)


def test_starting_puts_you_back_in_mid_turn(launch):
    robot = launch(rigged(), level="expert")
    robot.play(Move.parse("pile"))
    robot.drag(robot.card(Card.parse("KC")), robot.card(Card.parse("5H")).face.center())
    groups, deal = robot.table.layout.cards, robot.table.deal
    robot.window.close()
    again = launch()
    assert (again.game.table.deal, again.game.table.layout.cards) == (deal, groups)
    assert (again.game.table.saved.level, str(again.game.model.drawn.card)) == ("expert", "KC")
    assert not again.game.settings.geometry.isEmpty()
    again.play(Move.parse("discard KC"))
    assert again.game.table.deal == deal


def test_a_deal_left_under_the_first_release_counts_as_a_drop_until_it_is_resumed(launch):
    robot = launch()
    assert totals(robot) == "0 0 – 0 0 0 –"
    left = SavedDeal(played(rigged(stock="QS"), "stock"), "casual", waiting=False)
    robot.game.store.save(left)
    assert totals(robot) == "1 0 0% 0 1 0 −40.0"
    dialog = robot.open_history()
    assert not dialog.replay.isEnabled()
    dialog.resume.click()
    robot.play(Move.parse("declare 8H"))
    assert totals(robot) == "1 1 100% 0 0 0 +80.0"


def test_a_level_changes_at_once_only_before_the_first_move(launch):
    robot = launch()
    assert robot.table.saved.level == "casual"
    robot.window.commands["level=expert"].trigger()
    assert robot.window.play.table.computer.level == "Expert"
    robot.play(Move.parse("stock"))
    robot.window.commands["level=beginner"].trigger()
    assert robot.table.saved.level == "expert"
    robot.table.new_deal()
    assert robot.table.saved.level == "beginner"


def test_save_as_and_open_through_their_dialogs(launch, tmp_path):
    robot = launch(WON)
    for command, name in (("save", "牌局"), ("open", "牌局.rummy")):
        robot.window.commands[command].trigger()
        dialog = robot.window.findChild(QFileDialog)
        dialog.setDirectory(str(tmp_path))
        dialog.focusWidget().setText(name)
        dialog.accept()
        pause(0)
    assert robot.table.saved.practice and robot.table.deal == WON
    assert totals(robot) == "1 1 100% 0 0 0 +80.0"


def test_a_file_opens_when_dropped_or_handed_over_by_finder(launch, tmp_path):
    robot = launch()
    write_deal(path := tmp_path / "a.rummy", SavedDeal(WON, "casual"))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    robot.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    assert robot.table.deal == WON
    robot.table.new_deal()
    finder = FinderFiles(robot.window)
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(str(path)))
    QApplication.instance().removeEventFilter(finder)
    assert robot.table.deal == WON


def test_a_bad_file_leaves_the_deal_and_its_text_stays_text(launch, tmp_path):
    robot = launch(deal := played(rigged(), "pile"))
    robot.window.files.open(tmp_path / "<b>{x}.rummy")
    box = robot.question()
    assert box.text() == "<b>{x}.rummy cannot be opened. There is no such file."
    assert (box.textFormat(), robot.table.deal) == (Qt.TextFormat.PlainText, deal)


@pytest.mark.parametrize("typed", ["4200", " #4,200 ", "４２００"])
def test_a_deal_by_number_is_practice_and_can_be_shared(launch, typed):
    robot = launch()
    robot.window.commands["numbered"].trigger()
    dialog = robot.window.findChild(QInputDialog)
    dialog.setTextValue(typed)
    dialog.accept()
    assert robot.table.saved.practice and robot.table.deal == Deal.numbered(4200)
    robot.window.commands["copy_number"].trigger()
    assert QApplication.clipboard().text() == "4200"


@pytest.mark.parametrize("typed", ["", "abc", "-4", "9" * 5000])
def test_a_bad_number_is_refused(launch, typed):
    robot = launch(deal := rigged())
    robot.window.files.play_number(typed)
    assert "whole number" in robot.question().text() and robot.table.deal == deal


def test_a_replay_shows_both_hands_and_the_whole_stock(launch):
    robot = launch(WON)
    robot.open_history().replay.click()
    replay = robot.window.findChild(ReplayDialog)
    for count, position in enumerate(WON.positions()):
        replay.slider.setValue(count)
        replay.grab()
        hands = [sorted(card for group in hand.groups for card in group) for hand in replay.hands]
        assert hands == [sorted(hand) for hand in position.hands]
        assert replay.stock.cards[replay.stock.gone :] == position.stock


def test_clearing_the_history_asks_first(launch):
    robot = launch(WON)
    dialog = robot.open_history()
    dialog.clear.click()
    robot.answer("Cancel")
    assert dialog.model.rowCount() == 1
    dialog.clear.click()
    robot.answer("Delete")
    pause(300)
    assert [entry.result for entry in robot.game.store.entries()] == ["unfinished"]


def test_play_goes_on_unsaved_and_catches_up(launch, folders, monkeypatch):
    monkeypatch.setattr("rummy_desktop.models.game.RETRY_SAVING_MS", 10)
    folders.store.mkdir(parents=True)  # nobody, not even root, can write a store over a folder
    robot = launch(rigged())
    robot.play(Move.parse("stock"))
    assert robot.window.notice.isVisible() and "not being saved" in robot.window.notice.text()
    folders.store.rmdir()
    wait_until(robot.window.notice.isHidden, "saving to catch up")
    robot.window.close()
    assert launch().game.table.deal == played(rigged(), "stock")


def test_the_player_is_told_where_a_corrupt_store_went(launch, folders):
    folders.store.parent.mkdir()
    folders.store.write_bytes(b"rubbish" * 200)
    robot = launch()
    (aside,) = folders.store.parent.glob("*damaged*")
    assert str(aside) in robot.question().text() and aside.read_bytes() == b"rubbish" * 200


def test_new_deal_asks_on_the_table_and_the_history_shows_the_number(launch):
    robot = launch()
    number = robot.table.deal.number
    robot.window.commands["new"].trigger()
    robot.answer("Drop for 20")
    model = (dialog := robot.open_history()).model
    assert [model.index(0, at).data() for at in (1, 3, 4)] == ["Classic", "Dropped", "−20"]
    assert str(number) in dialog.particulars.text()
    assert model.rowCount() == 1


def test_quitting_with_unsaved_moves_asks_first(launch, folders):
    folders.store.mkdir(parents=True)
    robot = launch(played(rigged(), "pile"))
    assert not robot.window.close() and "is a folder" in robot.question().text()
    robot.answer("Cancel")
    dialog = robot.open_history()
    assert dialog.status.text().startswith("The history cannot be read")
    assert dialog.status.isVisible()
    dialog.reject()
    robot.window.commands["quit"].trigger()
    robot.answer("Quit anyway")
    assert not robot.window.isVisible()


def test_the_history_is_exported_and_imported_from_the_menu(launch, tmp_path):
    robot = launch(WON)

    def choose(command):
        robot.window.commands[command].trigger()
        dialog = robot.window.findChild(QFileDialog)
        dialog.setDirectory(str(tmp_path))
        dialog.focusWidget().setText("all.rummy-history")
        dialog.accept()
        pause(0)
        told = robot.question().text()
        robot.answer()
        return told

    assert choose("export") == "Deals and matches exported to all.rummy-history: 1."
    robot.table.clear_history()
    assert [choose("import")[-2] for _ in range(2)] == ["1", "0"]
    assert robot.window.play.table.computer.score == "Today: +80"


def test_today_ends_at_midnight(launch, monkeypatch):
    robot = launch(WON)
    tomorrow = date.today() + timedelta(1)
    monkeypatch.setattr(history, "date", type("Date", (), {"today": lambda: tomorrow}))
    wait_until(lambda: robot.window.play.table.computer.score == "Today: 0", "the new day")


@pytest.mark.parametrize("geometry", ["", "1280x800", "@ByteArray(\\x1\\xd9\\xd0\\xcb\\0\\x3\\0"])
def test_the_game_starts_whatever_its_geometry_says(launch, folders, geometry):
    folders.settings.parent.mkdir()
    folders.settings.write_text(f"[General]\ngeometry={geometry}")
    assert launch().window.isVisible()


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_menu_role_is_left_for_macos_to_guess(launch, language):
    window = launch(language=language).window
    menus = [window.menuBar(), *window.menuBar().findChildren(QMenu)]
    roles = {action: action.menuRole().name for menu in menus for action in menu.actions()}
    assert roles.pop(window.commands["quit"]) == "QuitRole"
    assert roles.pop(window.commands["about"]) == "AboutRole"
    assert set(roles.values()) == {"NoRole"} and window.commands["drop"] in roles


def test_taking_back_to_the_start_does_not_look_like_a_new_deal(launch):
    robot, sounds = launch(played(rigged(), "pile"), speed="slow"), []
    robot.game.sounded.connect(sounds.append)
    robot.window.commands["take_back"].trigger()
    cards = robot.shown_table.hand.in_order
    assert not sounds and not any(card.gliding for card in cards())
    assert not robot.window.play.buttons["drop"].isVisible()
    robot.table.new_deal()
    assert sounds == ["shuffle"] and all(card.gliding for card in cards())


def test_a_deal_finished_on_another_computer_shows_its_result_and_is_graded(launch, tmp_path):
    robot = launch(rigged(stock="QS"))
    robot.window.commands["new"].trigger()
    with closing(Store(tmp_path / "other")) as other:
        other.save(robot.table.saved.at(WON))
        export_history(other, file := tmp_path / "all.rummy-history")
    robot.window.files.open(file)
    assert robot.question().text().split("\n\n") == [
        "Deals and matches added to the history: 1.",
        "Your table now shows what the file had.",
    ]
    robot.answer("OK")
    assert robot.question() is None
    wait_until(lambda: robot.window.play.result, "the result")
    wait_until(lambda: robot.table.saved.loss_per_decision is not None, "the grade")


def test_the_statistics_show_who_got_the_wilds(launch):
    dialog = launch(WON).open_history()
    dialog.tabs.setCurrentIndex(1)
    assert [[cell.text() for cell in line[:2]] for line in dialog.statistics.fairness.rows] == [
        ["You", "1 (chance gives 0 to 3)"],
        ["Computer", "0 (chance gives 0 to 3)"],
    ]


def test_an_import_names_a_deal_that_went_two_ways(launch, tmp_path):
    robot = launch(played(Deal.numbered(7), "stock"))
    with closing(Store(tmp_path / "other")) as other:
        other.save(robot.table.saved.at(played(Deal.numbered(7), "drop")))
        export_history(other, file := tmp_path / "all.rummy-history")
    robot.window.files.open(file)
    assert "Deal 7: played on both computers. The file's copy counts." in robot.question().text()
