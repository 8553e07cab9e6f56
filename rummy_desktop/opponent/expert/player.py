"""The expert, which makes the move with the best learned value."""

from ...engine.cards import Card
from ...engine.hand import helpful_cards
from ...engine.moves import DROP, PILE, STOCK, Move
from ...engine.view import View
from ..player import Player, may_drop
from .compiled.policy import may_take_back
from .features import public_info_of
from .valuer import Valuer, best_of
from .weights import Weights, shipped_weights


class Expert(Player):
    def __init__(self, seed: int = 0, weights: Weights | None = None, drops: bool = True) -> None:
        super().__init__(seed)
        self._weights, self._drops = weights or shipped_weights(), drops

    def _draw(self, view: View) -> Move:
        valuer = Valuer(view, self._weights)
        stock, pile = valuer.draws()
        values = {STOCK: stock}
        if pile is not None and pile > stock and _may_take(view):
            values[PILE] = pile
        if self._drops and may_drop(view):
            values[DROP] = valuer.stakes.loss(view.drop_price)
        return list(values)[best_of(list(values.values()))]

    def _discard(self, view: View) -> Card:
        values = Valuer(view, self._weights).discards()
        return list(values)[best_of(list(values.values()))]


def _may_take(view: View) -> bool:
    top = view.pile[-1]
    return may_take_back(public_info_of(view), top, top in helpful_cards(view.hand, view.wild))
