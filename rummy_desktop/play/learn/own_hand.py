"""A hand from a game at home, as the player types or picks it."""

from collections import Counter
from typing import NamedTuple

from ...engine.cards import Card, parse_cards
from ...engine.deal import Deal
from ...engine.message import Message, RummyError
from ...engine.rules import HAND_SIZE
from ...engine.seats import Seat
from ...engine.view import View

COPIES = 2  # of each card in the pack


class OwnHand(NamedTuple):
    """What has been filled in so far."""

    hand: str = ""
    indicator: str = ""
    open_card: str = ""
    first_turn: bool = True
    drawn: bool = False


def set_up(hand: str, indicator: str, open_card: str, first_turn: bool) -> View:
    """Raises `RummyError`, naming what is wrong. After the draw, the open pile may be empty."""
    cards, shown, pile = map(parse_cards, (hand, indicator, open_card))
    if len(cards) not in (HAND_SIZE, HAND_SIZE + 1):
        raise RummyError(
            Message("A hand has 13 cards, or 14 after drawing, not {count}.", count=len(cards))
        )
    if len(shown) != 1:
        raise RummyError(Message("Give one card as the indicator: the one that sets the wilds."))
    if len(pile) > 1 or (not pile and len(cards) == HAND_SIZE):
        raise RummyError(Message("Give one open card: the top of the open pile."))
    return Deal.set_up([cards], shown[0], pile, turns=0 if first_turn else 1).view(Seat.PERSON)


def picked(cards: tuple[Card, ...], card: Card, elsewhere: Counter[Card]) -> tuple[Card, ...]:
    """A pick adds the card while there is room for it, and otherwise takes it out."""
    if cards.count(card) + elsewhere[card] < COPIES and len(cards) <= HAND_SIZE:
        return (*cards, card)
    return tuple(one for one in cards if one != card)
