# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""What a deal is worth to one player: its points or, in Pool and Deals, what it does for the match.

Either way the worth is a weighted sum of the valuer's outputs. For a match, the weights come from
the chances of winning it after a spread of the ways in which the deal could end for the others.
"""

import cython

from .. import outputs

if not cython.compiled:
    from math import exp

    from .network import Network
    from .public_info import PublicInfo
    from .row import Row
    from .scores import DEALS, NO_MATCH, POOL, Scores

UNIT, BANDS, RESULTS = outputs.POINTS_PER_UNIT, outputs.BANDS, outputs.RESULTS
VALUE, WIN_CHANCE, PAID = outputs.VALUE, outputs.WIN_CHANCE, outputs.PAID
FIRST_BAND, PAYMENTS = outputs.FIRST_BAND, list(outputs.PAYMENTS)

# Match chances are scaled to read like points, by the gap between a win and a usual loss.
USUAL_LOSS = 36
LEAST_GAP = 1e-4
POINTS_KEPT = outputs.POINTS_KEPT
# Primes, so that each rival's payments can come in an order of their own
FEW_ENDINGS, MANY_ENDINGS, FULL_TABLE = 11, 23, 4
STRETCH = 0.3  # of the rivals' payments, to see what a bigger win is worth


class Stakes:
    """Worths are in points, and a void deal is worth 0. Set `scores`, then call `weigh`."""

    def __init__(self, seeder: Network, payer: Network) -> None:
        self.seeder, self.payer = seeder, payer
        self.scores, self.after, self.row = Scores(), Scores(), Row()
        self.weights, self.base = [0.0] * 16, 0.0
        self.now = self.scale = 0.0  # the chance before the deal, and the points for a whole one
        # Shares of the gap between a win and the worst loss
        self.saved_by_least_loss = self.saved_by_later_drop = 0.0
        self.seat = self.rival_count = self.endings = self.cap = 0
        self.rivals, self.forfeits = [0] * 6, [0] * 6
        self.payments = [[0] * 6 for _ in range(MANY_ENDINGS)]  # by ending and rival
        self.mean_pot = 0.0  # in the latest call of `winning`

    def weigh(self, info: PublicInfo, seat: int) -> None:
        self.base = self.saved_by_least_loss = self.saved_by_later_drop = 0
        for at in range(RESULTS):
            self.weights[at] = 0
        if self.scores.scheme == NO_MATCH:
            self.weights[VALUE] = UNIT
            return
        self.imagine_endings(info, seat)
        self.now = self.scores.chance(seat, self.seeder, self.row)
        slope = self.winning(1 + STRETCH)
        bigger = self.mean_pot
        slope -= self.winning(1 - STRETCH)
        slope /= bigger - self.mean_pot
        won, least = self.winning(1), self.losing(PAYMENTS[0])
        # In Deals a win takes from every rival. In Pool they pay whoever wins.
        usual_gap = USUAL_LOSS * (self.rival_count + 1 if self.scores.scheme == DEALS else 2)
        self.scale = (1 - POINTS_KEPT) * usual_gap / max(won - self.losing(USUAL_LOSS), LEAST_GAP)
        self.base = self.scale * (least - self.now)
        self.weights[WIN_CHANCE] = self.scale * (won - slope * self.mean_pot - least)
        self.weights[PAID] = self.scale * slope * UNIT
        self.weights[VALUE] = self.weights[PAID] + POINTS_KEPT * UNIT
        lost = least
        for band in range(BANDS):
            worse = self.losing(PAYMENTS[band + 1])
            self.weights[FIRST_BAND + band] = self.scale * (worse - lost)
            lost = worse
        gap = max(won - lost, LEAST_GAP)
        self.saved_by_least_loss = (least - lost) / gap
        self.saved_by_later_drop = info.may_drop * (self.losing(info.later_drop) - lost) / gap

    def worth(self, results: list[float]) -> float:
        total = self.base
        for at in range(RESULTS):
            total += self.weights[at] * results[at]
        return total

    def win(self, points: float) -> float:
        return self.base + self.weights[WIN_CHANCE] + self.weights[VALUE] * points / UNIT

    def loss(self, paid: int) -> float:
        if self.scores.scheme == NO_MATCH:
            return -paid
        return self.scale * (self.losing(paid) - self.now) - POINTS_KEPT * paid

    def imagine_endings(self, info: PublicInfo, seat: int) -> None:
        self.seat, self.cap, self.rival_count = seat, info.cap, 0
        self.endings = FEW_ENDINGS if self.scores.players() >= FULL_TABLE else MANY_ENDINGS
        for other in range(info.seats):
            self.forfeits[other] = info.forfeit[other]
            if info.playing[other] and other != seat:
                self.rivals[self.rival_count] = other
                put_loser(self.row, info, self.scores, other)
                self.spread_payments(self.rival_count)
                self.rival_count += 1

    def spread_payments(self, rival: int) -> None:
        """Over the endings, in the shares that the payer gives for the row."""
        if not cython.compiled:
            odds = [0.0] * 16
        self.payer.run(self.row.values, odds)
        total = 0.0
        for at in range(BANDS + 1):
            odds[at] = exp(max(-30.0, min(odds[at], 30.0)))
            total += odds[at]
        at, below = 0, odds[0]
        for step in range(self.endings):
            while at < BANDS and below < total * (step + 0.5) / self.endings:
                at += 1
                below += odds[at]
            self.payments[(step + rival) * (rival + 1) % self.endings][rival] = PAYMENTS[at]

    def winning(self, stretch: float) -> float:
        """The chance in the match after winning the deal, with the rivals' payments stretched."""
        if not cython.compiled:
            paid = [0] * 6
        total = self.mean_pot = 0.0
        for ending in range(self.endings):
            self.fill(paid, ending, stretch)
            for seat in range(self.scores.seats):
                self.mean_pot += 1.0 * paid[seat] / self.endings
            total += self.chance_after(self.seat, paid)
        return total / self.endings

    def losing(self, price: int) -> float:
        """The chance in the match after paying this, with each rival winning in turn."""
        if not cython.compiled:
            paid = [0] * 6
        total, endings = 0.0, self.endings if self.rival_count > 1 else 1
        for ending in range(endings):
            winner = self.rivals[ending % self.rival_count]
            self.fill(paid, ending, 1)
            paid[self.seat], paid[winner] = price, 0
            total += self.chance_after(winner, paid)
        return total / endings

    def fill(self, paid: list[int], ending: int, stretch: float) -> None:
        for seat in range(self.scores.seats):
            paid[seat] = self.forfeits[seat]
        for rival in range(self.rival_count):
            payment = cython.cast(cython.int, stretch * self.payments[ending][rival] + 0.4)
            paid[self.rivals[rival]] = min(payment, self.cap)

    def chance_after(self, winner: int, paid: list[int]) -> float:
        self.after.follow(self.scores, winner, paid)
        return self.after.chance(self.seat, self.seeder, self.row)


def put_loser(row: Row, info: PublicInfo, scores: Scores, seat: int) -> None:
    """The payer's features, for a player who will go on to lose the deal."""
    turns, players = info.turns[seat], 0
    for other in range(info.seats):
        players += info.playing[other]
    row.size = 0
    row.put("turns_to_1", min(turns, 1))
    row.put("turns_to_4", min(turns, 4) / 4.0)
    row.put("turns_to_16", min(turns, 16) / 8.0)
    row.put("players", (players - 2) / 2.0)
    row.put("pool", scores.scheme == POOL)
    row.put("can_drop", info.may_drop and scores.survives(seat, info.drop_price(seat)))
    row.put("can_lose_most", scores.survives(seat, info.cap))
    row.put("dearer_drop", info.first_drop / 5.0 - 4)
