# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""A match's standings, and each player's chance of winning from them."""

import cython

if not cython.compiled:
    from math import exp, log, sqrt

    from .network import Network
    from .row import Row

NO_MATCH, POOL, DEALS = 0, 1, 2
CHIPS = 80.0  # about what one deal moves


class Scores:
    """`Standings`, to be changed in place without Python. Tests hold it to that class."""

    def __init__(self) -> None:
        self.scheme = NO_MATCH
        self.seats = self.limit = self.first_drop = self.deals_left = 0
        self.totals, self.still_in = [0] * 6, [False] * 6

    def follow(self, before: "Scores", winner: int, paid: list[int]) -> None:
        """Become what `before` is after a deal."""
        self.scheme, self.seats, self.limit = before.scheme, before.seats, before.limit
        self.first_drop, self.deals_left = before.first_drop, max(0, before.deals_left - 1)
        pot = 0
        for seat in range(self.seats):
            pot += paid[seat]
            change = paid[seat] if self.scheme == POOL else -paid[seat]
            self.totals[seat] = before.totals[seat] + change
            self.still_in[seat] = before.still_in[seat] and before.survives(seat, paid[seat])
        if self.scheme == DEALS:
            self.totals[winner] += pot

    def survives(self, seat: int, paying: int) -> bool:
        return self.scheme != POOL or self.totals[seat] + paying < self.limit

    def players(self) -> int:
        count = 0
        for seat in range(self.seats):
            count += self.still_in[seat]
        return count

    def chance(self, seat: int, seeder: Network, row: Row) -> float:
        """The seeder gives each player a strength, and the chances are in proportion to those."""
        if not self.still_in[seat] or self.players() == 1:
            return self.still_in[seat]
        if self.scheme == DEALS and not self.deals_left:
            return self.share_of_lead(seat)
        if not cython.compiled:
            logit = [0.0]
        own = total = 0.0
        for other in range(self.seats):
            if self.still_in[other]:
                put_standing(row, self, other)
                seeder.run(row.values, logit)
                strength = exp(max(-30.0, min(logit[0], 30.0)))
                total += strength
                own += strength * (other == seat)
        return own / total

    def share_of_lead(self, seat: int) -> float:
        level = 0.0
        for other in range(self.seats):
            if self.still_in[other]:
                if self.totals[other] > self.totals[seat]:
                    return 0
                level += self.totals[other] == self.totals[seat]
        return 1 / level

    def footing(self, seat: int) -> float:
        """The higher the better. In Pool, a point matters more the nearer the limit is."""
        if self.scheme == POOL:
            return log((self.limit - self.totals[seat] + self.first_drop) / CHIPS)
        return self.totals[seat] / (CHIPS * sqrt(max(self.deals_left, 1)))


def put_standing(row: Row, scores: Scores, seat: int) -> None:
    """The seeder's features, for one player who is still in."""
    own, best, worst, mean = scores.footing(seat), -1000.0, 1000.0, 0.0
    rivals, cornered = scores.players() - 1.0, 0.0
    for other in range(scores.seats):
        if other != seat and scores.still_in[other]:
            theirs = scores.footing(other)
            best, worst, mean = max(best, theirs), min(worst, theirs), mean + theirs / rivals
            cornered += (not scores.survives(other, scores.first_drop)) / rivals
    pool = scores.scheme == POOL
    room = (scores.limit - scores.totals[seat]) * pool
    drops = max(0, room - 1) // scores.first_drop
    row.size = 0
    row.put_one_of("lead_over_mean", pool, 2, own - mean)
    row.put_one_of("lead_over_best", pool, 2, own - best)
    row.put_one_of("lead_over_worst", pool, 2, min(own - worst, 4))
    row.put_one_of("rivals", pool, 2, rivals / 3)
    row.put("one_rival", rivals == 1)
    row.put("footing", own * pool)
    row.put("room", room / 100.0)
    row.put("room_to_10", min(room, 10) / 10.0)
    row.put_one_of("drops_left", drops, 6, pool)
    row.put("rivals_who_cannot_drop", cornered)
    row.put("dearer_drop", scores.first_drop / 5.0 - 4)
    row.put("last_deal", not pool and scores.deals_left == 1)
    row.put("deals_left", 0 if pool else scores.deals_left / 3.0)
