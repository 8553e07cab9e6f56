"""What a group of cards is, taken by itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from .cards import JOKER, Card, Rank


class MeldKind(StrEnum):
    PURE_SEQUENCE = "pure sequence"
    IMPURE_SEQUENCE = "impure sequence"
    SET = "set"


@dataclass(frozen=True, slots=True)
class Meld:
    kind: MeldKind
    cards: tuple[Card, ...]


def meld_kind(cards: Sequence[Card], wild: Rank) -> MeldKind | None:
    """The best meld that these cards make, in any order, or None."""
    plain = [card for card in cards if not card.is_wild(wild)]
    if not plain or not 3 <= len(cards) <= 13:
        return None
    if JOKER not in cards and _fits_run(cards, len(cards)):
        return MeldKind.PURE_SEQUENCE
    if _fits_run(plain, len(cards)):
        return MeldKind.IMPURE_SEQUENCE
    if len(cards) <= 4 and len({card.rank for card in plain}) == 1 and _distinct(plain):
        return MeldKind.SET
    return None


def are_neighbours(card: Card, other: Card, wild: Rank) -> bool:
    """Whether two plain cards could share a meld of three."""
    if card == other or card.is_wild(wild) or other.is_wild(wild):
        return False
    gap = abs(card - other)
    return gap % 16 == 0 or (
        card >> 4 == other >> 4 and (gap <= 2 or (gap >= 11 and min(card, other) & 15 == Rank.ACE))
    )


def lay_out(cards: Sequence[Card], wild: Rank) -> tuple[Card, ...]:
    """The cards in reading order: a sequence from low to high, each wild where it stands in."""
    kind = meld_kind(cards, wild)
    if kind is MeldKind.PURE_SEQUENCE:
        return low_to_high(cards)
    plain = [card for card in cards if not card.is_wild(wild)]
    wilds = [card for card in cards if card.is_wild(wild)]
    places = _places(plain)
    if kind is not MeldKind.IMPURE_SEQUENCE:
        return (*(card for _, card in places), *wilds)
    at = dict(places)
    low = min(places[0][0], 15 - len(cards))
    span = range(low, low + len(cards))
    for card in list(wilds):  # one that fits as itself takes its own place
        if card.suit is plain[0].suit and card & 15 in span and card & 15 not in at:
            at[card & 15] = card
            wilds.remove(card)
    return tuple(at.get(place) or wilds.pop() for place in span)


def low_to_high(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The cards go in order of rank, with an ace at whichever end is nearer the rest."""
    return tuple(card for _, card in _places(cards))


def _distinct(cards: Sequence[Card]) -> bool:
    return len(set(cards)) == len(cards)


def _places(cards: Sequence[Card]) -> list[tuple[int, Card]]:
    """Each card by its place in a run, where a high ace is 14."""
    low = sorted((card & 15, card) for card in cards)
    high = sorted((14 if place == 1 else place, card) for place, card in low)
    return high if low and high[-1][0] - high[0][0] < low[-1][0] - low[0][0] else low


def _fits_run(cards: Sequence[Card], length: int) -> bool:
    places = _places(cards)
    one_suit = len({card.suit for card in cards}) == 1
    return one_suit and _distinct(cards) and places[-1][0] - places[0][0] < length
