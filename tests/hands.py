"""Laying a hand out in the window, and handling it as people do."""

import math
import random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from rummy_desktop.engine import Card, parse_cards
from rummy_desktop.engine.cards import write_cards

START = "4H 5H 6H | 2C 3C 4C | 9S 10S 7D | JD JC JS | 8H"


def groups(robot):
    return " | ".join(map(write_cards, robot.table.layout.cards))


def grouped(robot, text=START):
    robot.table.hand.lay(robot.table.layout.regrouped(tuple(map(parse_cards, text.split("|")))))
    robot.game.show_layout()
    return robot


def card(robot, name):
    return robot.card(Card.parse(name))


def press(robot, *keys, held=Qt.KeyboardModifier.NoModifier):
    for key in keys:
        QTest.keyClick(robot.window.windowHandle(), getattr(Qt.Key, f"Key_{key}"), held)


def fast(start, end):
    """The button is up before the pointer's last move is reported."""
    return [start + (end - start) * 0.55]


def slow(start, end):
    return [start + (end - start) * step / 40 for step in range(1, 41)]


def overshooting(start, end):
    far = end + (end - start) * 0.35 + QPoint(0, -45)
    return [*slow(start, far)[4::5], *slow(far, end)[4::5]]


def trembling(start, end):
    rng = random.Random(start.x() + end.x())
    return [
        point + QPoint(rng.randint(-5, 5), rng.randint(-5, 5) - round(30 * math.sin(at / 13)))
        for at, point in enumerate(slow(start, end))
    ][::2]


PATHS = [fast, slow, overshooting, trembling]


def carry(robot, widget, to, path=slow, let_go=True):
    """`to` is a point on the table."""
    start, end = robot.grip(widget), robot.on_window(to)
    robot.press(start)
    for point in path(start, end):
        robot.move(point)
    if let_go:
        robot.release(end)
    return end
