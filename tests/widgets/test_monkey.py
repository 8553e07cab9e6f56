"""Random clicks, drags, keys, resizes and new deals, most of them in mid-animation."""

import os
import random
from collections import Counter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from rummy_desktop.engine import Deal, Seat
from rummy_desktop.engine.cards import FACES
from rummy_desktop.opponent import make_player
from rummy_desktop.tools.robot import pause
from rummy_desktop.widgets.card import CardWidget

ACTIONS = int(os.environ.get("RUMMY_MONKEY", "1200"))
KEYS = "S O D D W A U R G H Left Right Right Up Down Space Return Escape Tab"


def check(robot):
    game, table = robot.game, robot.window.play.table
    deal, hand = game.deal, game.table.hand
    cards = [*deal.hands[0], *deal.hands[1], *deal.stock, *deal.pile, deal.indicator]
    assert Counter(cards) == Counter(FACES * 2)
    assert game.view == deal.view(Seat.PERSON)
    assert sorted(held.card for held in hand.held) == sorted(deal.hands[0])
    assert all(hand.layout) and game.saved.groups == hand.groups
    assert [card.card for card in table.hand.in_order()] == [held.card for held in hand.held]
    shown = sum(not card.isHidden() for card in table.findChildren(CardWidget))
    assert shown == len(hand.held) + len(deal.hands[1]) + 1 + bool(deal.stock) + bool(deal.pile)
    assert not deal.pile or table.piles.pile.card == deal.pile[-1]


def check_at_rest(robot):
    robot.release(QPoint())
    robot.settle()
    table, model = robot.window.play.table, robot.game.table
    homes = table.spots.hand_cards([len(group) for group in model.hand.layout])
    for held, home in zip(model.hand.held, (box for row in homes for box in row), strict=True):
        lift = table.spots.lift * (held in model.selected())
        assert table.hand.widgets[held].face == home.translated(0, -lift)
    assert (table.piles.stock.face, table.piles.pile.face) == (table.spots.stock, table.spots.pile)


def test_no_card_is_ever_lost_or_doubled(launch, monkeypatch):
    dice = random.Random(1)
    monkeypatch.setattr("rummy_desktop.models.game.random_number", lambda: dice.randrange(10**9))
    monkeypatch.setattr("rummy_desktop.models.game.COMPUTER_PAUSE_MS", 40)
    robot = launch(Deal.numbered(0), speed="fast")
    window, game, moves = robot.window, robot.game, []
    game.table.moving.connect(lambda step, _: moves.append(step))

    def spot():
        table = window.play.table
        cards = [dice.choice(table.hand.in_order())] * 3 + [table.piles.stock, table.piles.pile]
        targets = [robot.grip(w) for w in (*cards, dice.choice([*window.play.buttons.values()]))]
        anywhere = QPoint(dice.randrange(table.width()), dice.randrange(40, window.height()))
        return dice.choice([*targets, anywhere])

    def click():
        robot.press(point := spot())
        robot.release(point)

    def drag(let_go=True):
        robot.press(spot())
        robot.move(spot())
        robot.move(end := spot())
        if let_go:
            robot.release(end)

    def key():
        held = dice.choice(
            [Qt.KeyboardModifier.NoModifier] * 5 + [Qt.KeyboardModifier.ShiftModifier]
        )
        QTest.keyClick(
            window.windowHandle(), getattr(Qt.Key, f"Key_{dice.choice(KEYS.split())}"), held
        )

    def good_move():
        if game.view.to_move:
            game.play(make_player("mindist").choose(game.view))

    def setting():
        names = ["four_colour", "auto_arrange", "tutor", "language=en", "language=zh_CN"]
        window.commands[dice.choice([*names, "speed=off", "speed=fast", "speed=fast"])].trigger()

    acts = {
        click: 30,
        drag: 25,
        key: 25,
        good_move: 10,
        lambda: drag(let_go=False): 4,
        lambda: robot.release(spot()): 2,
        lambda: window.resize(dice.randrange(1024, 1500), dice.randrange(640, 900)): 2,
        game.new_deal: 0.4,
        setting: 0.6,
    }
    for count in range(ACTIONS):
        dice.choices(list(acts), list(acts.values()))[0]()
        pause(dice.choice([0, 0, 0, 5]))
        while box := robot.question():
            dice.choice(box.buttons()).click()
        for dialog in window.findChildren(QDialog):
            dialog.reject()
        window.close_review()
        check(robot)
        if count % 100 == 99:
            check_at_rest(robot)
        if game.deal.outcome and dice.random() < 0.1:
            game.new_deal()
    assert len(moves) > ACTIONS / 20
