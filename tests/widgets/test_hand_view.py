"""Handling the hand, by mouse and by keyboard, and how it lies at every size."""

from itertools import pairwise

import pytest
from hands import START, card, grouped, groups, press
from packs import played, rigged
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QFontMetrics
from PySide6.QtWidgets import QApplication

from rummy_desktop.engine import Deal, Move
from rummy_desktop.engine.grouping import by_melds
from rummy_desktop.opponent import make_player
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.style import theme
from rummy_desktop.widgets.style.parts import tell
from rummy_desktop.widgets.table.card import CardWidget


def test_a_press_on_a_shadow_goes_to_the_card_beneath(launch):
    robot = grouped(launch(rigged()))
    point = robot.grip(card(robot, "5H")) - QPoint(card(robot, "5H").face.width() // 7 + 2, 0)
    robot.press(point)
    robot.release(point)
    assert [str(held.card) for held in robot.game.model.selected()] == ["4H"]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda robot: robot.click(robot.window.play.panel),
        lambda robot: tell(robot.window, "A question"),
        lambda robot: robot.table.play(Move.parse("discard 6H")),
    ],
)
def test_a_card_goes_home_when_its_release_is_lost(launch, interrupt):
    robot = launch(played(rigged(stock="KS"), "stock"), auto_arrange=False)
    carried = card(robot, "5H")
    # The press falls on the shadow of 6H, which so has the mouse.
    robot.press(point := card(robot, "6H").mapTo(robot.window, QPoint(1, 40)))
    robot.move(point + QPoint(200, -20))
    assert carried.face != carried.home
    interrupt(robot)
    assert carried.face == carried.home


def test_select_several_and_press_group(launch):
    robot = grouped(launch(rigged()))
    for name in ("JS", "9S", "10S"):
        robot.click(card(robot, name))
    robot.click(robot.window.play.buttons["group"])
    assert groups(robot) == "9S 10S JS | 4H 5H 6H | 2C 3C 4C | 7D | JD JC | 8H"


def test_draws_are_arranged_until_a_card_is_moved_by_hand(launch):
    robot = launch(rigged(stock="2H AH AH"))
    robot.play(Move.parse("stock"))
    assert robot.table.layout.cards == by_melds(robot.table.view.hand, robot.table.view.wild)
    robot.play(Move.parse("discard 2H"))
    robot.settle()
    robot.drag(card(robot, "8H"), card(robot, "5H").face.center())
    before = robot.table.layout.held
    robot.play(Move.parse("stock"))
    assert robot.table.layout.held == [*before, robot.table.hand.drawn]


def test_declaring_does_not_depend_on_the_grouping(launch):
    robot = launch(played(rigged(stock="QS"), "stock"))
    robot.click(robot.window.play.buttons["by_rank"])
    robot.play(Move.parse("declare 8H"))
    assert robot.table.deal.outcome.points == 80


def test_a_whole_deal_by_keyboard(launch):
    robot, player = launch(Deal.numbered(1)), make_player("strong")
    while robot.table.deal.outcome is None:
        move, count = player.choose(robot.table.view), len(robot.table.deal.moves)
        if move.card:
            for _ in range(15):
                press(robot, "Right")
                if QApplication.focusWidget().card == move.card:
                    break
            assert QApplication.focusWidget().ringed
        press(robot, {"stock": "S", "pile": "O", "discard": "D", "declare": "W"}[move.action])
        assert robot.table.deal.moves[count] == move
        robot.settle()
    wait_until(lambda: robot.window.play.result, "the result")
    press(robot, "Space")
    assert not robot.table.deal.moves


def test_grouping_and_moving_by_keyboard(launch):
    robot = grouped(launch(rigged()))
    press(robot, "Right", "Space", "Left", "Space", "G")
    assert groups(robot) == "4H 8H | 5H 6H | 2C 3C 4C | 9S 10S 7D | JD JC JS"
    press(robot, "Right", "Right", held=Qt.KeyboardModifier.ShiftModifier)
    assert groups(robot).startswith("4H | 8H 5H 6H")
    press(robot, "Up", "Right", "Return")
    assert str(robot.table.deal.moves[0]) == "pile"


def test_every_card_and_pile_has_a_name_and_the_computer_is_announced(launch, monkeypatch):
    heard = []
    monkeypatch.setattr(
        "rummy_desktop.widgets.table.table_view.announce", lambda _, text: heard.append(text)
    )
    robot = launch(rigged(stock="2H"))
    cards = [c for c in robot.window.findChildren(CardWidget) if c.isVisible()]
    names = [QAccessible.queryAccessibleInterface(c).text(QAccessible.Text.Name) for c in cards]
    assert len(names) == 29 and all(names)
    assert {"7 of diamonds, Wild", "Stock: 78", "Open pile: king of clubs"} <= set(names)
    robot.play(Move.parse("stock"))
    robot.play(Move.parse("discard 2H"))
    robot.settle()
    assert heard[0] == "You drew 2 of hearts" and heard[-1].startswith("Computer discarded")


@pytest.mark.parametrize("language", ["en", "zh_CN", "ta"])
@pytest.mark.parametrize(
    "size", [(834, 410), (1024, 640), (1280, 800), (1024, 1200), (2560, 700), (3840, 2160)]
)
def test_nothing_clips_or_overlaps_with_14_cards_in_seven_groups(launch, size, language):
    robot = launch(played(rigged(stock="QS"), "stock"), language=language)
    grouped(robot, "4H 5H | 6H 2C | 3C 4C | 9S 10S | 7D JD | JC JS | QS 8H")
    robot.click(card(robot, "8H"))
    robot.window.resize(*size)
    pause(10)
    page, table = robot.window.play, robot.window.play.table
    places, cards = table.places, table.hand.in_order()
    assert robot.window.size().toTuple() == size
    assert all(table.rect().contains(one.geometry()) for one in cards)
    assert all(b.face.x() - a.face.x() >= 0.28 * a.face.width() for a, b in pairwise(cards))
    assert all(a.face.right() < b.face.x() for a, b in zip(cards[1::2], cards[2::2], strict=False))
    rows = places.stock, places.prompt, cards[-1].face, places.labels
    if not places.compact:
        rows = places.computer, places.stock, places.note, *rows[1:]
    assert not places.computer.intersects(places.indicator)
    assert all(a.bottom() < b.top() for a, b in pairwise((*rows, places.buttons)))
    for button in (one for name, one in page.buttons.items() if name not in ("drop", "skip")):
        assert button.isVisible() and button.width() >= button.sizeHint().width()
        assert button.height() >= button.sizeHint().height()
    metrics = QFontMetrics(theme.font(14 * places.scale, bold=True))
    assert metrics.horizontalAdvance(table.prompt) < places.prompt.width()
    assert page.panel.minimumSizeHint().height() <= page.panel.height()


def test_a_draw_by_key_puts_the_focus_on_the_new_card_and_one_key_declares(launch):
    robot = grouped(launch(rigged(stock="QS")))
    press(robot, "S")
    assert card(robot, "QS").ringed
    press(robot, "W")
    assert str(robot.table.deal.moves[-1]) == "declare 8H"


def test_tab_goes_from_the_piles_through_the_hand_to_the_buttons(launch):
    robot = grouped(launch(rigged()))
    page, visited = robot.window.play, []
    press(robot, "Up")
    for _ in range(15):
        press(robot, "Tab")
        visited.append(QApplication.focusWidget())
    assert visited == [page.table.piles.pile, *page.table.hand.in_order(), page.buttons["arrange"]]
    press(robot, "Tab", "Return")
    assert groups(robot).startswith("9S 10S JS |")


def test_the_keyboard_stays_on_the_result_even_after_a_review(launch):
    robot = launch(played(rigged(), "drop"))
    wait_until(lambda: robot.window.play.result, "the result")
    sheet = robot.window.play.result
    robot.window.commands["review"].trigger()
    robot.window.pages.show_table()
    assert sheet.again.hasFocus()
    for key in ("Tab", "Tab", "Left", "Tab", "Right"):
        press(robot, key)
        assert sheet.isAncestorOf(QApplication.focusWidget())


def test_escape_ends_the_introduction(launch):
    robot = launch(rigged(), introduced=False)
    press(robot, "Return")
    assert robot.window.play.intro
    press(robot, "Escape")
    assert robot.window.play.intro is None


def test_an_arrow_key_takes_over_from_a_click(launch):
    robot = grouped(launch(played(rigged(), "pile")), f"{START} KC")
    robot.click(card(robot, "5H"))
    press(robot, "Left")
    assert card(robot, "4H").ringed and not robot.game.model.selected()
    press(robot, "D")
    assert str(robot.table.deal.moves[1]) == "discard 4H"


def test_with_one_card_selected_and_the_ring_on_another_neither_goes(launch):
    robot = grouped(launch(played(rigged(), "pile")), f"{START} KC")
    press(robot, "Right", "Space", "Right", "D")
    assert robot.table.view.has_drawn
    assert robot.window.play.table.note.text().startswith("4♥ or 5♥?")


def test_a_screen_readers_toggle_selects_the_card(launch):
    robot = launch(played(rigged(), "pile"))
    actions = QAccessible.queryAccessibleInterface(card(robot, "8H")).actionInterface()
    for selected in (["8H"], [], ["8H"]):
        actions.doAction(actions.toggleAction())
        assert [str(held.card) for held in robot.game.model.selected()] == selected
    press(robot, "D")
    assert str(robot.table.deal.moves[1]) == "discard 8H"


def test_the_ring_shows_only_while_keys_are_in_use_and_no_unseen_focus_discards(launch):
    robot = launch(played(rigged(), "pile"))
    page = robot.window.play

    def rings():
        return sum(one.ringed for one in page.table.hand.in_order())

    assert QApplication.focusWidget() is page.table.hand.in_order()[0] and not rings()
    press(robot, "D", "Right")
    assert robot.table.view.has_drawn and rings() == 1
    robot.click(page.buttons["by_suit"])
    assert not rings()
    robot.table.practise(played(rigged(), "drop"))
    wait_until(lambda: page.result, "the result")
    assert page.result.again.hasFocus() and not page.result.again.property("ringed")
    robot.click(page.result.again)
    assert QApplication.focusWidget() is page.table.hand.in_order()[0] and not rings()


def test_add_here_can_be_reached_by_keyboard(launch):
    robot = grouped(launch(rigged()))
    press(robot, "Left", "Space", "Tab", "Tab", "Return")
    assert groups(robot) == "4H 5H 6H | 2C 3C 4C 8H | 9S 10S 7D | JD JC JS"


def test_undo_redo_and_take_back_by_their_keys(launch):
    robot, control = grouped(launch(rigged())), Qt.KeyboardModifier.ControlModifier
    press(robot, "U")
    sorted_by_suit = groups(robot)
    press(robot, "Z", held=control)
    assert groups(robot) == START != sorted_by_suit
    press(robot, "Z", held=control | Qt.KeyboardModifier.ShiftModifier)
    press(robot, "S")
    press(robot, "B", held=control)
    assert (groups(robot), robot.table.deal) == (sorted_by_suit, rigged())
