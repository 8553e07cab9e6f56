# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: cpow=True, initializedcheck=False, auto_pickle=False
"""Positions as numbers for the value network. Cython compiles this file; it also runs as it stands.

A position is 13 cards, either just after a discard or just before a draw from the stock. No feature
names a suit, so what is learned in one suit holds in all. Divisors bring features near 0 to 1.
The shipped weights depend on the order and meaning of every feature: retrain after any change.
"""

import cython

from ..engine import _search
from ..engine.cards import FACES, Rank

SIZE = 109  # features of a position
CARD_SIZE = 54  # features of one card, for reading the opponent
PASSED, TOOK, THREW = range(3)

Mask = cython.typedef(cython.ulonglong)
Real = cython.typedef(cython.float)


def _neighbours(card: int) -> list[int]:
    """In suit at -2, -1, +1 and +2, then the same rank in the other suits. 0 is no card."""
    if card not in FACES[:52]:
        return [0] * 7
    rank = card & 15
    places = [(14 if rank == 1 and step < 0 else rank) + step for step in (-2, -1, 1, 2)]
    in_suit = [card - rank + (place - 1) % 13 + 1 if 1 <= place <= 14 else 0 for place in places]
    return in_suit + [(card + 16 * step) % 64 for step in (1, 2, 3)]


NEAR = cython.declare(cython.int[448])
NEAR = [other for card in range(64) for other in _neighbours(card)]
TIE = cython.declare(Real[7])  # how closely each neighbour is tied to the card
TIE = [0.5, 1.0, 1.0, 0.5, 0.7, 0.7, 0.7]
FACE = cython.declare(cython.int[53])
FACE = [int(card) for card in FACES]
POINTS = cython.declare(cython.int[16])
POINTS = [0, *[rank.points for rank in Rank], 0, 0]
WIDTH = cython.declare(cython.int, SIZE)
CARD_WIDTH = cython.declare(cython.int, CARD_SIZE)
ROW = cython.declare(cython.int, _search.ROW)
THEN_HELPS = cython.declare(cython.int, _search.THEN_HELPS)
THEN_PENALTY = cython.declare(cython.int, _search.THEN_PENALTY)


@cython.cfunc
def chance(logit: cython.double) -> cython.double:
    return 1 / (1 + 2.718281828 ** min(-logit, 30.0))


@cython.final
@cython.cclass
class Table:
    """What one player knows of the table, from which it describes the hands that it could hold."""

    wild: cython.int
    seat: cython.int
    stock: cython.int
    turns: cython.int
    points: cython.int[64]
    unseen: Real[64]
    held: cython.int[64]
    # The opponent's moves by card, the older ones fading
    known: Real[64]
    passed: Real[64]
    threw: Real[64]
    ever_threw: Real[64]
    by_points: Real[11]
    last_thrown: cython.int
    # How far each card's neighbours were refused or taken
    cold: Real[64]
    warm: Real[64]
    # The reading: how likely a copy is to be in the stock, against the average, and whether the
    # card would help the opponent, win for them, or be their next discard
    odds: Real[64]
    wanted: Real[64]
    fatal: Real[64]
    offered: Real[64]
    their_outs: Real
    threat: Real
    summary: Real[14]
    out: Real[::1]
    at: cython.int

    def __init__(
        self,
        wild: cython.int,
        seat: cython.int,
        stock: cython.int,
        seen: bytes,
        known: bytes,
        history: bytes,
    ) -> None:
        """`history` is the opponent's moves, as pairs of PASSED, TOOK or THREW and a card."""
        card: cython.int
        i: cython.int
        if not cython.compiled:
            self.points, self.held, self.summary = [0] * 64, [0] * 64, [0.0] * 14
            self.unseen, self.known, self.passed = [0.0] * 64, [0.0] * 64, [0.0] * 64
            self.threw, self.ever_threw, self.by_points = [0.0] * 64, [0.0] * 64, [0.0] * 11
            self.cold, self.warm, self.odds = [0.0] * 64, [0.0] * 64, [0.0] * 64
            self.wanted, self.fatal, self.offered = [0.0] * 64, [0.0] * 64, [0.0] * 64
        self.last_thrown = 0
        self.wild, self.seat, self.stock, self.turns = wild, seat, stock, len(history) // 4
        for i in range(53):
            card = FACE[i]
            self.unseen[card] = 2
            self.points[card] = 0 if card & 15 == wild else POINTS[card & 15]
        for card in seen:
            self.unseen[card] -= 1
        for card in known:
            self.unseen[card] -= 1
            self.known[card] += 1
            self.summary[0] += 0.3
            self.summary[1] += self.points[card] == 0
            self.summary[2] += self.points[card] / 30.0
        self.read(history)
        for i in range(53):
            self.weigh(FACE[i])

    @cython.cfunc
    def read(self, history: bytes) -> cython.void:
        turn: cython.int
        i: cython.int
        for turn in range(self.turns):
            took: cython.bint = history[4 * turn] == 1
            offered: cython.int = history[4 * turn + 1]
            thrown: cython.int = history[4 * turn + 3]
            fade: Real = 1.0 / (1.0 + 0.2 * (self.turns - 1 - turn))
            beside: Real = 0
            for i in range(7):
                beside += TIE[i] * self.threw[NEAR[7 * thrown + i]]
            self.threw[thrown] += fade
            self.ever_threw[thrown] = 1
            self.by_points[self.points[thrown]] += fade
            self.last_thrown = thrown
            self.passed[offered] += 0 if took else fade
            self.summary[3] += 0.25 * took
            self.summary[4] = took
            self.summary[5] = 0.6 * self.summary[5] + 0.5 * took
            self.summary[6] = 0 if took else min(self.summary[6] + 0.15, 1.5)
            self.summary[7] = self.points[thrown] / 10.0
            self.summary[8] = 0.6 * self.summary[8] + self.points[thrown] / 25.0
            self.summary[9] += 0.2 * fade * (self.points[thrown] <= 5)
            self.summary[10] += fade * (
                self.points[thrown] == 0 or not (took or self.points[offered])
            )
            self.summary[11] = 0.6 * self.summary[11] + 0.5 * min(beside, 2)
            self.summary[12] += 0.3 * fade * (took and self.points[offered] >= 9)

    @cython.cfunc
    def weigh(self, card: cython.int) -> cython.void:
        i: cython.int
        if self.points[card]:
            self.cold[card] = self.threw[card] + 0.5 * self.passed[card]
            for i in range(7):
                other: cython.int = NEAR[7 * card + i]
                if self.points[other]:
                    self.cold[card] += TIE[i] * (self.threw[other] + 0.3 * self.passed[other])
                    self.warm[card] += TIE[i] * self.known[other]
            self.summary[13] += 0.2 * self.known[card] * self.warm[card]

    def describe_cards(self, out: Real[::1]) -> None:
        """Fill `out` with what the opponent's moves say about each of the 53 faces."""
        i: cython.int
        if len(out) != 53 * CARD_WIDTH:
            raise ValueError(len(out))
        self.out = out
        with cython.nogil:
            for i in range(53):
                self.at = CARD_WIDTH * i
                self.signs(FACE[i])

    def believe(self, reading: Real[::1]) -> list[float]:
        """Take the reader's four logits a face. Gives each face's weight in the next draw."""
        i: cython.int
        card: cython.int
        total: Real = 0
        likely: Real = 0
        if len(reading) != 53 * 4:
            raise ValueError(len(reading))
        for i in range(53):
            card = FACE[i]
            self.odds[card] = 1.001 - chance(reading[4 * i])
            self.wanted[card] = chance(reading[4 * i + 1])
            self.fatal[card] = chance(reading[4 * i + 2])
            self.offered[card] = chance(reading[4 * i + 3])
            total += self.unseen[card]
            likely += self.unseen[card] * self.odds[card]
        self.their_outs = self.threat = 0
        for i in range(53):
            card = FACE[i]
            self.odds[card] *= (total + 0.001) / (likely + 0.001)
            self.unseen[card] *= self.odds[card]
            self.their_outs += self.unseen[card] * self.wanted[card] / (total + 1)
            self.threat += self.unseen[card] * self.fatal[card] / (total + 1)
        return [self.unseen[FACE[i]] for i in range(53)]

    def chances(self, card: cython.uchar) -> tuple[float, float]:
        return self.wanted[card % 64], self.fatal[card % 64]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def signs(self, card: cython.int) -> cython.void:
        i: cython.int
        cheaper: Real = 0
        for i in range(self.points[card]):
            cheaper += self.by_points[i]
        self.put_card(card)
        self.put(card & 15 == 1)
        self.put(self.unseen[card] / 2)
        self.put(self.unseen[card] == 0)
        self.put(self.ever_threw[card])
        self.put(card == self.last_thrown)
        self.put(self.passed[card])
        self.put(self.known[card])
        self.put_near(self.known, card, 1)
        self.put_near(self.threw, card, 1)
        self.put_near(self.ever_threw, card, 1)
        self.put_near(self.passed, card, 1)
        self.put_near(self.unseen, card, 0.3)
        for i in range(3):
            if i != 1 or card & 15 != 1:
                self.add_pair(self.at, NEAR[7 * card + i], NEAR[7 * card + i + 1])
            self.add_pair(self.at + 3, NEAR[7 * card + 4 + i], NEAR[7 * card + 4 + (i + 1) % 3])
        self.at += 6
        self.put(NEAR[7 * card + 1] & 15 == self.wild or NEAR[7 * card + 2] & 15 == self.wild)
        self.put(min(cheaper, 4) / 2)
        self.put(min(self.by_points[self.points[card]], 4) / 2)
        self.put(self.last_thrown > 0 and self.points[self.last_thrown] < self.points[card])
        self.put(min(self.cold[card], 4) / 2)
        self.put(min(self.warm[card], 3))
        self.put(min(self.turns, 4) / 4.0)
        self.put(min(self.turns, 16) / 8.0)
        self.put(self.live(self.wilds()) / 6)
        for i in range(14):
            self.put(min(self.summary[i], 3))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def add_pair(self, at: cython.int, one: cython.int, other: cython.int) -> cython.void:
        """Whether the opponent holds both cards, holds one and may hold the other, or may both."""
        first: Real = self.unseen[one] / (2 + 2 * self.cold[one])
        second: Real = self.unseen[other] / (2 + 2 * self.cold[other])
        self.out[at] += self.known[one] * self.known[other]
        self.out[at + 1] += self.known[one] * second + self.known[other] * first
        self.out[at + 2] += first * second

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def put_near(self, values: cython.p_float, card: cython.int, scale: Real) -> cython.void:
        """Sums over the cards next to this one, those one further, and those of its rank."""
        at: cython.int = 7 * card
        self.put(scale * min(values[NEAR[at + 1]] + values[NEAR[at + 2]], 6))
        self.put(scale * min(values[NEAR[at]] + values[NEAR[at + 3]], 6))
        self.put(scale * min(values[NEAR[at + 4]] + values[NEAR[at + 5]] + values[NEAR[at + 6]], 6))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def put_card(self, card: cython.int) -> cython.void:
        self.put(self.points[card] == 0)
        self.put(self.points[card] / 10.0)
        self.put((card & 15 == 1) + (card & 15 == 13) + 0.5 * (card & 15 == 2 or card & 15 == 12))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def wilds(self) -> Mask:
        one: Mask = 1
        return (one | one << 16 | one << 32 | one << 48) << self.wild | one << 63

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def put(self, value: Real) -> cython.void:
        self.out[self.at] = value
        self.at += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def put_one_of(self, value: cython.int, count: cython.int, amount: Real) -> cython.void:
        self.out[self.at + max(0, min(value, count - 1))] = amount
        self.at += count

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def live(self, cards: Mask) -> Real:
        i: cython.int
        total: Real = 0
        for i in range(53):
            total += self.unseen[FACE[i]] * cython.cast(cython.int, cards >> FACE[i] & 1)
        return total

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def race(self, rows: Mask[::1], row: cython.int, total: Real) -> cython.void:
        """How soon the hand should be ready: what helps now, and what would help after that."""
        i: cython.int
        card: cython.int
        steps: cython.int = cython.cast(cython.int, rows[row]) - 1
        helps: Mask = rows[row + 1] if steps >= 0 else cython.cast(Mask, 1) << 63
        now: Real = 0
        then: Real = 0
        wait: Real = 0
        plain: Real = 0
        dear: Real = 0
        offered: Real = 0
        pure_offered: Real = 0
        meld_offered: Real = 0
        after_wild: Real = self.live(rows[row + THEN_HELPS + 63])
        for i in range(53):
            card = FACE[i]
            copies: Real = self.unseen[card]
            offered += self.offered[card] * cython.cast(cython.int, helps >> card & 1)
            pure_offered += self.offered[card] * cython.cast(cython.int, rows[row + 5] >> card & 1)
            meld_offered += self.offered[card] * cython.cast(cython.int, rows[row + 6] >> card & 1)
            if copies <= 0 or not (helps >> card & 1 or steps < 0):
                continue
            after: Real = self.live(rows[row + THEN_HELPS + card])
            if self.points[card]:
                plain += copies
                dear += copies * self.points[card]
            else:
                after = max(after, after_wild)
            now += copies
            then += copies * after
            wait += copies * total / (after + 3)
        self.put_one_of(steps, 6, 1)
        self.put_one_of(steps, 4, 3 * now / total)
        self.put_one_of(steps, 4, 0.15 * total / (now + 3))
        self.put_one_of(steps - 1, 3, 10 * then / (total * total))
        self.put_one_of(steps - 1, 3, 0.15 * (wait + total / 3) / (now + 1) * (steps > 0))
        self.put_one_of(steps, 2, 4 * plain / total)
        self.put_one_of(steps, 3, 5 * offered)
        self.put(8 * pure_offered)
        self.put(5 * meld_offered)
        self.put(dear / 150)
        self.put(helps >> 63)
        self.put(3 * after_wild / total * (steps > 0))
        self.put(6 * self.live(rows[row + 4]) / total)
        self.put(6 * self.live(rows[row + 5]) / total)
        self.put(6 * self.live(rows[row + 5] & helps) / total)
        self.put(4 * self.live(rows[row + 6]) / total)
        self.put(4 * self.live(rows[row + 6] & helps) / total)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def risk(self, rows: Mask[::1], row: cython.int, total: Real) -> cython.void:
        """What losing would cost: now, and after one more draw."""
        i: cython.int
        card: cython.int
        points: Real = rows[row + 2]
        capped: Real = min(points, 80)
        shed: Real = rows[row + THEN_PENALTY]
        with_wild: Real = rows[row + THEN_PENALTY + 63]
        scoring: cython.int = cython.cast(cython.int, rows[row + 3])
        expected: Real = 0
        big: Real = 0
        pure: Real = 0
        pure_outs: Real = 0
        offered: Real = 0
        for i in range(53):
            card = FACE[i]
            after: Real = rows[row + THEN_PENALTY + card]
            after = min(after, shed + self.points[card], 80)
            if not self.points[card]:
                after = min(after, with_wild)
            expected += self.unseen[card] * after
            big += self.unseen[card] * (capped - after >= 15)
            offered += self.offered[card] * (capped - after)
            if rows[row + 5] >> card & 1:
                pure += self.unseen[card] * after
                pure_outs += self.unseen[card]
        self.put_one_of(scoring, 3, 1)
        self.put_one_of(scoring, 3, capped / 50)
        self.put((points - capped) / 20)
        self.put(expected / total / 50)
        self.put((capped - expected / total) / 8)
        self.put((points - shed) / 10)
        self.put((capped - min(with_wild, 80)) / 25)
        self.put(4 * big / total)
        self.put(offered / 6)
        self.put(self.threat * capped / 4)
        self.put((pure + capped / 10) / (pure_outs + 0.1) / 50)
        self.put(rows[row + 7] / 50.0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def shape(self, total: Real) -> cython.void:
        """How the cards hang together, whether or not the best plans use them."""
        i: cython.int
        j: cython.int
        card: cython.int
        wilds: cython.int = 0
        points: Real = 0
        twins: Real = 0
        lone: Real = 0
        lone_points: Real = 0
        lone_wanted: Real = 0
        safest: Real = 0.4
        lone_room: Real = 0
        in_runs: Real = 0
        in_sets: Real = 0
        paired: Real = 0
        pair_points: Real = 0
        pair_outs: Real = 0
        set_outs: Real = 0
        room: Real = 0
        for i in range(53):
            card = FACE[i]
            if not self.held[card]:
                continue
            wilds += self.held[card] * (self.points[card] == 0)
            points += self.held[card] * self.points[card]
            run: cython.bint = False
            outs: Real = 0
            for j in range(3):
                low: cython.int = NEAR[7 * card + j]
                high: cython.int = NEAR[7 * card + j + 1]
                if low and high and (j != 1 or card & 15 != 1):
                    run = run or (self.held[low] > 0 and self.held[high] > 0)
                    outs += (self.held[low] > 0) * self.unseen[high]
                    outs += (self.held[high] > 0) * self.unseen[low]
            in_runs += run
            pair_outs += outs * (not run)
            if not self.points[card]:
                continue
            mates: cython.int = 0
            spare: Real = 0
            nearby: Real = 0
            for j in range(7):
                other: cython.int = NEAR[7 * card + j]
                nearby += TIE[j] * self.unseen[other] * (self.held[other] == 0)
                if j > 3:
                    mates += self.held[other] > 0
                    spare += self.unseen[other] * (self.held[other] == 0)
            twins += self.held[card] > 1
            in_sets += mates > 1 and not run
            if run or mates > 1:
                continue
            room += nearby
            set_outs += spare * mates
            if outs > 0 or spare * mates > 0:
                paired += 1
                pair_points += self.points[card]
            else:
                lone += 1
                lone_points += self.points[card]
                lone_room += nearby
                lone_wanted += self.wanted[card]
                safest = min(safest, self.wanted[card])
        self.put_one_of(wilds, 5, 1)
        self.put(points / 80)
        self.put(twins / 2)
        self.put(lone / 3)
        self.put(lone_points / 20)
        self.put(lone_wanted)
        self.put(3 * safest)
        self.put(4 * lone_room / total)
        self.put(room / total)
        self.put(in_runs / 5)
        self.put(in_sets / 4)
        self.put(paired / 5)
        self.put(pair_points / 40)
        self.put(5 * pair_outs / total)
        self.put(5 * set_outs / total)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def stage(self, stock: cython.int, total: Real) -> cython.void:
        """How far the deal has come, and what the opponent's moves say of their hand."""
        i: cython.int
        self.put(self.seat)
        self.put(min(self.turns, 1))
        self.put(min(self.turns, 3) / 3.0)
        self.put(min(self.turns, 6) / 6.0)
        self.put(min(self.turns, 12) / 12.0)
        self.put(1 - stock / 78.0)
        self.put(max(0, 8 - stock) / 8.0)
        self.put(10 * self.live(self.wilds()) / total)
        self.put(8 * self.threat)
        self.put(3 * self.their_outs)
        self.put(POINTS[self.wild] / 10.0)
        self.put(self.wild <= 2 or self.wild == 13)
        for i in range(14):
            self.put(min(self.summary[i], 3))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def danger(self, card: cython.int, penalty: Real) -> cython.void:
        """How much the opponent may want the discard."""
        self.put(1)
        self.put_card(card)
        self.put(min(4 * self.wanted[card], 4))
        self.put(min(15 * self.fatal[card], 6))
        self.put(min(self.fatal[card] * penalty / 3, 6))
        self.put(self.wanted[card] * self.points[card] / 3)
        self.put(self.unseen[card] / 2)
        self.put(min(self.cold[card], 3) / 2)
        self.put_near(self.known, card, 1)

    def describe(
        self, hands: bytes, drawn: bytes, thrown: bytes, rows: Mask[::1], out: Real[::1]
    ) -> None:
        """Fill `out`, which starts as zeros, from the search's `rows` for each 13 of `hands`.

        `drawn` is the unseen card imagined drawn and `thrown` the discard, each 0 for none.
        """
        count: cython.int = len(thrown)
        cards: cython.p_const_uchar = hands
        draws: cython.p_const_uchar = drawn
        throws: cython.p_const_uchar = thrown
        n: cython.int
        i: cython.int
        sizes = len(hands), len(drawn), len(rows), len(out)
        if sizes != (13 * count, count, ROW * count, WIDTH * count):
            raise ValueError(sizes)
        self.out = out
        with cython.nogil:
            for n in range(count):
                for i in range(64):
                    self.held[i] = 0
                for i in range(13):
                    self.held[cards[13 * n + i]] += 1
                self.unseen[draws[n]] -= self.odds[draws[n]]
                total: Real = self.live(~cython.cast(Mask, 0)) + 0.01
                self.at = WIDTH * n
                self.race(rows, ROW * n, total)
                self.risk(rows, ROW * n, total)
                self.shape(total)
                self.stage(self.stock - (draws[n] > 0), total)
                if throws[n]:
                    self.danger(throws[n], min(rows[ROW * n + 2], 80))
                self.unseen[draws[n]] += self.odds[draws[n]]
