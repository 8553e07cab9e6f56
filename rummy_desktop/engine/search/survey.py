# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True
"""All that the search can say of one hand of 13 cards, now and one draw ahead."""

import cython

if not cython.compiled:
    from .distance import DistanceSearch
    from .penalty import PenaltySearch
    from .windows import BIT, POINTS, PRINTED_JOKER, RUNS, SHORT_SETS, SIZE, WINDOW


class Survey:
    """Fields that name cards are masks, and penalties are uncapped."""

    def __init__(self, wild: int) -> None:
        self.distance = self.penalty = self.scoring = 0
        self.once = self.twice = 0
        self.plans, self.melds = DistanceSearch(wild), PenaltySearch(wild)
        self.then_penalty = [0] * 64  # by card: the penalty after drawing it and discarding

    def set_wild(self, wild: int) -> None:
        self.plans.set_wild(wild)
        self.melds.set_wild(wild)

    def take(self, once: int, twice: int) -> None:
        """The hand as it stands."""
        self.once, self.twice = once, twice
        self.plans.hold(once, twice)
        self.melds.hold(once, twice)
        self.distance = self.plans.distance(True)
        self.helps = self.plans.helps & ~twice
        self.pure_helps = self.plans.pure_helps  # those that the pure sequence waits for
        self.penalty = self.melds.penalty()
        self.scoring = self.melds.scoring

    def then_helps(self, card: int) -> int:
        """What would help once this helpful card has come. The joker speaks for all wilds."""
        return self.plans.then_helps[card]

    def look_ahead(self) -> None:
        """After `take`: what each draw would do."""
        once, twice = self.once, self.twice
        self.pure_outs = self.meld_outs = 0  # they complete a run of three; any meld of three
        for index in range(SHORT_SETS):
            gap = WINDOW[index] & ~once
            if SIZE[index] == 3 and not gap & (gap - 1):
                self.meld_outs |= gap
                if index < RUNS:
                    self.pure_outs |= gap
        self.unmelded = self.melds.unmelded()
        self.melds.size = 14
        # After the best discard, with nothing drawn
        self.shed_penalty = self.melds.penalty_up_to(self.penalty)
        worth_trying = (self.meld_outs | BIT[PRINTED_JOKER]) & ~twice
        for card in range(64):
            points = 0 if self.melds.wild_cards & BIT[card] else POINTS[card & 15]
            self.then_penalty[card] = min(self.penalty, self.shed_penalty + points)
            if worth_trying & BIT[card]:
                self.melds.hold(once | BIT[card], twice | (once & BIT[card]))
                self.then_penalty[card] = self.melds.penalty_up_to(self.then_penalty[card])

    def take_cards(self, cards: bytes, ahead: bool) -> None:
        self.melds.hold_cards(cards)
        with cython.nogil:
            self.take(self.melds.once, self.melds.twice)
            if ahead:
                self.look_ahead()
