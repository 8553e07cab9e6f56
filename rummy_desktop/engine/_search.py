# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: initializedcheck=False, auto_pickle=False
"""The exact hand search. Cython compiles this file; it also runs as it stands.

A hand is two bit masks: the cards held at least once, and those held twice. A *window* is the mask
of a meld of 3 to 5 cards, since every longer meld splits into these. A window takes each held card
that fits it, which never loses anything, and its other places are *holes*.
"""

from itertools import combinations

import cython

from .cards import FACES, Rank

COMPILED = cython.compiled

# What `survey` writes for each hand, as offsets into a row. `_features.py` reads the same row.
DISTANCE, HELPS, PENALTY, SCORING, PURE_HELPS, PURE_OUTS, MELD_OUTS, UNMELDED = range(8)
THEN_HELPS, THEN_PENALTY, ROW = 8, 72, 136

Mask = cython.typedef(cython.ulonglong)


def _windows() -> list[list[int]]:
    runs = [
        [16 * suit + (low + step) % 13 + 1 for step in range(size)]
        for size in (3, 4, 5)
        for suit in range(4)
        for low in range(15 - size)
    ]
    sets = [
        [16 * suit + rank for suit in suits]
        for size in (3, 4)
        for rank in range(1, 14)
        for suits in combinations(range(4), size)
    ]
    return runs + sets


def _mask(cards: list[int]) -> Mask:
    return sum([cython.cast(Mask, 1) << card for card in cards])


def _needed(cards: list[int]) -> list[int]:
    """Without one of these cards, a shorter window melds as much with fewer wilds."""
    if len(cards) == 3:
        return []
    return cards if cards[0] & 15 == cards[1] & 15 else [cards[0], cards[len(cards) - 1]]


def _through(card: int) -> list[int]:
    found = [index for index, cards in enumerate(_ALL) if card in cards]
    return found + [-1] * (17 - len(found))


_ALL = _windows()
SHORT_RUNS = [_mask(cards) for cards in _ALL[:48]]
RUNS = cython.declare(cython.int, 132)  # the first windows; the first 48 have three cards
WINDOW = cython.declare(Mask[197])
WINDOW = [_mask(cards) for cards in _ALL]
NEEDED = cython.declare(Mask[197])
NEEDED = [_mask(_needed(cards)) for cards in _ALL]
SIZE = cython.declare(cython.int[197])
SIZE = [len(cards) for cards in _ALL]
THROUGH = cython.declare(cython.int[1088])
THROUGH = [index for card in range(64) for index in _through(card)]
BIT = cython.declare(Mask[64])
BIT = [_mask([card]) for card in range(64)]
RANK = cython.declare(Mask[14])
RANK = [_mask([16 * suit + rank for suit in range(4)]) for rank in range(14)]
POINTS = cython.declare(cython.int[14])
POINTS = [0] + [rank.points for rank in Rank]
# The sizes that join a pure window of 3, of 4 or of 5 to make 13, as hexadecimal digits.
SHAPE = cython.declare(cython.int[6])
SHAPE = [0x334, 0x55, 0x333, 0x45, 0x35, 0x44]
CARDS = cython.declare(Mask, _mask(list(FACES)))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def count(mask: Mask) -> cython.int:
    if cython.compiled:
        ones: Mask = ~cython.cast(Mask, 0)
        mask -= (mask >> 1) & (ones // 3)
        mask = (mask & (ones // 5)) + ((mask >> 2) & (ones // 5))
        return cython.cast(
            cython.int, (((mask + (mask >> 4)) & (ones // 17)) * (ones // 255)) >> 56
        )
    else:  # noqa: RET505
        return mask.bit_count()


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lowest(mask: Mask) -> cython.int:
    return count(~mask & (mask - 1))


@cython.final
@cython.cclass
class Search:
    wild: cython.int
    wild_cards: Mask
    once: Mask
    twice: Mask
    size: cython.int
    wilds: cython.int
    best: cython.int

    # The penalty search
    scoring: cython.int
    path: Mask[5]
    melds: Mask[5]
    meld_count: cython.int

    # The distance search
    ties: cython.int
    helps: Mask
    pure_helps: Mask
    then_helps: Mask[64]
    pure_holes: Mask
    pure_cost: cython.int
    free_wilds: cython.int
    floor: cython.int[6]
    gaps: cython.int[197]
    cores: Mask[192]  # 64 places for each size
    reach: Mask[192]
    holes: cython.int[192]
    is_run: cython.int[192]
    ends: cython.int[6]

    def __init__(self, wild: cython.int) -> None:
        if not 1 <= wild <= 13:
            raise ValueError(wild)
        self.wild = wild
        self.wild_cards = RANK[wild] | BIT[63]
        if not cython.compiled:
            self.path, self.melds, self.then_helps = [0] * 5, [0] * 5, [0] * 64
            self.floor, self.gaps, self.ends = [0] * 6, [0] * 197, [0] * 6
            self.cores, self.reach = [0] * 192, [0] * 192
            self.holes, self.is_run = [0] * 192, [0] * 192

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def add(self, card: cython.int) -> cython.bint:
        if card > 63 or not CARDS & BIT[card] or self.twice & BIT[card]:
            return False
        self.twice |= self.once & BIT[card]
        self.once |= BIT[card]
        self.size += 1
        self.wilds += (self.wild_cards & BIT[card]) != 0
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def hold(self, cards: cython.p_const_uchar, start: cython.int, size: cython.int) -> cython.bint:
        i: cython.int
        self.once = self.twice = 0
        self.size = self.wilds = 0
        for i in range(start, start + size):  # noqa: SIM110
            if not self.add(cards[i]):
                return False
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def loose_points(self, run: Mask) -> cython.int:
        """The points outside one run. Of 14 cards, the dearest is the discard."""
        once: Mask = ((self.once & ~run) | (self.twice & run)) & ~self.wild_cards
        twice: Mask = self.twice & ~run
        total: cython.int = 0
        dearest: cython.int = 0
        card: cython.int
        while once:
            card = lowest(once)
            total += POINTS[card & 15] * (2 if twice & BIT[card] else 1)
            dearest = max(dearest, POINTS[card & 15])
            once &= once - 1
        return total - dearest if self.size == 14 else total

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def penalty(self) -> cython.int:
        """The lowest uncapped penalty. `scoring` is its row of the scoring table, from 0."""
        index: cython.int
        longer: cython.int
        points: cython.int
        run: Mask
        self.best = self.loose_points(0)
        self.scoring = self.meld_count = 0
        for index in range(48):
            run = WINDOW[index]
            if run & ~self.once:
                continue
            longer = index + 1
            while longer % 12 and not WINDOW[longer] & ~self.once:
                run |= WINDOW[longer]
                longer += 1
            points = self.loose_points(run)
            if points < self.best:
                self.best, self.scoring = points, 1
                self.melds[0], self.meld_count = run, 1
        if self.scoring == 0:
            return self.best
        points = self.best
        self.best += 1  # a tie goes to the last row, which alone can declare
        for index in range(RUNS):
            run = WINDOW[index]
            if not run & ~self.once:
                self.path[0] = run
                self.cover(
                    ((self.once & ~run) | (self.twice & run)) & ~self.wild_cards,
                    self.twice & ~run & ~self.wild_cards,
                    self.wilds - count(run & self.wild_cards),
                    14,
                    0,
                    1,
                    False,
                    self.size == 14,
                )
        return min(points, self.best)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def unmelded(self) -> cython.int:
        """The loose points if every meld counted, with or without sequences."""
        self.best = 1000
        self.meld_count = 0
        plain: Mask = ~self.wild_cards
        self.cover(
            self.once & plain, self.twice & plain, self.wilds, 14, 0, 0, True, self.size == 14
        )
        return self.best

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def cover(
        self,
        once: Mask,
        twice: Mask,
        wilds: cython.int,
        high: cython.int,
        points: cython.int,
        depth: cython.int,
        second: cython.bint,
        discard: cython.bint,
    ) -> cython.void:
        """Meld, discard or pay for the dearest card left. `high` is its rank or more; 14 is ace."""
        i: cython.int
        if points >= self.best:
            return
        if not once:
            if second:
                self.best, self.scoring, self.meld_count = points, 2, depth
                for i in range(depth):
                    self.melds[i] = self.path[i]
            return
        while not once & RANK[1 if high == 14 else high]:
            high -= 1
        card: cython.int = lowest(once & RANK[1 if high == 14 else high])
        tried: Mask = 0
        taken: Mask
        holes: cython.int
        index: cython.int
        for i in range(17):
            index = THROUGH[17 * card + i]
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
                    second or index < RUNS,
                    discard,
                )
        taken = BIT[card]
        if not discard:
            points += POINTS[card & 15]
        once = (once & ~taken) | (twice & taken)
        self.cover(once, twice & ~taken, wilds, high, points, depth, second, False)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def distance(self, ties: cython.int) -> cython.int:
        """The fewest cards to replace. With `ties` 1, visit every best plan to find what helps.

        A plan is windows of 13 places in all: 3+3+3+4, 3+5+5 or 4+4+5. It costs the holes of its
        pure sequence, and those of its other holes that the wilds do not fill.
        """
        index: cython.int
        holes: cython.int
        shape: cython.int
        run: Mask
        plain: Mask = ~self.wild_cards
        self.list_cores()
        # What each shape costs with the whole hand to pick from rules out most pure windows.
        self.ties = self.pure_cost = self.free_wilds = 0
        for shape in range(6):
            self.best = 13
            self.plan(self.once & plain, self.twice & plain, SHAPE[shape], 0, 0, 0, 0, True)
            self.floor[shape] = self.best
        self.best, self.ties = 13, ties
        for holes in range(5):
            self.pure_cost = holes
            for index in range(RUNS):
                if self.gaps[index] != holes or holes == SIZE[index] or holes >= self.best + ties:
                    continue
                run = WINDOW[index]
                self.pure_holes = run & ~self.once
                self.free_wilds = self.wilds - ((run & self.once & self.wild_cards) != 0)
                for shape in range(2 * SIZE[index] - 6, 2 * SIZE[index] - 4):
                    if not self.too_dear(self.floor[shape]) and self.plan(
                        ((self.once & ~run) | (self.twice & run)) & plain,
                        self.twice & ~run & plain,
                        SHAPE[shape],
                        0,
                        0,
                        0,
                        0,
                        False,
                    ):
                        break
        return self.best

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def list_cores(self) -> cython.void:
        """List the windows with two plain cards or more, by size, fewest holes first.

        Windows that hold the same cards, their *core*, are listed once and *reach* all their holes.
        """
        index: cython.int
        size: cython.int
        holes: cython.int
        at: cython.int = 0
        core: Mask
        last: Mask = 0
        for size in range(3, 6):
            self.ends[size] = 64 * (size - 3)
            self.holes[self.ends[size]] = size - 1
        for index in range(197):
            size = SIZE[index]
            core = WINDOW[index] & self.once
            self.gaps[index] = size - count(core)
            holes = self.gaps[index] + ((core & self.wild_cards) != 0)
            core &= ~self.wild_cards
            if not core & (core - 1):
                continue
            if core != last or at // 64 != size - 3:
                at = self.ends[size]
                self.ends[size] += 1
                self.holes[at + 1] = size - 1  # the list ends with the cost of a lone card
                while at % 64 and self.holes[at - 1] > holes:
                    self.holes[at], self.cores[at] = self.holes[at - 1], self.cores[at - 1]
                    self.reach[at], self.is_run[at] = self.reach[at - 1], self.is_run[at - 1]
                    at -= 1
                self.holes[at], self.cores[at], self.is_run[at] = holes, core, index < RUNS
                self.reach[at], last = 0, core
            self.reach[at] |= WINDOW[index]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def plan(
        self,
        once: Mask,
        twice: Mask,
        shape: cython.int,
        first: cython.int,
        lone: cython.int,
        holes: cython.int,
        places: Mask,
        second: cython.bint,
    ) -> cython.bint:
        """Place the windows left in `shape`. True once this pure sequence can do no better.

        `lone` lists the sizes of the windows to be built round any one leftover card.
        """
        if not shape:
            return self.finish(once, twice, lone, holes, places, second)
        size: cython.int = shape & 15
        rest: cython.int = shape >> 4
        same: cython.bint = rest & 15 == size  # equal sizes go in list order, to try each once
        at: cython.int
        later: cython.int = 0
        total: cython.int
        taken: Mask
        for at in range(max(first, 64 * (size - 3)), self.ends[size] + 1):
            if rest:
                later = self.holes[at if same else 64 * ((rest & 15) - 3)] * (1 + (rest > 15))
            if self.too_dear(holes + self.holes[at] + later):
                return False
            if at == self.ends[size]:
                total = holes + size - 1
                return self.plan(
                    once, twice, rest, at * same, 16 * lone + size, total, places, second
                )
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
                second or self.is_run[at],
            ):
                return True
        return False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def finish(
        self,
        once: Mask,
        twice: Mask,
        lone: cython.int,
        holes: cython.int,
        places: Mask,
        second: cython.bint,
    ) -> cython.bint:
        """Build the lone windows from the leftover cards, and note the plan if it is a best one."""
        step: cython.int
        up: Mask
        down: Mask
        if lone:
            holes += max(0, 1 + (lone > 15) + (lone > 255) - count(once) - count(twice))
        if not (second or lone) or self.too_dear(holes):
            return False
        if lone and self.ties:
            up = down = once | (once & RANK[1]) << 13  # the ace is also rank 14
            for step in range(1, max(lone & 15, lone >> 4 & 15, lone >> 8)):  # noqa: B007
                up, down = (up & ~(RANK[1] << 13)) << 1, (down & ~RANK[1]) >> 1
                places |= ((up | down) & CARDS) | (up >> 13 & RANK[1])
            if lone & 15 < 5 and (second or lone > 15):
                for step in range(1, 4):
                    places |= (once << 16 * step | once >> 64 - 16 * step) & CARDS
        self.found(holes - self.free_wilds, places)
        return holes <= self.free_wilds

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def too_dear(self, holes: cython.int) -> cython.bint:
        return self.pure_cost + holes - self.free_wilds >= self.best + self.ties

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def found(self, unfilled: cython.int, open_places: Mask) -> cython.void:
        """Note a plan: the cards it waits for, and those it would wait for after each of them."""
        card: cython.int
        if self.pure_cost + max(unfilled, 0) < self.best:
            self.best = self.pure_cost + max(unfilled, 0)
            self.helps = self.pure_helps = 0
            for card in range(64 * self.ties):
                self.then_helps[card] = 0
        if not self.ties:
            return
        others: Mask = open_places | self.wild_cards if unfilled > 0 else 0
        self.helps |= self.pure_holes | others
        self.pure_helps |= self.pure_holes
        left: Mask = self.pure_holes
        while left:
            card = lowest(left)
            self.then_helps[card] |= (self.pure_holes & ~BIT[card]) | others
            left &= left - 1
        left = others & ~RANK[self.wild]  # the joker speaks for all wilds
        while left:
            card = lowest(left)
            self.then_helps[card] |= self.pure_holes | (others & ~BIT[card] if unfilled > 1 else 0)
            left &= left - 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def describe(self, out: Mask[::1], row: cython.int, ahead: cython.bint) -> cython.void:
        out[row] = self.distance(1)
        out[row + 1] = self.helps & ~self.twice
        out[row + 2] = self.penalty()
        out[row + 3] = self.scoring
        if not ahead:
            return
        index: cython.int
        card: cython.int
        gap: Mask
        pure_outs: Mask = 0
        meld_outs: Mask = 0
        for index in range(184):
            gap = WINDOW[index] & ~self.once
            if SIZE[index] == 3 and not gap & (gap - 1):
                meld_outs |= gap
                if index < RUNS:
                    pure_outs |= gap
        out[row + 4] = self.pure_helps
        out[row + 5] = pure_outs
        out[row + 6] = meld_outs
        out[row + 7] = self.unmelded()
        once: Mask = self.once
        twice: Mask = self.twice
        wilds: cython.int = self.wilds
        for card in range(64):
            out[row + 8 + card] = self.then_helps[card]
            out[row + 72 + card] = out[row + 2]
            if (meld_outs | BIT[63]) & BIT[card] and self.add(card):
                out[row + 72 + card] = self.penalty()
                self.once, self.twice, self.wilds, self.size = once, twice, wilds, 13
        # Entry 0 is no card: it holds the penalty left after the best discard, with nothing drawn.
        self.size = 14
        out[row + 72] = self.penalty()


@cython.cfunc
def _holding(cards: bytes, wild: cython.int) -> Search:
    search: Search = Search(wild)
    if not 13 <= len(cards) <= 14 or not search.hold(cards, 0, len(cards)):
        raise ValueError(cards)
    return search


def penalty(cards: bytes, wild: cython.int) -> tuple[int, int]:
    """The lowest uncapped penalty and its scoring row."""
    search: Search = _holding(cards, wild)
    with cython.nogil:
        points: cython.int = search.penalty()
    return points, search.scoring


def distance(cards: bytes, wild: cython.int) -> int:
    search: Search = _holding(cards, wild)
    with cython.nogil:
        steps: cython.int = search.distance(0)
        # Plans may hold a meld of wilds alone. That matters only to a hand with all ten wilds.
        if steps == 0 and search.wilds == 10:
            search.penalty()
            steps = search.scoring != 2
    return steps


def helps(cards: bytes, wild: cython.int) -> int:
    search: Search = _holding(cards, wild)
    with cython.nogil:
        search.distance(1)
    return search.helps & ~search.twice


def windows(cards: bytes, wild: cython.int) -> list[int]:
    """The windows of the best arrangement, the pure sequence first."""
    search: Search = _holding(cards, wild)
    search.penalty()
    return [search.melds[i] for i in range(search.meld_count)]


def survey(hands: bytes, wild: cython.int, ahead: cython.bint, out: Mask[::1]) -> None:
    """Fill a row of `out` for each 13 cards of `hands`; past `SCORING` only with `ahead`."""
    search: Search = Search(wild)
    cards: cython.p_const_uchar = hands
    total: cython.int = len(hands) // 13
    i: cython.int
    if len(out) < total * ROW:
        raise ValueError(len(out))
    with cython.nogil:
        for i in range(total):
            if not search.hold(cards, 13 * i, 13):
                raise ValueError(hands)
            search.describe(out, 136 * i, ahead)
