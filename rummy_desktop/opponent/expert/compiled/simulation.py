# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""A deal that changes in place, to be played out without Python. Tests hold it to `Deal`.

It trusts its moves to be legal, and has no wrong shows.
"""

import cython

if not cython.compiled:
    from ....engine.search.bits import lowest
    from ....engine.search.distance import DistanceSearch
    from ....engine.search.penalty import PenaltySearch
    from ....engine.search.windows import BIT
    from .public_info import SEATS, PublicInfo

NOBODY = -1


class Simulation:
    def __init__(self) -> None:
        self.info = PublicInfo()
        self.plans, self.melds = DistanceSearch(1), PenaltySearch(1)
        self.once, self.twice, self.paid = [0] * 6, [0] * 6, [0] * 6
        self.stock = [0] * 106  # the top is last
        self.over, self.winner = False, NOBODY
        self.drawn = self.offered = 0  # in this turn
        self.seed = 1  # for refills
        # If set, a take from the open pile sends the stock's top card to its foot. That favours
        # nobody, and two lines of play from one position then go on to draw the same cards.
        self.aligned = False

    def start(self, info: PublicInfo, hands: list[bytes], stock: bytes, seed: int) -> None:
        self.info.copy(info)
        self.plans.set_wild(info.wild)
        self.melds.set_wild(info.wild)
        self.over, self.winner, self.seed, self.drawn = False, NOBODY, seed % 2147483646 + 1, 0
        self.offered = info.taken
        for seat in range(SEATS):
            self.once[seat] = self.twice[seat] = self.paid[seat] = 0
        for seat in range(min(len(hands), SEATS)):
            for card in hands[seat]:
                self.give(seat, card % 64)
        self.set_stock(stock)

    def set_stock(self, cards: bytes) -> None:
        """The cards are given from the top."""
        self.info.stock = min(len(cards), 106)
        for at in range(self.info.stock):
            self.stock[self.info.stock - 1 - at] = cards[at] % 64

    def copy(self, other: "Simulation") -> None:
        """Become the same as `other`."""
        self.info.copy(other.info)
        self.plans.set_wild(other.info.wild)
        self.melds.set_wild(other.info.wild)
        self.over, self.winner, self.seed = other.over, other.winner, other.seed
        self.drawn, self.offered, self.aligned = other.drawn, other.offered, other.aligned
        for seat in range(SEATS):
            self.once[seat], self.twice[seat] = other.once[seat], other.twice[seat]
            self.paid[seat] = other.paid[seat]
        for at in range(other.info.stock):
            self.stock[at] = other.stock[at]

    def hand(self) -> tuple[int, int]:
        """The hand is that of the seat to move."""
        return self.once[self.info.turn], self.twice[self.info.turn]

    def net(self, seat: int) -> int:
        total = 0
        for other in range(SEATS):
            total += self.paid[other]
        return total if seat == self.winner else -self.paid[seat]

    def draw(self, from_pile: bool) -> None:
        self.draw_on(self.info, from_pile)

    def throw(self, card: int) -> None:
        self.throw_on(self.info, card)
        self.pass_turn(self.info)

    def drop(self) -> None:
        self.drop_on(self.info)

    def declare(self, card: int) -> None:
        self.throw_on(self.info, card)
        self.settle(self.info, self.info.turn)

    def winning_card(self) -> int:
        """A card that the seat to move can declare with, or 0."""
        once, twice = self.once[self.info.turn], self.twice[self.info.turn]
        self.plans.hold(once, twice)
        left = 0 if self.plans.distance(False) else once & ~(BIT[self.info.taken] & ~twice)
        while left:
            card = lowest(left)
            left &= left - 1
            self.plans.hold(once & ~(BIT[card] & ~twice), twice & ~BIT[card])
            if not self.plans.distance(False):
                return card
        return 0

    def price(self, seat: int) -> int:
        """What a seat still playing would pay if another declared now."""
        self.melds.hold(self.once[seat], self.twice[seat])
        price = min(self.melds.penalty(), self.info.cap)
        if self.info.deal_show and not self.info.turns[seat]:
            price //= 2
        return max(price, self.info.least_penalty)

    # Cython changes a field in place without the GIL only through an argument, so these take
    # `self.info` as one.

    def draw_on(self, info: PublicInfo, from_pile: bool) -> None:
        self.offered = 0 if info.open_card_locked() else info.top()
        if from_pile:
            info.taken, self.drawn = info.top(), 0
            info.pile_size -= 1
            info.note_known(info.turn, info.taken)
            if self.aligned:
                top = self.stock[info.stock - 1]
                for at in range(info.stock - 1, 0, -1):
                    self.stock[at] = self.stock[at - 1]
                self.stock[0] = top
        else:
            info.stock -= 1
            info.taken, self.drawn = 0, self.stock[info.stock]
        self.give(info.turn, info.taken + self.drawn)

    def throw_on(self, info: PublicInfo, card: int) -> None:
        seat, bit = info.turn, BIT[card]
        self.once[seat] &= ~(bit & ~self.twice[seat])
        self.twice[seat] &= ~bit
        # The card just taken had to stay, so it is still known even if its twin goes.
        if info.known_twice[seat] & bit:
            info.known_twice[seat] &= ~bit
        elif card != info.taken:
            info.known_once[seat] &= ~bit
        info.note_turn(seat, info.taken > 0, self.offered, card)
        info.turns[seat] += 1
        info.pile[info.pile_size] = card
        info.pile_size += 1
        info.taken = self.drawn = 0

    def drop_on(self, info: PublicInfo) -> None:
        info.forfeit[info.turn] = info.drop_price(info.turn)
        info.playing[info.turn] = False
        info.turn = info.neighbour(info.turn, 1)
        if info.neighbour(info.turn, 1) == info.turn:
            self.settle(info, info.turn)

    def pass_turn(self, info: PublicInfo) -> None:
        if not info.stock:
            if info.refills == info.most_refills or info.pile_size == 1:
                self.over = True
                return
            self.refill(info)
        info.turn = info.neighbour(info.turn, 1)

    def refill(self, info: PublicInfo) -> None:
        info.refills += 1
        info.stock, info.refill_once, info.refill_twice = info.pile_size - 1, 0, 0
        for at in range(info.stock):
            self.seed = self.seed * 48271 % 2147483647  # Park and Miller's generator
            swap = self.seed % (at + 1)
            self.stock[at] = self.stock[swap]
            self.stock[swap] = info.pile[at]
            info.note_refilled(info.pile[at])
        info.pile[0], info.pile_size = info.top(), 1

    def settle(self, info: PublicInfo, winner: int) -> None:
        self.over, self.winner = True, winner
        for seat in range(info.seats):
            losing = info.playing[seat] and seat != winner
            self.paid[seat] = self.price(seat) if losing else info.forfeit[seat]

    def give(self, seat: int, card: int) -> None:
        self.twice[seat] |= self.once[seat] & BIT[card]
        self.once[seat] |= BIT[card]
