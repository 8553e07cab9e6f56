# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True
"""A hand as the search sees it: the cards held at least once, and those held twice."""

import cython

if not cython.compiled:
    from .bits import count
    from .windows import BIT, CARDS, PRINTED_JOKER, RANK

COMPILED: bool = cython.compiled


class Holding:
    def __init__(self, wild: int, cards: bytes | None = None) -> None:
        """Raises `ValueError` unless `cards`, if given, are 13 or 14 from one pack."""
        if not 1 <= wild <= 13:
            raise ValueError(wild)
        self.set_wild(wild)
        self.hold(0, 0)
        if cards is not None:
            self.hold_cards(cards)

    def set_wild(self, wild: int) -> None:
        self.wild = wild
        self.wild_cards = RANK[wild] | BIT[PRINTED_JOKER]

    def hold_cards(self, cards: bytes) -> None:
        if not 13 <= len(cards) <= 14:
            raise ValueError(cards)
        once = twice = 0
        for card in cards:
            if card > PRINTED_JOKER or not CARDS & BIT[card] or twice & BIT[card]:
                raise ValueError(cards)
            twice |= once & BIT[card]
            once |= BIT[card]
        self.hold(once, twice)

    def hold(self, once: int, twice: int) -> None:
        self.once, self.twice = once, twice
        self.size = count(once) + count(twice)
        self.wilds = count(once & self.wild_cards) + count(twice & self.wild_cards)
