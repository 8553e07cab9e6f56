"""The game's things in the player's words."""

from ..engine.cards import Card, Rank, Suit
from ..engine.events import Event, Happened
from ..engine.grouping import Verdict
from ..engine.hand import Scoring
from ..engine.melds import MeldKind
from ..engine.seats import Seat
from ..engine.view import View
from ..storage.saved_deal import Result
from .language import tr


def level_name(level: str) -> str:
    return {
        "beginner": tr("Beginner"),
        "casual": tr("Casual"),
        "strong": tr("Strong"),
        "expert": tr("Expert"),
    }.get(level, level)


def result_name(result: str) -> str:
    names: dict[str, str] = {
        Result.WON: tr("Won"),
        Result.LOST: tr("Lost"),
        Result.DROPPED: tr("Dropped"),
        Result.VOID: tr("Void"),
        Result.UNFINISHED: tr("Unfinished"),
    }
    return names.get(result, result)


def spoken(card: Card) -> str:
    """The card for a screen reader."""
    if card.rank is None or card.suit is None:
        return tr("Joker")
    named = {
        Rank.ACE: tr("ace"),
        Rank.JACK: tr("jack"),
        Rank.QUEEN: tr("queen"),
        Rank.KING: tr("king"),
    }
    suits = {
        Suit.SPADES: tr("spades"),
        Suit.HEARTS: tr("hearts"),
        Suit.CLUBS: tr("clubs"),
        Suit.DIAMONDS: tr("diamonds"),
    }
    return tr("{rank} of {suit}", rank=named.get(card.rank, card.rank), suit=suits[card.suit])


def kind_name(kind: MeldKind) -> str:
    return {
        MeldKind.PURE_SEQUENCE: tr("Pure sequence"),
        MeldKind.IMPURE_SEQUENCE: tr("Sequence"),
        MeldKind.SET: tr("Set"),
    }[kind]


def verdict_name(verdict: Verdict) -> str:
    if verdict.kind:
        return kind_name(verdict.kind)
    return tr("{points} points", points=verdict.points) if verdict.points else tr("Wilds")


def verdict_lack(verdict: Verdict) -> str:
    if verdict.short_of is Scoring.ONE_PURE_SEQUENCE:
        return tr("needs a pure sequence")
    return tr("needs a 2nd sequence") if verdict.short_of else ""


def event_text(event: Event, aloud: bool = False) -> str:
    card = spoken(event.card) if aloud else event.card
    if event.seat == Seat.PERSON:
        texts = {
            Happened.DREW: tr("You drew from the stock"),
            Happened.TOOK: tr("You took {card}", card=card),
            Happened.DISCARDED: tr("You discarded {card}", card=card),
            Happened.DECLARED: tr("You declared with {card}", card=card),
            Happened.DROPPED: tr("You dropped"),
        }
    else:
        texts = {
            Happened.DREW: tr("Computer drew from the stock"),
            Happened.TOOK: tr("Computer took {card}", card=card),
            Happened.DISCARDED: tr("Computer discarded {card}", card=card),
            Happened.DECLARED: tr("Computer declared with {card}", card=card),
            Happened.DROPPED: tr("Computer dropped"),
        }
    return texts[event.kind]


def prompt(view: View) -> str:
    if view.over:
        return tr("The deal is over")
    if not view.to_move:
        return tr("The computer's turn. You can sort your cards meanwhile")
    if not view.has_drawn:
        if view.stock_size == 1:
            return tr("Your turn: draw. One card is left, and after it the deal is void")
        return tr("Your turn: draw from the stock or the open pile")
    if view.winning_cards():
        return tr("You can win! Drag a card marked “Win” to Finish, or press Declare")
    if not view.stock_size:
        return tr("Your turn: the stock is empty, so your discard makes the deal void")
    return tr("Your turn: drag a card to the open pile, or select it and press Discard")


def signed(points: float, digits: int = 0) -> str:
    """With a true minus sign, and none on zero."""
    if not round(points, digits):
        return f"{0:.{digits}f}"
    return f"{points:+.{digits}f}".replace("-", "−")
