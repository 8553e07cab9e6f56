"""Random clicks, drags, keys, resizes and new deals, most of them in mid-animation."""

import os
import random
from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from rummy_desktop.engine import Deal, Seat
from rummy_desktop.engine.cards import FACES
from rummy_desktop.engine.formats import FORMATS
from rummy_desktop.opponent import make_player
from rummy_desktop.play.matches import MatchChoice
from rummy_desktop.tools.robot import pause
from rummy_desktop.widgets.table.card import CardWidget

ACTIONS = int(os.environ.get("RUMMY_MONKEY", "1200"))
KEYS = "S O D D W A U R G H Left Right Right Up Down Space Return Escape Tab"


def check(robot):
    game, table = robot.game, robot.window.play.table
    deal, hand = game.table.deal, game.table.layout
    cards = [*sum(deal.hands, ()), *deal.stock, *deal.pile, deal.indicator]
    assert Counter(cards) == Counter(FACES * 2)
    if game.table.skipping:
        return
    assert game.model.view == game.table.saved.view(Seat.PERSON)
    assert sorted(held.card for held in hand.held) == sorted(deal.hands[0])
    assert all(hand.groups) and game.table.saved.groups == hand.cards
    assert [card.card for card in table.hand.in_order()] == [held.card for held in hand.held]
    shown = sum(not card.isHidden() for card in table.findChildren(CardWidget))
    theirs = table.seats.drawn.isVisible() if table.places.club else len(deal.hands[1])
    assert shown == len(hand.held) + theirs + 1 + bool(deal.stock) + bool(deal.pile)
    assert not deal.pile or table.piles.pile.card == deal.pile[-1]


def check_at_rest(robot):
    robot.release(QPoint())
    robot.settle()
    table, model = robot.window.play.table, robot.game.model
    homes = table.places.hand_cards([len(group) for group in robot.table.layout.groups])
    for held, home in zip(
        robot.table.layout.held, (box for row in homes for box in row), strict=True
    ):
        lift = table.places.lift * (held in model.selected())
        assert table.hand.widgets[held].face == home.translated(0, -lift)
    assert (table.piles.stock.face, table.piles.pile.face) == (
        table.places.stock,
        table.places.pile,
    )


@pytest.mark.parametrize("club", [False, True])
def test_no_card_is_ever_lost_or_doubled(launch, monkeypatch, club):
    rng = random.Random(1)
    monkeypatch.setattr("rummy_desktop.play.table.random_number", lambda: rng.randrange(10**9))
    monkeypatch.setattr("rummy_desktop.models.game.COMPUTER_PAUSE_MS", 40)
    robot = launch(Deal.numbered(0), speed="fast")
    window, game, moves = robot.window, robot.game, []
    game.model.happened.connect(lambda step, _: moves.append(step))

    def spot():
        table = window.play.table
        cards = [rng.choice(table.hand.in_order() or [table])] * 3 + [
            table.piles.stock,
            table.piles.pile,
        ]
        cards.append(rng.choice(table.hand.labels or [table]))
        targets = [robot.grip(w) for w in (*cards, rng.choice([*window.play.buttons.values()]))]
        anywhere = QPoint(rng.randrange(table.width()), rng.randrange(40, window.height()))
        return rng.choice([*targets, anywhere])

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
        held = rng.choice(
            [Qt.KeyboardModifier.NoModifier] * 5 + [Qt.KeyboardModifier.ShiftModifier]
        )
        QTest.keyClick(
            window.windowHandle(), getattr(Qt.Key, f"Key_{rng.choice(KEYS.split())}"), held
        )

    def good_move():
        if game.table.view.to_move:
            game.table.play(make_player("mindist").choose(game.table.view))

    def setting():
        names = [
            "four_colour",
            "auto_arrange",
            "tutor",
            "high_contrast",
            "language=en",
            "language=zh_CN",
        ]
        window.commands[rng.choice([*names, "speed=off", "speed=fast", "speed=fast"])].trigger()

    def match():
        table = rng.choice(list(FORMATS)), rng.randint(2, 6), "casual", rng.random() < 0.3
        game.matches.start(MatchChoice(*table, rng.choice([None, 7])))

    def carry_on():
        window.commands[rng.choice(["next", "next", "skip", "rematch", "resume"])].trigger()

    if club:
        monkeypatch.setattr(
            "rummy_desktop.play.matches.random_number", lambda: rng.randrange(10**9)
        )
        monkeypatch.setattr("rummy_desktop.play.opponents.FIRST_MOVE_MS", 40)
        match()
    acts = {
        match: 0.8 * club,
        carry_on: 5 * club,
        click: 30,
        drag: 25,
        key: 25,
        good_move: 10,
        lambda: drag(let_go=False): 4,
        lambda: robot.release(spot()): 2,
        lambda: window.resize(rng.randrange(834, 1500), rng.randrange(410, 900)): 2,
        game.table.new_deal: 0.4,
        setting: 0.6,
        lambda: window.commands[rng.choice(["undo", "undo", "redo", "take_back"])].trigger(): 3,
    }
    for count in range(ACTIONS):
        rng.choices(list(acts), list(acts.values()))[0]()
        pause(rng.choice([0, 0, 0, 5]))
        while box := robot.question():
            rng.choice(box.buttons()).click()
        for dialog in window.findChildren(QDialog):
            dialog.reject()
        window.show_table()
        check(robot)
        if count % 100 == 99:
            check_at_rest(robot)
        if game.table.deal.outcome and rng.random() < 0.1 and not club:
            game.table.new_deal()
    assert len(moves) > ACTIONS / 20
