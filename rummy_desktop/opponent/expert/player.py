"""The expert: a learned value in points, and a search of the next draw for close choices."""

from ...engine.cards import Card
from ...engine.hand import helpful_cards
from ...engine.search.holding import COMPILED
from ...engine.view import View
from ..player import Player
from .analysis import Analysis
from .weights import Weights, shipped_weights


class Expert(Player):
    def __init__(self, seed: int = 0, weights: Weights | None = None, search: bool = COMPILED):
        super().__init__(seed)
        self._weights, self._search = weights or shipped_weights(), search

    def _wants_open_card(self, view: View) -> bool:
        # Against someone who always takes the open card, the same few could go round for ever.
        top = view.pile[-1]
        thrown = sum(e.seat == view.seat and e.is_throw and e.card == top for e in view.events)
        if thrown > (top in helpful_cards(view.hand, view.wild)):
            return False
        stock, pile = Analysis(view, self._weights, self._search).draws()
        return pile > stock

    def _discard(self, view: View) -> Card:
        values = Analysis(view, self._weights, self._search).discards()
        return max(values, key=values.__getitem__)
