"""Cards, ranks and suits, and their written form."""

import reprlib
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from numbers import Integral

from .message import Message, RummyError, require
from .notation import RANK_NAMES, Unreadable, card_names, rank_name

_AS_TYPED = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).upper().translate(_AS_TYPED).strip()


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @classmethod
    def parse(cls, text: str) -> "Rank":
        require(text, str, 'a rank is read from text such as "7"')
        name = rank_name(text)
        if name is None:
            raise RummyError(
                Message("{text} is not a rank. Use A, 2 to 10, J, Q or K.", text=reprlib.repr(text))
            )
        return cls(RANK_NAMES.index(name) + 1)

    @property
    def points(self) -> int:
        return 10 if self is Rank.ACE else min(self.value, 10)

    def __str__(self) -> str:
        return RANK_NAMES[self - 1]


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    CLUBS = 2
    DIAMONDS = 3

    @property
    def symbol(self) -> str:
        return "♠♥♣♦"[self]


# Many times faster than calling the enums
_RANKS = {int(rank): rank for rank in Rank}
_SUITS = {int(suit): suit for suit in Suit}


class Card(int):
    """One face of the pack. Twins are equal.

    The number is the card's bit in the hand search's masks: 16 × suit + rank, or 63 for the joker.
    """

    __slots__ = ()

    @classmethod
    def of(cls, rank: Rank, suit: Suit) -> "Card":
        return cls(16 * suit + rank)

    @classmethod
    def parse(cls, text: str) -> "Card":
        require(text, str, 'a card is read from text such as "10H"')
        card = _BY_NAME.get(_tidy(text).replace("T", "10"))
        if card is None:
            raise _not_a_card(text)
        return card

    @property
    def rank(self) -> Rank | None:
        """The printed joker has none."""
        return None if self == JOKER else _RANKS[self & 15]

    @property
    def suit(self) -> Suit | None:
        """The printed joker has none."""
        return None if self == JOKER else _SUITS[self >> 4]

    @property
    def symbol(self) -> str:
        """The card as players read it: 10♥."""
        return "JK" if self.suit is None else f"{self.rank}{self.suit.symbol}"

    def is_wild(self, wild: Rank) -> bool:
        return self == JOKER or self & 15 == wild

    def points(self, wild: Rank) -> int:
        return 0 if self.is_wild(wild) else _RANKS[self & 15].points

    def __str__(self) -> str:
        return "JK" if self.suit is None else f"{self.rank}{self.suit.name[0]}"

    __repr__ = __str__


JOKER = Card(63)
FACES = (*(Card.of(rank, suit) for suit in Suit for rank in Rank), JOKER)
_BY_NAME = {str(card): card for card in FACES}


def _not_a_card(text: str) -> RummyError:
    return RummyError(
        Message(
            "{text} is not a card. Write a rank and a suit, like 10H or QS, or JK.",
            text=reprlib.repr(text),
        )
    )


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards as people type them. A piece with no reading, or with two, is refused by name."""
    require(text, str, 'cards are read from text such as "AS 10H"')
    names = text.split()
    # Saved packs are in the game's own names, and need no more than looking up.
    if not all(name in _BY_NAME for name in names):
        try:
            names = card_names(text)
        except Unreadable as error:
            raise _not_a_card(str(error)) from None
    return tuple(_BY_NAME[name] for name in names)


def parse_wild(text: str) -> Rank:
    """The wild rank, given as itself or as the indicator card."""
    with suppress(RummyError):
        if len(cards := parse_cards(text)) == 1:
            return wild_rank(cards[0])
    return Rank.parse(text)


def checked_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Raises `ValueError` unless they are cards."""
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise ValueError(f"cards come from parse_cards, not {reprlib.repr(cards)}")
    checked = tuple(cards)
    for card in checked:
        if not isinstance(card, Integral) or card not in FACES:
            raise ValueError(f"cards come from parse_cards, and {reprlib.repr(card)} is not one")
    return tuple(map(Card, checked))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The cards less one copy of `card`."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def masks_of(cards: Iterable[Card]) -> tuple[int, int]:
    """The cards held at least once, and those held twice."""
    once = twice = 0
    for card in cards:
        twice |= once & 1 << card
        once |= 1 << card
    return once, twice


def cards_in(mask: int) -> tuple[Card, ...]:
    return tuple([card for card in FACES if mask >> card & 1]) if mask else ()


def wild_rank(indicator: Card) -> Rank:
    return indicator.rank or Rank.ACE
