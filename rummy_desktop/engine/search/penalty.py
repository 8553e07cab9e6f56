# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True
"""The lowest penalty: each pure sequence in turn, then the best cover of the other cards."""

import cython

if not cython.compiled:
    from .bits import count, lowest
    from .holding import Holding
    from .windows import (
        BIT,
        HIGH_ACE,
        MOST_THROUGH,
        NEEDED,
        POINTS,
        RANK,
        RUNS,
        SHORT_RUNS,
        SHORT_RUNS_A_SUIT,
        SIZE,
        THROUGH,
        WINDOW,
    )

# The rows of the scoring table, as `engine.hand.Scoring` numbers them
NO_PURE_SEQUENCE, ONE_PURE_SEQUENCE, TWO_SEQUENCES = 0, 1, 2
MOST_MELDS = 5
ABOVE_ANY_PENALTY = 1000


class PenaltySearch(Holding):
    """Of 14 cards, it leaves out the best discard."""

    path: list[int]  # the windows being tried
    melds: list[int]  # those of the best arrangement so far

    def penalty(self) -> int:
        """The lowest uncapped penalty. It leaves the row of the scoring table in `scoring`."""
        return self.penalty_up_to(ABOVE_ANY_PENALTY)

    def penalty_up_to(self, limit: int) -> int:
        """The lowest penalty or else `limit`, which a search can stop at much sooner."""
        if not cython.compiled:
            self.path, self.melds = [0] * MOST_MELDS, [0] * MOST_MELDS
        self.best = self.loose_points(0)
        self.scoring, self.meld_count = NO_PURE_SEQUENCE, 0
        self.try_one_pure_sequence()
        if self.scoring == NO_PURE_SEQUENCE:
            return min(self.best, limit)
        points = min(self.best, limit)
        self.best = points + 1  # a tie goes to the last row, which alone can declare
        for index in range(RUNS):
            run = WINDOW[index]
            if not run & ~self.once:
                self.path[0] = run
                self.cover(
                    ((self.once & ~run) | (self.twice & run)) & ~self.wild_cards,
                    self.twice & ~run & ~self.wild_cards,
                    self.wilds - count(run & self.wild_cards),
                    HIGH_ACE,
                    0,
                    1,
                    False,
                    self.size == 14,
                )
        return min(points, self.best)

    def unmelded(self) -> int:
        """The loose points if every meld counted, with or without sequences."""
        self.best = ABOVE_ANY_PENALTY
        once, twice = self.once & ~self.wild_cards, self.twice & ~self.wild_cards
        self.cover(once, twice, self.wilds, HIGH_ACE, 0, 0, True, self.size == 14)
        return self.best

    def try_one_pure_sequence(self) -> None:
        """The middle row of the scoring table, where a run of any length is free."""
        for index in range(SHORT_RUNS):
            run = WINDOW[index]
            if run & ~self.once:
                continue
            longer = index + 1
            while longer % SHORT_RUNS_A_SUIT and not WINDOW[longer] & ~self.once:
                run |= WINDOW[longer]
                longer += 1
            points = self.loose_points(run)
            if points < self.best:
                self.best, self.scoring = points, ONE_PURE_SEQUENCE
                self.melds[0], self.meld_count = run, 1

    def loose_points(self, run: int) -> int:
        """The points outside one run. Of 14 cards, the dearest is the discard."""
        once = ((self.once & ~run) | (self.twice & run)) & ~self.wild_cards
        twice = self.twice & ~run
        total = dearest = 0
        while once:
            card = lowest(once)
            total += POINTS[card & 15] * (2 if twice & BIT[card] else 1)
            dearest = max(dearest, POINTS[card & 15])
            once &= once - 1
        return total - dearest if self.size == 14 else total

    def cover(
        self,
        once: int,
        twice: int,
        wilds: int,
        high: int,
        points: int,
        depth: int,
        has_second: bool,
        may_discard: bool,
    ) -> None:
        """Meld, discard or pay for the dearest card left, whose rank is `high` or lower."""
        if points >= self.best:
            return
        if not once:
            if has_second:
                self.best, self.scoring, self.meld_count = points, TWO_SEQUENCES, depth
                for at in range(depth):
                    self.melds[at] = self.path[at]
            return
        while not once & RANK[high]:
            high -= 1
        card = lowest(once & RANK[high])
        tried = 0
        for at in range(MOST_THROUGH):
            index = THROUGH[card][at]
            if index < 0:
                break
            taken = WINDOW[index] & once
            if taken == tried or NEEDED[index] & ~once or (index >= RUNS and taken == BIT[card]):
                continue
            holes = SIZE[index] - count(taken)
            if holes <= wilds:
                tried = taken
                self.path[depth] = WINDOW[index]
                self.cover(
                    (once & ~taken) | (twice & taken),
                    twice & ~taken,
                    wilds - holes,
                    high,
                    points,
                    depth + 1,
                    has_second or index < RUNS,
                    may_discard,
                )
        taken = BIT[card]
        if not may_discard:
            points += POINTS[card & 15]
        once = (once & ~taken) | (twice & taken)
        self.cover(once, twice & ~taken, wilds, high, points, depth, has_second, False)


def lowest_penalty(cards: bytes, wild: int) -> tuple[int, int]:
    """The lowest uncapped penalty and its scoring row."""
    search = PenaltySearch(wild, cards)
    with cython.nogil:
        points = search.penalty()
    return points, search.scoring


def best_windows(cards: bytes, wild: int) -> list[int]:
    """The windows of the best arrangement, the pure sequence first."""
    search = PenaltySearch(wild, cards)
    search.penalty()
    return [search.melds[at] for at in range(search.meld_count)]
