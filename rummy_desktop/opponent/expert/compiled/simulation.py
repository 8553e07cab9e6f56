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
    from .sight import SEATS, Sight

NOBODY = -1


class Simulation:
    def __init__(self) -> None:
        self.sight = Sight()
        self.plans, self.melds = DistanceSearch(1), PenaltySearch(1)
        self.once, self.twice, self.paid = [0] * 6, [0] * 6, [0] * 6
        self.stock = [0] * 106  # the top is last
        self.over, self.winner = False, NOBODY
        self.drawn = self.offered = 0  # in this turn
        self.seed = 1  # for refills
        # If set, a take from the open pile sends the stock's top card to its foot. That favours
        # nobody, and two lines of play from one position then go on to draw the same cards.
        self.aligned = False

    def start(self, sight: Sight, hands: list[bytes], stock: bytes, seed: int) -> None:
        self.sight.copy(sight)
        self.plans.set_wild(sight.wild)
        self.melds.set_wild(sight.wild)
        self.over, self.winner, self.seed, self.drawn = False, NOBODY, seed % 2147483646 + 1, 0
        self.offered = sight.taken
        for seat in range(SEATS):
            self.once[seat] = self.twice[seat] = self.paid[seat] = 0
        for seat in range(min(len(hands), SEATS)):
            for card in hands[seat]:
                self.give(seat, card % 64)
        self.set_stock(stock)

    def set_stock(self, cards: bytes) -> None:
        """From the top."""
        self.sight.stock = min(len(cards), 106)
        for at in range(self.sight.stock):
            self.stock[self.sight.stock - 1 - at] = cards[at] % 64

    def copy(self, other: "Simulation") -> None:
        """Become the same as `other`."""
        self.sight.copy(other.sight)
        self.plans.set_wild(other.sight.wild)
        self.melds.set_wild(other.sight.wild)
        self.over, self.winner, self.seed = other.over, other.winner, other.seed
        self.drawn, self.offered, self.aligned = other.drawn, other.offered, other.aligned
        for seat in range(SEATS):
            self.once[seat], self.twice[seat] = other.once[seat], other.twice[seat]
            self.paid[seat] = other.paid[seat]
        for at in range(other.sight.stock):
            self.stock[at] = other.stock[at]

    def hand(self) -> tuple[int, int]:
        """Of the seat to move."""
        return self.once[self.sight.turn], self.twice[self.sight.turn]

    def net(self, seat: int) -> int:
        total = 0
        for other in range(SEATS):
            total += self.paid[other]
        return total if seat == self.winner else -self.paid[seat]

    def draw(self, from_pile: bool) -> None:
        self.draw_on(self.sight, from_pile)

    def throw(self, card: int) -> None:
        self.throw_on(self.sight, card)
        self.pass_turn(self.sight)

    def drop(self) -> None:
        self.drop_on(self.sight)

    def declare(self, card: int) -> None:
        self.throw_on(self.sight, card)
        self.settle(self.sight, self.sight.turn)

    def winning_card(self) -> int:
        """A card that the seat to move can declare with, or 0."""
        once, twice = self.once[self.sight.turn], self.twice[self.sight.turn]
        self.plans.hold(once, twice)
        left = 0 if self.plans.distance(False) else once & ~(BIT[self.sight.taken] & ~twice)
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
        price = min(self.melds.penalty(), self.sight.cap)
        if self.sight.deal_show and not self.sight.turns[seat]:
            price //= 2
        return max(price, self.sight.least_penalty)

    # Cython changes a field in place without the GIL only through an argument, so these take
    # `self.sight` as one.

    def draw_on(self, sight: Sight, from_pile: bool) -> None:
        self.offered = 0 if sight.open_card_locked() else sight.top()
        if from_pile:
            sight.taken, self.drawn = sight.top(), 0
            sight.pile_size -= 1
            sight.note_known(sight.turn, sight.taken)
            if self.aligned:
                top = self.stock[sight.stock - 1]
                for at in range(sight.stock - 1, 0, -1):
                    self.stock[at] = self.stock[at - 1]
                self.stock[0] = top
        else:
            sight.stock -= 1
            sight.taken, self.drawn = 0, self.stock[sight.stock]
        self.give(sight.turn, sight.taken + self.drawn)

    def throw_on(self, sight: Sight, card: int) -> None:
        seat, bit = sight.turn, BIT[card]
        self.once[seat] &= ~(bit & ~self.twice[seat])
        self.twice[seat] &= ~bit
        # The card just taken had to stay, so it is still known even if its twin goes.
        if sight.known_twice[seat] & bit:
            sight.known_twice[seat] &= ~bit
        elif card != sight.taken:
            sight.known_once[seat] &= ~bit
        sight.note_turn(seat, sight.taken > 0, self.offered, card)
        sight.turns[seat] += 1
        sight.pile[sight.pile_size] = card
        sight.pile_size += 1
        sight.taken = self.drawn = 0

    def drop_on(self, sight: Sight) -> None:
        sight.forfeit[sight.turn] = sight.drop_price(sight.turn)
        sight.playing[sight.turn] = False
        sight.turn = sight.neighbour(sight.turn, 1)
        if sight.neighbour(sight.turn, 1) == sight.turn:
            self.settle(sight, sight.turn)

    def pass_turn(self, sight: Sight) -> None:
        if not sight.stock:
            if sight.refills == sight.most_refills or sight.pile_size == 1:
                self.over = True
                return
            self.refill(sight)
        sight.turn = sight.neighbour(sight.turn, 1)

    def refill(self, sight: Sight) -> None:
        sight.refills += 1
        sight.stock, sight.refill_once, sight.refill_twice = sight.pile_size - 1, 0, 0
        for at in range(sight.stock):
            self.seed = self.seed * 48271 % 2147483647  # Park and Miller's generator
            swap = self.seed % (at + 1)
            self.stock[at] = self.stock[swap]
            self.stock[swap] = sight.pile[at]
            sight.note_refilled(sight.pile[at])
        sight.pile[0], sight.pile_size = sight.top(), 1

    def settle(self, sight: Sight, winner: int) -> None:
        self.over, self.winner = True, winner
        for seat in range(sight.seats):
            losing = sight.playing[seat] and seat != winner
            self.paid[seat] = self.price(seat) if losing else sight.forfeit[seat]

    def give(self, seat: int, card: int) -> None:
        self.twice[seat] |= self.once[seat] & BIT[card]
        self.once[seat] |= BIT[card]
