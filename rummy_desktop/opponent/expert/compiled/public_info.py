# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""What everyone at the table can see. With a player's own hand, it is all that the expert gets."""

import cython

if not cython.compiled:
    from ....engine.search.windows import BIT

SEATS = 6
REMEMBERED = 32  # turns of each player


class PublicInfo:
    """A pair of masks, `once` and `twice`, is a collection of cards."""

    def __init__(self) -> None:
        self.seats = self.cap = self.first_drop = self.later_drop = self.least_penalty = 0
        self.most_refills = self.full_stock = 0
        self.deal_show = self.locks_wilds = self.may_drop = False
        self.wild = self.indicator = self.stock = self.refills = self.turn = 0
        self.taken = 0  # from the open pile in this turn; 0 is no card
        self.pile, self.pile_size = [0] * 106, 0
        self.refill_once = self.refill_twice = 0  # what went into the stock at the last refill
        # By seat
        self.playing, self.forfeit, self.turns, self.noted = [False] * 6, [0] * 6, [0] * 6, [0] * 6
        self.known_once, self.known_twice = [0] * 6, [0] * 6
        self.thrown_once, self.thrown_twice = [0] * 6, [0] * 6
        # By seat and then by turn, round and round
        self.took, self.offered, self.thrown = [False] * 192, [0] * 192, [0] * 192

    def set_pile(self, cards: bytes) -> None:
        self.pile_size = min(len(cards), 106)
        for at in range(self.pile_size):
            self.pile[at] = cards[at] % 64

    def set_seat(self, seat: int, playing: bool, turns: int, forfeit: int, known: bytes) -> None:
        seat %= SEATS
        self.playing[seat], self.turns[seat], self.forfeit[seat] = playing, turns, forfeit
        self.known_once[seat] = self.known_twice[seat] = 0
        for at in range(len(known)):
            self.note_known(seat, known[at] % 64)

    def note_known(self, seat: int, card: int) -> None:
        self.known_twice[seat] |= self.known_once[seat] & BIT[card]
        self.known_once[seat] |= BIT[card]

    def note_refilled(self, card: int) -> None:
        self.refill_twice |= self.refill_once & BIT[card]
        self.refill_once |= BIT[card]

    def note_turn(self, seat: int, took: bool, offered: int, thrown: int) -> None:
        """`offered` is the open card, or 0 if they could not take it."""
        at = REMEMBERED * seat + self.noted[seat] % REMEMBERED
        self.took[at], self.offered[at], self.thrown[at] = took, offered, thrown
        self.noted[seat] += 1
        self.thrown_twice[seat] |= self.thrown_once[seat] & BIT[thrown]
        self.thrown_once[seat] |= BIT[thrown]

    def top(self) -> int:
        return self.pile[self.pile_size - 1]

    def is_wild(self, card: int) -> bool:
        return card & 15 in (self.wild, 15)

    def open_card_locked(self) -> bool:
        discards = 0
        for seat in range(self.seats):
            discards += self.turns[seat]
        return self.locks_wilds and discards > 0 and self.is_wild(self.top())

    def drop_price(self, seat: int) -> int:
        return self.later_drop if self.turns[seat] else self.first_drop

    def neighbour(self, seat: int, step: int) -> int:
        """The next seat still playing for `step` 1, and the one before for -1."""
        for _ in range(self.seats):
            seat = (seat + step + self.seats) % self.seats
            if self.playing[seat]:
                break
        return seat

    def copy(self, other: "PublicInfo") -> None:
        """Become the same as `other`."""
        self.seats, self.cap, self.least_penalty = other.seats, other.cap, other.least_penalty
        self.first_drop, self.later_drop = other.first_drop, other.later_drop
        self.most_refills, self.full_stock = other.most_refills, other.full_stock
        self.deal_show, self.locks_wilds = other.deal_show, other.locks_wilds
        self.may_drop, self.wild, self.indicator = other.may_drop, other.wild, other.indicator
        self.stock, self.refills, self.turn = other.stock, other.refills, other.turn
        self.taken, self.pile_size = other.taken, other.pile_size
        self.refill_once, self.refill_twice = other.refill_once, other.refill_twice
        for at in range(other.pile_size):
            self.pile[at] = other.pile[at]
        for at in range(SEATS):
            self.playing[at], self.forfeit[at] = other.playing[at], other.forfeit[at]
            self.turns[at], self.noted[at] = other.turns[at], other.noted[at]
            self.known_once[at], self.known_twice[at] = other.known_once[at], other.known_twice[at]
            self.thrown_once[at] = other.thrown_once[at]
            self.thrown_twice[at] = other.thrown_twice[at]
        for at in range(REMEMBERED * other.seats):
            self.took[at], self.offered[at] = other.took[at], other.offered[at]
            self.thrown[at] = other.thrown[at]
