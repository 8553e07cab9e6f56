"""What the table tells a person about their hand, and keeps from one who judges their own."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.cards import Card, Rank
from ..engine.deal import Deal
from ..engine.grouping import Groups, points_shown
from ..engine.hand import Scoring, arrange, penalty_points, sequences_held
from ..engine.message import Message
from ..engine.outcome import Ending
from ..engine.seats import Status
from ..engine.view import View


def is_unaided(view: View) -> bool:
    return view.rules.wrong_show


def aided(view: View) -> View:
    """The view for a review or a drill, which hides nothing about the hand."""
    return replace(view, rules=replace(view.rules, wrong_show=False))


def marked_wins(view: View) -> tuple[Card, ...]:
    return () if is_unaided(view) else view.winning_cards()


def offers_declare(view: View) -> bool:
    return bool(view.discards() if is_unaided(view) else view.winning_cards())


def shows_hand(deal: Deal, seat: int) -> bool:
    """Whether a match's result turns a hand up. One that was dropped is set aside unseen."""
    status, declared = (
        deal.seats[seat].status,
        deal.outcome and deal.outcome.ending is Ending.DECLARED,
    )
    return status is Status.SHOWED_WRONG or (status is Status.PLAYING and bool(declared))


def what_was_missing(hand: tuple[Card, ...], wild: Rank) -> Message:
    """Why a wrong show was no declaration."""
    held = sequences_held(hand, wild)
    if held is Scoring.NO_PURE_SEQUENCE:
        return Message("there is no pure sequence")
    if held is Scoring.ONE_PURE_SEQUENCE:
        return Message("there is no second sequence")
    return Message("{cards} could not be melded", cards=arrange(hand, wild).loose)


class Penalty(NamedTuple):
    """What a declaration would cost the person now, and why the hand may seem to say otherwise."""

    price: int
    full_price: int  # more than `price` only before a first draw, when a loser pays half
    points: int  # of the cheapest grouping, uncapped
    as_laid: int | None  # what the groups show, if that comes to another penalty


def penalty_now(view: View, groups: Groups) -> Penalty:
    points, rules = penalty_points(view.hand, view.wild), view.rules
    shown = points_shown(groups, view.wild)
    return Penalty(
        rules.losers_price(points, view.seats[view.seat].draws > 0),
        rules.losers_price(points, has_drawn=True),
        points,
        None if min(shown, rules.cap) == min(points, rules.cap) else shown,
    )


def is_in_play(view: View) -> bool:
    """Whether the person holds a hand that can still win or lose."""
    return not view.over and view.seats[view.seat].status is Status.PLAYING
