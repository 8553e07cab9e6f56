# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The expert's quick way to choose, for training and rollouts: it values few candidates."""

from typing import Any

import cython

if not cython.compiled:
    from ....engine.search.bits import lowest
    from ....engine.search.distance import DistanceSearch
    from ....engine.search.penalty import PenaltySearch
    from ....engine.search.windows import BIT
    from .evaluator import Evaluator
    from .faces import NEAR, NEIGHBOURS, TIE
    from .public_info import PublicInfo

FROM_STOCK, FROM_PILE, DROPS = 0, 1, 2
BREADTH, TAKING_BREADTH = 4, 2  # discards that the valuer is shown
# A rough cost picks those: per card of distance, point of penalty, tie to the hand, point of the
# card itself, and chance that the next player wants it.
PER_STEP, PER_PENALTY, PER_TIE, PER_POINT, PER_WANTED = 9.0, 0.2, 2.0, 0.12, 6.0
MARGIN = 8.0  # of that cost, beyond which a discard is not shown
STOCK_SLOT = 4  # where the position before a draw is kept, after the discards
ROOM = 256
FAR = 1000  # above any cost or penalty


class Policy:
    """Each candidate's features are kept, to learn from."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.plans, self.melds = DistanceSearch(1), PenaltySearch(1)
        self.costs = [0.0] * 64
        self.cards, self.values, self.kept = [0] * 5, [0.0] * 5, [0.0] * 1280
        self.forecasts = [0.0] * 5
        self.drop_margin = 0.0  # the points that a drop must gain
        self.count = self.best = 0  # the discards valued, and which of them is best
        self.playing_on = FROM_STOCK  # the better draw, even if dropping is better still

    def choose_draw(self, info: PublicInfo, once: int, twice: int) -> int:
        """Choose for the seat to move, which holds these cards."""
        seat, top = info.turn, info.top()
        self.evaluator.look(info, seat, once, twice)
        self.plans.set_wild(info.wild)
        self.melds.set_wild(info.wild)
        self.count = 0
        value, slot = self.value(once, twice, 0, 0, STOCK_SLOT), STOCK_SLOT
        distance, helps = self.evaluator.hand.distance, self.evaluator.hand.helps & BIT[top]
        useful = helps or self.evaluator.hand.meld_outs & BIT[top] or info.is_wild(top)
        self.playing_on = FROM_STOCK
        if info.open_card_locked():
            pass
        elif distance <= 1 and helps:
            self.playing_on = FROM_PILE
            return FROM_PILE
        elif (useful or self.ties(once, top) >= 1) and may_take_back(info, top, helps != 0):
            self.choose_discard(once | BIT[top], twice | (once & BIT[top]), top, 0, TAKING_BREADTH)
            if self.values[self.best] > value:
                self.playing_on, slot = FROM_PILE, self.best
        if info.may_drop:
            dropping = self.evaluator.stakes.loss(info.drop_price(seat))
            if dropping - self.forecasts[slot] > self.drop_margin:
                return DROPS
        return self.playing_on

    def choose_discard(self, once: int, twice: int, taken: int, drawn: int, breadth: int) -> int:
        """After `choose_draw`, with 14 cards: one was `taken` or `drawn`, and the other is 0."""
        left = once & ~(BIT[taken] & ~twice)
        if left & ~self.plans.wild_cards:
            left &= ~self.plans.wild_cards
        rest, least = left, 1.0 * FAR
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            self.costs[card] = self.rough_cost(once, twice, card, least)
            least = min(least, self.costs[card])
        self.count = self.best = 0
        while left and self.count < breadth:
            card, rest = lowest(left), left
            while rest:
                if self.costs[lowest(rest)] < self.costs[card]:
                    card = lowest(rest)
                rest &= rest - 1
            if self.count and self.costs[card] > self.costs[self.cards[0]] + MARGIN:
                break
            left &= ~BIT[card]
            if self.value_discard(once, twice, card, drawn, self.count) > self.values[self.best]:
                self.best = self.count
            self.count += 1
        return self.cards[self.best]

    def value_discard(self, once: int, twice: int, card: int, drawn: int, slot: int) -> float:
        return self.value(once & ~(BIT[card] & ~twice), twice & ~BIT[card], card, drawn, slot)

    def value(self, once: int, twice: int, thrown: int, drawn: int, slot: int) -> float:
        self.values[slot] = self.evaluator.evaluate(once, twice, thrown, drawn)
        self.cards[slot], self.forecasts[slot] = thrown, self.evaluator.forecast(thrown)
        for at in range(self.evaluator.row.size):
            self.kept[ROOM * slot + at] = self.evaluator.row.values[at]
        return self.values[slot]

    def rough_cost(self, once: int, twice: int, card: int, least: float) -> float:
        ties = 0 if twice & BIT[card] else self.ties(once, card)
        once, twice = once & ~(BIT[card] & ~twice), twice & ~BIT[card]
        self.plans.hold(once, twice)
        cost = (
            PER_STEP * self.plans.distance(False)
            + PER_TIE * ties
            - PER_POINT * self.evaluator.knowledge.points[card]
            + PER_WANTED * self.evaluator.knowledge.rival.wanted[card]
        )
        # A penalty that would put the card beyond the margin need not be found exactly.
        limit = cython.cast(cython.int, min((least + MARGIN - cost) / PER_PENALTY + 1, FAR))
        if limit < 1:
            return cost
        self.melds.hold(once, twice)
        return cost + PER_PENALTY * self.melds.penalty_up_to(limit)

    def ties(self, once: int, card: int) -> float:
        total = 0.0
        for place in range(NEIGHBOURS):
            if once & BIT[NEAR[card][place]]:
                total += TIE[place]
        return total

    def write_features(self, slot: int, out: Any) -> None:
        """Into any buffer of floats."""
        for at in range(min(len(out), ROOM)):
            out[at] = self.kept[ROOM * (slot % 5) + at]


def may_take_back(info: PublicInfo, card: int, helps: bool) -> bool:
    """Against someone who always takes the open card, the same few could go round for ever."""
    thrown = info.thrown_twice[info.turn] if helps else info.thrown_once[info.turn]
    return not thrown & BIT[card]
