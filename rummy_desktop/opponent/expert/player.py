"""The expert: a learned value in points, and a search of the next draw for close choices."""

from ...engine.cards import Card
from ...engine.hand import helpful_cards
from ...engine.moves import DROP, PILE, STOCK, Move
from ...engine.search.holding import COMPILED
from ...engine.view import View
from ..player import Player, may_drop
from .analysis import Analysis
from .compiled.policy import may_take_back
from .features import public_info_of
from .weights import Weights, shipped_weights


class Expert(Player):
    def __init__(self, seed: int = 0, weights: Weights | None = None, search: bool = COMPILED):
        super().__init__(seed)
        self._weights, self._search = weights or shipped_weights(), search

    def _draw(self, view: View) -> Move:
        analysis, top = Analysis(view, self._weights, self._search), view.pile[-1]
        stock, pile = analysis.draws()
        if not may_take_back(public_info_of(view), top, top in helpful_cards(view.hand, view.wild)):
            pile = stock
        if may_drop(view) and analysis.valuer.stakes.drop(view.drop_price) > max(stock, pile):
            return DROP
        return PILE if pile > stock else STOCK

    def _discard(self, view: View) -> Card:
        values = Analysis(view, self._weights, self._search).discards()
        return max(values, key=values.__getitem__)
