"""Matches brought to a given point."""

from dataclasses import replace
from functools import cache

from packs import played

from rummy_desktop.engine import Match
from rummy_desktop.engine.outcome import Ending, Outcome
from rummy_desktop.opponent import make_player
from rummy_desktop.storage.saved_match import SavedMatch
from rummy_desktop.tools.robot import pause, wait_until


def mine_first(format, seats, own_judge=False):
    numbered = (Match.numbered(number, format, seats, own_judge) for number in range(99))
    return next(match for match in numbered if match.deal.turn == 0)


def ended(match, winner, *penalties):
    """As if the deal in play, or else the next, had ended so."""
    match = match.next_deal() if match.deal.outcome else match
    ending = Ending.VOID if winner is None else Ending.DECLARED
    return replace(match, deal=replace(match.deal, outcome=Outcome(ending, winner, penalties)))


def played_until(match, stop):
    player = make_player("mindist")
    while not stop(match) and match.winner is None:
        over = match.deal.outcome
        match = (
            match.next_deal() if over else match.play(player.choose(match.view(match.deal.turn)))
        )
    return match


def after_deals(match, count):
    return played_until(match, lambda one: len(one.deals) == count and one.deal.outcome)


def won_by(match, winner):
    """Everyone else drops, and the winner throws what they draw."""
    match = match.next_deal() if match.deal.outcome else match
    while not match.deal.outcome:
        mine = "stock", f"discard {match.deal.stock[0]}"
        match = played(match, *(mine if match.deal.turn == winner else ["drop"]))
    return match


@cache
def on_the_brink():
    """The person is to move on 100, with Peacock on 40 and Tiger on 60."""
    match = Match.numbered(1, "pool-101", 3)
    for winner in (1, 2, 1, 2, 1):
        match = won_by(match, winner)
    match = match.next_deal()
    while match.deal.turn:
        match = played(match, "stock", f"discard {match.deal.stock[0]}")
    return match


def just_out():
    """The person is out on 120, and the others are on 60 each."""
    return won_by(on_the_brink(), 2)


def seated(match, level="casual", **kept):
    return SavedMatch(match, (level,) * (match.rules.seats - 1), **kept)


def sit(robot, match, level="casual"):
    robot.table.resume(seated(match, level))
    pause(0)
    return robot


def result(robot):
    wait_until(lambda: robot.window.play.result, "the result")
    return robot.window.play.result
