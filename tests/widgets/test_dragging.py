"""Drags and clicks along the paths that real pointers take."""

import pytest
from hands import PATHS, START, card, carry, grouped, groups
from packs import played, rigged
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QPushButton

from rummy_desktop.engine import Deal, Move
from rummy_desktop.tools.robot import pause, wait_until

each_path = pytest.mark.parametrize("path", PATHS)


def labels(robot):
    return [label for label in robot.window.play.table.hand.labels if label.isVisible()]


def showing(robot, held):
    """The middle of the part of a card that no other covers."""
    hand = robot.window.play.table.hand
    box, later = hand.homes[held], hand.rows[hand.rows.index(held) + 1 :]
    right = min([box.right(), *(hand.homes[one].left() for one in later)])
    return QPoint((box.left() + right) // 2, box.center().y())


@each_path
@pytest.mark.parametrize("size", [(834, 410), (1280, 800)])
def test_a_card_dropped_on_any_card_lands_beside_it_in_its_group(launch, path, size):
    robot = launch(Deal.numbered(148137272105))
    robot.window.resize(*size)
    pause(10)
    hand, start = robot.window.play.table.hand, robot.table.layout
    for moved in start.held[::4]:
        for target in (held for held in start.held if held is not moved):
            carry(robot, hand.widgets[moved], showing(robot, target), path)
            group = robot.table.layout.group_of(target)
            assert moved in group and abs(group.index(moved) - group.index(target)) == 1
            if robot.table.layout != start:
                robot.table.undo()


def test_nothing_moves_under_the_pointer_and_the_preview_is_what_happens(launch):
    robot = launch(played(rigged(stock="2H"), "stock", "discard 2H"), speed="slow")
    robot.game.settings.speed = "off"
    grouped(robot, "4H 5H | 2C 3C 4C | 9S 10S 7D | JD JC JS | 8H 6H")
    hand, six = robot.window.play.table.hand, card(robot, "6H")
    faces = {one: one.face for one in hand.in_order() if one is not six}
    end = carry(robot, six, card(robot, "5H").face.center() + QPoint(9, 0), let_go=False)
    assert all(one.face == face for one, face in faces.items())
    assert hand.landing.isVisible() and hand.landing.caret == card(robot, "5H").face.right()
    previewed = [label.text() for label in labels(robot)]
    robot.release(end)
    assert robot.game.computer.thinking and not hand.landing.isVisible()
    assert groups(robot) == "4H 5H 6H | 2C 3C 4C | 9S 10S 7D | JD JC JS | 8H"
    assert previewed == [label.text() for label in labels(robot)]


@each_path
def test_past_the_end_of_the_hand_is_a_new_group(launch, path):
    robot = grouped(launch(rigged()))
    carry(robot, card(robot, "JS"), QPoint(2, card(robot, "JS").face.center().y()), path)
    assert groups(robot) == "JS | 4H 5H 6H | 2C 3C 4C | 9S 10S 7D | JD JC | 8H"


@each_path
@pytest.mark.parametrize("miss", [(0, 0), (-35, 25), (30, -40)])
def test_a_card_dropped_near_the_open_pile_is_discarded(launch, path, miss):
    robot = launch(played(rigged(), "pile"))
    pile = robot.window.play.table.places.pile
    carry(robot, card(robot, "8H"), pile.center() + QPoint(*miss), path)
    assert str(robot.table.deal.moves[1]) == "discard 8H"


@each_path
def test_a_winning_card_dropped_on_finish_declares(launch, path):
    robot = launch(played(rigged(stock="QS"), "stock"))
    carry(robot, card(robot, "8H"), robot.window.play.table.places.finish.center(), path)
    assert str(robot.table.deal.moves[1]) == "declare 8H"


@pytest.mark.parametrize(
    "slips", [[(6, 6)], [(15, 0)], [(0, -15)], [(-10, 11)], [(9, 3), (22, -4), (4, 2)]]
)
def test_a_press_that_slips_is_a_click(launch, slips):
    robot = grouped(launch(rigged()))
    page = robot.window.play

    def slip(point):
        robot.press(point)
        for shift in slips:
            robot.move(point + QPoint(*shift))
        robot.release(point + QPoint(*slips[-1]))

    slip(robot.grip(page.table.piles.stock))
    slip(robot.grip(card(robot, "8H")))
    assert [str(held.card) for held in robot.game.model.selected()] == ["8H"]
    slip(page.buttons["discard"].mapTo(robot.window, QPoint(2, 2)))
    assert [str(move) for move in robot.table.deal.moves[:2]] == ["stock", "discard 8H"]


@each_path
def test_dragging_one_of_several_selected_cards_takes_them_all(launch, path):
    robot = grouped(launch(played(rigged(), "pile")), f"{START} KC")
    for name in ("JS", "4H", "9S"):
        robot.click(card(robot, name))
    carry(robot, card(robot, "9S"), robot.window.play.table.places.pile.center(), path)
    assert robot.table.view.has_drawn and "Only one" in robot.window.play.table.note.text()
    carry(robot, card(robot, "9S"), card(robot, "KC").face.center() + QPoint(9, 0), path)
    assert groups(robot) == "5H 6H | 2C 3C 4C | 10S 7D | JD JC | 8H KC 4H 9S JS"


@each_path
def test_a_group_moves_by_its_label(launch, path):
    robot = grouped(launch(rigged()))
    carry(robot, labels(robot)[0], labels(robot)[2].geometry().center(), path)
    assert groups(robot) == "2C 3C 4C | 9S 10S 7D | 4H 5H 6H | JD JC JS | 8H"
    carry(robot, labels(robot)[4], labels(robot)[0].geometry().center(), path)
    assert groups(robot) == "8H | 2C 3C 4C | 9S 10S 7D | 4H 5H 6H | JD JC JS"


def test_each_other_group_offers_to_take_the_selected_cards(launch):
    robot = grouped(launch(rigged()), "5H 6H | 2C 3C 4C | 9S 10S 7D | JD JC JS | 8H 4H")
    assert not any(label.offering for label in labels(robot))
    robot.click(card(robot, "4H"))
    assert [label.offering for label in labels(robot)] == [True] * 4 + [False]
    robot.click(labels(robot)[0])
    assert groups(robot) == START and not any(label.offering for label in labels(robot))


@pytest.mark.parametrize(("pile", "changes"), [("stock", False), ("pile", True)])
def test_a_face_down_card_changes_no_label(launch, pile, changes):
    robot = grouped(launch(rigged(open_card="JK", stock="JK"), auto_arrange=False))
    table, before = robot.window.play.table, [label.text() for label in labels(robot)]
    carry(robot, getattr(table.piles, pile), card(robot, "5H").face.center(), let_go=False)
    assert table.hand.landing.isVisible()
    assert ([label.text() for label in labels(robot)] != before) == changes


def test_a_draw_that_will_be_sorted_is_promised_no_place(launch):
    robot = launch(rigged())
    table = robot.window.play.table
    end = carry(robot, table.piles.stock, card(robot, "5H").face.center(), let_go=False)
    assert table.hand.landing.isVisible() and table.hand.landing.caret is None
    robot.release(end)
    assert robot.table.view.has_drawn


def double_click(robot, button):
    """Gives the buttons that the second click pressed."""
    point, pressed = robot.grip(button), []
    robot.press(point)
    robot.release(point)
    pause(0)
    for one in robot.window.findChildren(QPushButton):
        one.pressed.connect(lambda one=one: pressed.append(one.text()))
    assert isinstance(robot.window.childAt(point), QPushButton)
    robot.press(point)
    robot.release(point)
    return pressed


def test_a_double_click_does_not_hit_what_its_first_half_uncovers(launch):
    robot = launch(played(rigged(), "drop"))
    finished = robot.table.saved
    robot.table.practise(rigged())
    robot.window.pages.show_review(finished)
    wait_until(lambda: robot.window.review.model.review, "the review")
    robot.window.review.back.setFixedWidth(60)
    pause(0)
    assert double_click(robot, robot.window.review.back) == []
    pause(450)
    assert double_click(robot, robot.window.play.buttons["arrange"]) == ["Arrange"]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("size", [(834, 410), (1024, 640), (1920, 1080)])
def test_a_question_covers_neither_the_piles_nor_the_hand(launch, size, language):
    robot = launch(played(rigged(stock="QS"), "stock"), language=language)
    robot.window.resize(*size)
    pause(10)
    robot.click(card(robot, "8H"))
    robot.game.guard.request(Move.parse("discard 8H"))
    pause(0)
    bar, table = robot.question(), robot.window.play.table
    cards = [*table.hand.in_order(), table.piles.stock, table.piles.pile, table.piles.indicator]
    assert not bar.isWindow() and not any(bar.geometry().intersects(one.face) for one in cards)
    assert bar.words.heightForWidth(bar.words.width()) <= bar.words.height()
    assert all(one.height() >= one.sizeHint().height() for one in bar.buttons())
