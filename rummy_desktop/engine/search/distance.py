# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True
"""The fewest cards to replace before a hand can be declared, and which cards would do.

A *plan* is windows of 13 places in all, one of them the pure sequence. It costs the holes of its
pure sequence, and those of its other holes that the wilds do not fill.
"""

import cython

if not cython.compiled:
    from .bits import count, lowest
    from .holding import Holding
    from .windows import BIT, CARDS, RANK, RUNS, SIZE, WINDOW, WINDOWS

ALL_WILDS = 10
ACE = 1
LIST = 64  # the room for the cores of one size


def _stack(*sizes: int) -> int:
    """Window sizes in one number, four bits each: `stack & 15` is the top."""
    return sum([size << 4 * depth for depth, size in enumerate(sizes)])


# The windows that join a pure one to make 13: two shapes each for a pure 3, 4 and 5
SHAPES = 6
SHAPE = [_stack(4, 3, 3), _stack(5, 5), _stack(3, 3, 3), _stack(5, 4), _stack(5, 3), _stack(4, 4)]


class DistanceSearch(Holding):
    """Of 14 cards, it speaks of the best 13."""

    def make_room(self) -> None:
        if not cython.compiled:  # where these are C arrays
            self.then_helps = [0] * 64  # by card: what would help once that card has come
            self.floor = [0] * SHAPES  # the fewest holes of each shape, from the whole hand
            self.gaps = [0] * WINDOWS
            # The windows worth trying, in a list for each size, which ends at `ends[size]`
            self.ends = [0] * 6
            self.cores, self.reach = [0] * 3 * LIST, [0] * 3 * LIST
            self.holes, self.is_run = [0] * 3 * LIST, [False] * 3 * LIST

    def distance(self, ties: bool) -> int:
        """With `ties`, visit every best plan, to fill `helps`, `pure_helps` and `then_helps`."""
        self.make_room()
        plain = ~self.wild_cards
        self.list_cores()
        # What each shape costs with the whole hand to pick from rules out most pure windows.
        self.ties = self.pure_cost = self.free_wilds = 0
        for shape in range(SHAPES):
            self.best = 13
            self.plan(self.once & plain, self.twice & plain, SHAPE[shape], 0, 0, 0, 0, True)
            self.floor[shape] = self.best
        self.best, self.ties = 13, ties
        for holes in range(5):
            self.pure_cost = holes
            for index in range(RUNS):
                if self.gaps[index] == holes < SIZE[index] and holes < self.best + ties:
                    self.try_pure(index)
        return self.best

    def try_pure(self, index: int) -> None:
        """Every plan with this window as its pure sequence."""
        run = WINDOW[index]
        self.pure_holes = run & ~self.once
        self.free_wilds = self.wilds - ((run & self.once & self.wild_cards) != 0)
        once = ((self.once & ~run) | (self.twice & run)) & ~self.wild_cards
        twice = self.twice & ~run & ~self.wild_cards
        if not once and self.wilds == ALL_WILDS:
            # The wilds would fill every hole, but the second sequence needs a plain card: any.
            self.found(1, CARDS)
            return
        first = 2 * (SIZE[index] - 3)
        for shape in range(first, first + 2):
            if not self.too_dear(self.floor[shape]) and self.plan(
                once, twice, SHAPE[shape], 0, 0, 0, 0, False
            ):
                break

    def list_cores(self) -> None:
        """List the windows with two plain cards or more, by size, fewest holes first.

        Windows that hold the same cards, their *core*, are listed once and *reach* all their holes.
        """
        at = 0
        last = 0
        for size in range(3, 6):
            self.ends[size] = LIST * (size - 3)
            self.holes[self.ends[size]] = size - 1
        start = 0
        for index in range(WINDOWS):
            size = SIZE[index]
            core = WINDOW[index] & self.once
            self.gaps[index] = size - count(core)
            holes = self.gaps[index] + ((core & self.wild_cards) != 0)
            core &= ~self.wild_cards
            if not core & (core - 1):
                continue
            if core != last or start != LIST * (size - 3):
                start, at = LIST * (size - 3), self.ends[size]
                self.ends[size] += 1
                self.holes[at + 1] = size - 1  # the list ends with the cost of a lone card
                while at > start and self.holes[at - 1] > holes:
                    self.holes[at], self.cores[at] = self.holes[at - 1], self.cores[at - 1]
                    self.reach[at], self.is_run[at] = self.reach[at - 1], self.is_run[at - 1]
                    at -= 1
                self.holes[at], self.cores[at], self.is_run[at] = holes, core, index < RUNS
                self.reach[at], last = 0, core
            self.reach[at] |= WINDOW[index]

    def plan(
        self,
        once: int,
        twice: int,
        shape: int,
        first: int,
        lone: int,
        holes: int,
        places: int,
        has_second: bool,
    ) -> bool:
        """Place the windows left in `shape`. True once this pure sequence can do no better.

        `lone` stacks the sizes of the windows to be built round any one leftover card.
        """
        if not shape:
            return self.finish(once, twice, lone, holes, places, has_second)
        size, rest = shape & 15, shape >> 4
        same = rest & 15 == size  # equal sizes go in list order, to try each choice once
        later = 0  # the fewest holes that the windows after this one can have
        for at in range(max(first, LIST * (size - 3)), self.ends[size] + 1):
            if rest:
                later = self.holes[at if same else LIST * ((rest & 15) - 3)] * depth(rest)
            if self.too_dear(holes + self.holes[at] + later):
                return False
            if at == self.ends[size]:
                lone, holes = lone << 4 | size, holes + size - 1
                return self.plan(once, twice, rest, at * same, lone, holes, places, has_second)
            taken = self.cores[at] & once
            if not taken & (taken - 1):
                continue
            total = holes + size - count(taken)
            if not self.too_dear(total + later) and self.plan(
                (once & ~taken) | (twice & taken),
                twice & ~taken,
                rest,
                at * same,
                lone,
                total,
                places | (self.reach[at] & ~taken),
                has_second or self.is_run[at],
            ):
                return True
        return False

    def finish(
        self, once: int, twice: int, lone: int, holes: int, places: int, has_second: bool
    ) -> bool:
        """Build the lone windows from the leftover cards, and note the plan if it is a best one."""
        if lone:
            holes += max(0, depth(lone) - count(once) - count(twice))
        if not (has_second or lone) or self.too_dear(holes):
            return False
        if lone and self.ties:
            places |= in_runs_with(once, max(lone & 15, lone >> 4 & 15, lone >> 8))
            # A set has four cards at most, and is no second sequence.
            if lone & 15 < 5 and (has_second or depth(lone) > 1):
                places |= in_sets_with(once)
        self.found(holes - self.free_wilds, places)
        return holes <= self.free_wilds

    def too_dear(self, holes: int) -> bool:
        return self.pure_cost + holes - self.free_wilds >= self.best + self.ties

    def found(self, unfilled: int, open_places: int) -> None:
        """Note a plan: the cards it waits for, and those it would wait for after each of them."""
        cost = self.pure_cost + max(unfilled, 0)
        if cost < self.best:
            self.best = cost
            self.helps = self.pure_helps = 0
            for card in range(64 * self.ties):
                self.then_helps[card] = 0
        if not self.ties or cost > self.best:
            return
        others = open_places | self.wild_cards if unfilled > 0 else 0
        self.helps |= self.pure_holes | others
        self.pure_helps |= self.pure_holes
        left = self.pure_holes
        while left:
            card = lowest(left)
            self.then_helps[card] |= (self.pure_holes & ~BIT[card]) | others
            left &= left - 1
        left = others & ~RANK[self.wild]  # the joker speaks for all wilds
        while left:
            card = lowest(left)
            self.then_helps[card] |= self.pure_holes | (others & ~BIT[card] if unfilled > 1 else 0)
            left &= left - 1


def depth(stack: int) -> int:
    """How many sizes a stack that is not empty holds."""
    return 1 + (stack >> 4 > 0) + (stack >> 8 > 0)


def in_runs_with(cards: int, size: int) -> int:
    """The cards that could share a run of this size with one of `cards`."""
    up = down = cards | (cards & RANK[ACE]) << 13  # the ace is also rank 14
    places = 0
    for _ in range(size - 1):
        up, down = (up & ~(RANK[ACE] << 13)) << 1, (down & ~RANK[ACE]) >> 1
        places |= ((up | down) & CARDS) | (up >> 13 & RANK[ACE])
    return places


def in_sets_with(cards: int) -> int:
    """The same ranks in the other suits."""
    places = 0
    for suits in range(1, 4):
        places |= (cards << 16 * suits | cards >> 64 - 16 * suits) & CARDS
    return places


def least_distance(cards: bytes, wild: int) -> int:
    search = DistanceSearch(wild, cards)
    with cython.nogil:
        search.distance(False)
    return search.best


def helpful_mask(cards: bytes, wild: int) -> int:
    """The cards that would shorten the distance, less those of which the hand has both."""
    search = DistanceSearch(wild, cards)
    with cython.nogil:
        search.distance(True)
    return search.helps & ~search.twice
