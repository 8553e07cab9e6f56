"""The two gentle levels. They err as people do, and never throw a wild or miss a win."""

from ..engine.cards import Card
from ..engine.grouping import made_melds
from ..engine.hand import distance, penalty
from ..engine.melds import are_neighbours
from ..engine.view import View
from .player import RuleOfThumb, after_each_discard


def _mates(card: Card, view: View) -> set[Card]:
    return {other for other in view.hand if are_neighbours(card, other, view.wild)}


class Casual(RuleOfThumb):
    """Heads for a declaration, but counts no cards, clings to pairs and can miss the open card."""

    _NOTICES_OPEN_CARD = 0.85
    _TOO_WEAK = 51
    _PER_POINT = 0.12  # against 1 for each card that a card goes with

    def _wants_open_card(self, view: View) -> bool:
        card = view.pile[-1]
        return card.is_wild(view.wild) or (
            self._rng(view).random() < self._NOTICES_OPEN_CARD
            and distance((*view.hand, card), view.wild) < distance(view.hand, view.wild)
        )

    def _discard(self, view: View) -> Card:
        rng, options = self._rng(view), after_each_discard(view)

        def cost(card: Card) -> tuple[int, float]:
            pull = len(_mates(card, view)) / view.hand.count(card)
            whim = rng.random() / 2
            return options[card].distance, pull - self._PER_POINT * card.points(view.wild) + whim

        return min(self._would_throw(view), key=cost)


class Beginner(RuleOfThumb):
    """Collects sets before the pure sequence, clings to high pairs and often ignores the open pile.

    It takes twins for a pair. It has no plan for the whole hand, but keeps the melds that it has
    made without wilds.
    """

    _NOTICES_OPEN_CARD = 0.25
    _PATIENCE, _LOSES_HEART = 5, 0.2  # turns, and the chance of dropping at each after them
    _SEES_NEIGHBOUR = 0.25  # the chance of noticing that two cards of a suit go together

    def _wants_open_card(self, view: View) -> bool:
        card = view.pile[-1]
        makes_set = sum(other.rank == card.rank for other in _mates(card, view)) == 2
        noticed = self._rng(view).random() < self._NOTICES_OPEN_CARD
        return card.is_wild(view.wild) or (noticed and makes_set and card not in view.hand)

    def _gives_up(self, view: View) -> bool:
        """It plays every hand, and loses heart only when dropping is dear."""
        stuck = (
            view.turn_number > self._PATIENCE and penalty(view.hand, view.wild) == view.rules.cap
        )
        return stuck and self._rng(view).random() < self._LOSES_HEART

    def _discard(self, view: View) -> Card:
        rng, wild = self._rng(view), view.wild
        melds = made_melds(view.hand, wild)
        made = [card for meld in melds if not any(c.is_wild(wild) for c in meld) for card in meld]

        def cost(card: Card) -> tuple[bool, float]:
            mates = _mates(card, view)
            pair = sum(other.rank == card.rank for other in view.hand) > 1
            run = bool(mates) and rng.random() < self._SEES_NEIGHBOUR
            pull = pair * (1 + card.points(wild) / 5) + run + rng.random()
            return made.count(card) == view.hand.count(card), pull

        return min(self._would_throw(view), key=cost)
