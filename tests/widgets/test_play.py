"""Whole deals and single moves, by mouse."""

import re

import pytest
from packs import FAR, NEARLY, played, rigged, run_down
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QApplication, QLabel

from rummy_desktop.engine import Card, Deal, Move, Rules, parse_cards
from rummy_desktop.opponent import make_player
from rummy_desktop.tools.arena.sparring import Hoarder
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.table.flourish import Flourish
from rummy_desktop.widgets.table.result_sheet import ResultSheet


def play(robot, *moves):
    for move in moves:
        robot.play(Move.parse(move))
        robot.settle()


def result(robot):
    wait_until(lambda: robot.window.play.result, "the result")
    sheet = robot.window.play.result
    return f"{sheet.headline.text()}\n{sheet.explanation.text()}"


def test_a_win_and_one_click_to_deal_again(launch):
    robot = launch(rigged(stock="QS"))
    play(robot, "stock", "declare 8H")
    assert result(robot) == (
        "You win 80 points\nNo pure sequence, so all 13 cards count.\n"
        "The computer's penalty: "
        "2 + 3 + 5 + 5 + 6 + 8 + 9 + 10 + 10 + 10 + 10 + 10 + 10 = 98, capped at 80"
    )
    assert [len(hand.groups) for hand in robot.window.play.result.hands] == [4, 1]
    assert robot.window.play.table.computer.score.startswith("Today: +80")
    robot.click(robot.window.play.result.again)
    assert not robot.table.deal.moves and not robot.window.play.result


def test_a_loss(launch):
    robot = launch(rigged(FAR.replace("AS", "4S"), NEARLY, stock="KS QS"))
    play(robot, "stock", "discard KS")
    assert result(robot).startswith("You lose 80 points\nScored with one pure sequence")
    assert "\nYour penalty: " in result(robot)


@pytest.mark.parametrize(("moves", "price"), [([], 20), (["stock", "discard 8H"], 40)])
def test_a_drop_shows_its_price_and_asks_first(launch, moves, price):
    robot = launch(rigged(stock="2H 2H"))
    play(robot, *moves)
    assert robot.window.play.buttons["drop"].text() == f"Drop ({price})"
    play(robot, "drop")
    robot.answer("Keep playing")
    assert robot.table.deal.outcome is None
    play(robot, "drop")
    robot.answer(f"Drop for {price}")
    assert result(robot).startswith(f"You dropped, and lose {price} points\nA drop")


def test_a_void_deal(launch, monkeypatch):
    monkeypatch.setattr("rummy_desktop.play.opponents.rival_at", lambda *_, **__: Hoarder())
    robot = launch(rigged(FAR, NEARLY), ask_before_wild=False)
    while robot.table.deal.outcome is None:
        play(robot, "stock")
        play(robot, f"discard {robot.table.deal.just_drawn}")
    assert result(robot).startswith("Void deal: nobody scores\nThe stock's last card")


def test_a_whole_animated_deal(launch):
    robot = launch(Deal.numbered(1), speed="fast")
    robot.finish_deal(make_player("strong"))
    assert robot.table.deal.outcome.ending == "declared"


def test_the_last_card_is_announced(launch):
    robot = launch(run_down(rigged(NEARLY, FAR), 2))
    table = robot.window.play.table
    assert "void" not in table.prompt
    robot.table.practise(played(robot.table.deal, "pile", "discard 8H", "stock", "discard KH"))
    assert table.prompt == table.accessibleDescription()
    assert table.prompt == "Your turn: draw. One card is left, and after it the deal is void"
    assert table.piles.stock.accessibleName() == "Stock: 1"
    robot.table.practise(played(run_down(rigged(FAR, FAR), 2), "pile", "discard KH", "stock"))
    robot.settle()
    play(robot, "stock")
    assert table.prompt == "Your turn: the stock is empty, so your discard makes the deal void"
    assert not table.piles.stock.isVisible()


@pytest.mark.parametrize(("pile", "move"), [("stock", "stock"), ("pile", "pile")])
def test_dragging_from_a_pile_draws_to_where_it_is_dropped(launch, pile, move):
    robot = launch(rigged(), auto_arrange=False)
    table = robot.window.play.table
    widget = getattr(table.piles, pile)
    robot.drag(widget, widget.face.center() + QPoint(20, 0))
    assert not robot.table.deal.moves and widget.face == widget.home
    robot.drag(widget, QPoint(0, table.places.hand.center().y()))
    assert str(robot.table.deal.moves[0]) == move
    assert robot.table.layout.groups[0] == (robot.table.hand.drawn,)


@pytest.mark.parametrize(
    ("moves", "reason"), [([], "Draw a card first."), (["pile"], "K♣ was just taken")]
)
def test_a_refused_drop_slides_back_and_says_why(launch, moves, reason):
    robot = launch(deal := played(rigged(), *moves), speed="fast")
    robot.settle()
    card = robot.card(Card.parse("KC" if moves else "8H"))
    home, table = card.face, robot.window.play.table
    robot.drag(card, table.places.pile.center())
    assert card.gliding and table.note.isVisible() and table.note.text().startswith(reason)
    robot.settle()
    assert (card.face, robot.table.deal) == (home, deal)


def test_select_and_press_discard(launch):
    robot = launch(played(rigged(), "pile"))
    buttons = robot.window.play.buttons
    assert not buttons["drop"].isEnabled()
    robot.click(buttons["discard"])
    assert robot.window.play.table.note.text() == "Select one card first."
    robot.click(robot.card(Card.parse("8H")))
    robot.click(buttons["discard"])
    assert str(robot.table.deal.moves[1]) == "discard 8H"


def test_finish_and_declare_appear_only_with_a_win_and_discard_stops_glowing(launch):
    robot = launch(rigged(stock="QS"))
    page = robot.window.play

    def shown():
        glows = page.buttons["discard"].property("kind") == "main"
        return page.table.piles.finish.isVisible(), page.buttons["declare"].isVisible(), glows

    assert shown() == (False, False, True)
    play(robot, "stock")
    assert shown() == (True, True, False)
    cards = page.table.hand.in_order()
    assert [str(c.card) for c in cards if "Win" in [mark.text for mark in c.marks]] == ["8H"]
    play(robot, "declare 4H")
    assert "cannot be declared without 4♥" in page.table.note.text()
    robot.click(robot.card(Card.parse("8H")))
    robot.click(page.buttons["declare"])
    assert str(robot.table.deal.moves[-1]) == "declare 8H" and shown()[:2] == (False, False)


@pytest.mark.parametrize(
    ("answer", "moves"),
    [("Cancel", []), ("Discard anyway", ["discard 8H"]), ("Declare with 8♥", ["declare 8H"])],
)
def test_discarding_with_a_win_in_hand_asks_first(launch, answer, moves):
    robot = launch(played(rigged(stock="QS"), "stock"))
    play(robot, "discard 8H")
    robot.answer(answer)
    assert [str(move) for move in robot.table.deal.moves[1:]] == moves


@pytest.mark.parametrize("asks", [True, False])
def test_throwing_a_wild_asks_first_if_set(launch, asks):
    robot = launch(played(rigged(), "pile"), ask_before_wild=asks)
    assert robot.card(Card.parse("7D")).wild and not robot.card(Card.parse("8H")).wild
    robot.play(Move.parse("discard 7D"))
    assert (robot.question() is not None, robot.table.view.has_drawn) == (asks, asks)


def test_a_question_goes_with_its_deal(launch):
    robot = launch(rigged())
    play(robot, "drop")
    robot.table.new_deal()
    pause(0)
    assert robot.question() is None and robot.table.deal.outcome is None


def test_the_side_panel_follows_the_deal(launch):
    robot = launch(played(rigged(stock="2H QS"), "stock", "discard 2H", "pile", "discard KH"))
    panel = robot.window.play.panel
    assert [line.text()[0] for line in panel.conditions] == ["✓", "✓", "○"]
    assert (panel.penalty.text(), panel.wild.text()) == ("8", "Wild: every 7, and the jokers")
    assert panel.seen.known.model().index(0).data() == "2♥"
    assert (panel.seen.pile.model().rowCount(), panel.seen.moves.model().rowCount()) == (2, 4)
    play(robot, "stock")
    assert [line.text()[0] for line in panel.conditions] == ["✓", "✓", "✓"]


def test_the_introduction_shows_once_and_blocks_nothing(launch):
    robot = launch(rigged(), introduced=False)
    intro = robot.window.play.intro
    robot.click(intro.next)
    robot.click(intro.next)
    play(robot, "stock")
    assert robot.table.view.has_drawn and robot.game.settings.introduced
    assert robot.window.play.intro is None


def test_long_lists_show_their_newest_items(launch):
    robot = launch(run_down(rigged(FAR, NEARLY), 10))
    panel = robot.window.play.panel
    for size in ((1280, 500), (1024, 440)):
        robot.window.resize(*size)
        pause(20)
        for bar in (panel.seen.moves.verticalScrollBar(), panel.seen.pile.verticalScrollBar()):
            assert bar.value() == bar.maximum() > 0


def test_a_move_just_after_a_change_of_language_finds_no_half_deleted_page(launch):
    robot = launch(rigged())
    old_menus = robot.window.menuBar()
    robot.window.commands["language=zh_CN"].trigger()
    while robot.window.menuBar() is old_menus:
        QApplication.processEvents()
    QApplication.sendPostedEvents(old_menus, QEvent.Type.DeferredDelete)
    robot.table.play(Move.parse("stock"))
    assert len(robot.window.play.table.hand.in_order()) == 14


@pytest.mark.parametrize(("move", "won"), [("declare 8H", [True]), ("drop", [False])])
@pytest.mark.parametrize("animated", [True, False])
def test_a_win_and_a_loss_each_have_their_moment_unless_animation_is_off(
    launch, move, won, animated
):
    deal = played(rigged(stock="QS"), *["stock"] * (move != "drop"), move)
    robot = launch(deal, speed="fast" if animated else "off")
    result(robot)
    assert [one.won for one in robot.window.findChildren(Flourish)] == won * animated
    wait_until(lambda: not robot.window.findChildren(Flourish), "the moment to pass")


def test_each_thing_that_happens_has_its_sound_at_the_volume_set(launch, monkeypatch):
    robot, heard = launch(rigged(NEARLY.replace("JS", "KD")), mute=False, volume="low"), []
    monkeypatch.setattr(robot.game.speaker, "play", lambda *sound: heard.append(sound))
    robot.table.practise(rigged(NEARLY.replace("JS", "AH"), stock="JS 2D QS"))
    play(robot, "discard 8H", "stock", "discard AH", "stock", "declare 8H")
    names = " ".join(sound.name.lower() for sound, _ in heard)
    assert names == "shuffle refusal draw meld discard draw discard draw discard win"
    assert {volume for _, volume in heard} == {0.25}
    robot.table.practise(rigged())
    robot.table.play(Move.parse("drop"))
    assert heard[-1][0].name == "LOSS"
    heard.clear()
    robot.window.commands["mute"].trigger()
    robot.table.new_deal()
    assert not heard


@pytest.mark.parametrize("indicator", ["4C", "5C", "6C", "9C", "JC", "JK"])
def test_the_introduction_tells_of_points_and_never_uses_a_wild_as_an_example(launch, indicator):
    robot = launch(rigged(indicator=indicator), introduced=False)
    intro, texts = robot.window.play.intro, []
    intro.present()
    while robot.window.play.intro:
        texts.append(intro._text.text())
        intro.next.click()
    examples = parse_cards(" ".join(re.findall(r"\w+[♠♥♦♣]", texts[0])))
    assert len(examples) == 6 and not any(c.is_wild(robot.table.deal.wild) for c in examples)
    assert all(word in texts[-1] for word in ("80 points", "Drop", "F1"))


def test_no_card_covers_the_introduction(launch):
    robot = launch(rigged(), introduced=False)
    intro = robot.window.play.intro
    robot.table.practise(played(rigged(open_card="2H"), "pile"))
    for _ in range(4):
        box = intro._bubble.geometry()
        points = [box.center() + QPoint(x, y) for x in range(-200, 200, 20) for y in (-30, 0, 30)]
        under = {robot.window.play.childAt(point) for point in points}
        assert all(one is intro._bubble or intro._bubble.isAncestorOf(one) for one in under)
        intro.next.click()


@pytest.mark.parametrize("winner", [0, 1])
def test_the_result_names_the_winner_under_any_rules(launch, winner):
    hands = (NEARLY, FAR) if winner == 0 else (FAR, NEARLY)
    deal = Deal.from_pack(rigged(*hands, stock="QS").pack, Rules(first_drop=25))
    deal = played(deal, *["pile", "discard KH"][: 2 * winner], "stock", "declare 8H")
    window = launch().window
    sheet = ResultSheet(window, False, window.commands)
    sheet.present(deal, "")
    said = [label.text() for label in sheet.findChildren(QLabel)]
    assert sheet.headline.text() == ("You win 80 points", "You lose 80 points")[winner]
    assert ("Your hand: declared", "The computer's hand: declared")[winner] in said
    assert ("The computer's penalty", "Your penalty")[winner] in sheet.explanation.text()
