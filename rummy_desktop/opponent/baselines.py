"""The two published baselines that strength is measured against."""

from ..engine.cards import Card, without
from ..engine.hand import distance, penalty_points
from ..engine.view import View, throwable
from .player import RuleOfThumb, sparing_wilds


class MinScore(RuleOfThumb):
    """Keeps the lowest uncapped penalty, and takes the open card for a gain of 3 or more."""

    def _wants_open_card(self, view: View) -> bool:
        hand = (*view.hand, view.pile[-1])
        best = min(penalty_points(without(hand, c), view.wild) for c in throwable(hand, hand[-1]))
        return penalty_points(view.hand, view.wild) - best >= 3

    def _discard(self, view: View) -> Card:
        wild = view.wild
        return min(
            view.discards(),
            key=lambda card: (penalty_points(without(view.hand, card), wild), -card.points(wild)),
        )


class MinDist(RuleOfThumb):
    """Keeps the least distance, then the lowest penalty. Takes the open card only to get closer."""

    def _wants_open_card(self, view: View) -> bool:
        return distance((*view.hand, view.pile[-1]), view.wild) < distance(view.hand, view.wild)

    def _discard(self, view: View) -> Card:
        wild = view.wild

        def cost(card: Card) -> tuple[int, int, int]:
            kept = without(view.hand, card)
            return distance(kept, wild), penalty_points(kept, wild), -card.points(wild)

        return min(sparing_wilds(view.discards(), view), key=cost)
