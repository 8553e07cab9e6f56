"""What the table tells a person about their hand, and keeps from one who judges their own."""

from dataclasses import replace

from ..engine.cards import Card, Rank
from ..engine.hand import Scoring, arrange, sequences_held
from ..engine.message import Message
from ..engine.view import View


def is_unaided(view: View) -> bool:
    return view.rules.wrong_show


def aided(view: View) -> View:
    """For a review or a drill, which hides nothing about the hand."""
    return replace(view, rules=replace(view.rules, wrong_show=False))


def marked_wins(view: View) -> tuple[Card, ...]:
    return () if is_unaided(view) else view.winning_cards()


def offers_declare(view: View) -> bool:
    return bool(view.discards() if is_unaided(view) else view.winning_cards())


def what_was_missing(hand: tuple[Card, ...], wild: Rank) -> Message:
    """From a wrong show."""
    held = sequences_held(hand, wild)
    if held is Scoring.NO_PURE_SEQUENCE:
        return Message("there is no pure sequence")
    if held is Scoring.ONE_PURE_SEQUENCE:
        return Message("there is no second sequence")
    return Message("{cards} could not be melded", cards=arrange(hand, wild).loose)
