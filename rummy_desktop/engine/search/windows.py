# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True
"""The search's tables. A *window* is the mask of a meld of 3 to 5 cards."""

from collections.abc import Iterable
from itertools import combinations

from ..cards import FACES, JOKER, Rank, Suit


def _mask(cards: Iterable[int]) -> int:
    return sum([pow(2, card) for card in cards])


def _runs(size: int) -> list[list[int]]:
    """By suit, from the low ace up to the high one."""
    return [
        [16 * suit + (low + step) % 13 + 1 for step in range(size)]
        for suit in Suit
        for low in range(15 - size)
    ]


def _sets(size: int) -> list[list[int]]:
    return [
        [16 * suit + rank for suit in suits] for rank in Rank for suits in combinations(Suit, size)
    ]


def _needed(cards: list[int]) -> list[int]:
    """Without one of these cards, a shorter window melds as much with fewer wilds."""
    if len(cards) == 3:
        return []
    return cards if cards[0] & 15 == cards[1] & 15 else [cards[0], cards[len(cards) - 1]]


def _through(card: int) -> list[int]:
    found = [index for index, cards in enumerate(_ALL) if card in cards]
    return found + [-1] * (MOST_THROUGH - len(found))


def short_runs() -> list[int]:
    """Every run of three cards."""
    return [WINDOW[index] for index in range(SHORT_RUNS)]


# The windows in order: runs of 3, of 4 and of 5, then sets of 3 and of 4. Each count includes
# the kinds before it.
_ALL = _runs(3) + _runs(4) + _runs(5) + _sets(3) + _sets(4)
SHORT_RUNS = len(_runs(3))
RUNS = SHORT_RUNS + len(_runs(4)) + len(_runs(5))
SHORT_SETS = RUNS + len(_sets(3))
WINDOWS = len(_ALL)
SHORT_RUNS_A_SUIT = SHORT_RUNS // len(Suit)

WINDOW = [_mask(cards) for cards in _ALL]
SIZE = [len(cards) for cards in _ALL]
NEEDED = [_mask(_needed(cards)) for cards in _ALL]
MOST_THROUGH = 17  # a card is in 16 windows at most, and -1 ends its list
THROUGH = [_through(card) for card in range(64)]

BIT = [_mask([card]) for card in range(64)]
CARDS = _mask(FACES)
PRINTED_JOKER = int(JOKER)
# By rank, where 14 is the ace again: a search from 14 down meets the dearest cards first.
HIGH_ACE = 14
RANK = [_mask([16 * suit + rank for suit in Suit]) for rank in [0, *Rank, Rank.ACE]]
POINTS = [0, *[rank.points for rank in Rank], 0, 0]  # by a card's low four bits
