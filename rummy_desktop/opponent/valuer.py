"""Values in points for the positions that a player could reach from one view."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.cards import Card, without
from ..engine.hand import survey
from ..engine.moves import Action
from ..engine.view import View, throwable
from . import _features
from .network import POINTS_PER_UNIT, Network, Output

FEATURES: int = _features.SIZE
_SEEN_AS = {Action.STOCK: _features.PASSED, Action.PILE: _features.TOOK}


class Position(NamedTuple):
    """13 cards after throwing `thrown` or, without one, about to draw from the stock."""

    hand: tuple[Card, ...]
    thrown: Card | None = None
    drawn: Card | None = None  # an unseen card that the search imagines drawn


def after_discards(
    hand: tuple[Card, ...], taken: Card | None, drawn: Card | None = None
) -> list[Position]:
    return [Position(without(hand, card), card, drawn) for card in throwable(hand, taken)]


class Valuer:
    def __init__(self, view: View, network: Network) -> None:
        self._view, self._network = view, network
        history = bytes(
            byte
            for seat, move, card in view.steps
            if seat != view.seat
            for byte in (_SEEN_AS.get(move.action, _features.THREW), card)
        )
        seen = bytes((*view.hand, view.indicator, *view.pile))
        self._table = _features.Table(
            view.wild, view.seat, view.stock_size, seen, bytes(view.known_cards()), history
        )

    def features(self, positions: Sequence[Position]) -> "array[float]":
        hands = [bytes(position.hand) for position in positions]
        out = array("f", bytes(4 * FEATURES * len(positions)))
        self._table.describe(
            b"".join(hands),
            bytes(position.drawn or 0 for position in positions),
            bytes(position.thrown or 0 for position in positions),
            survey(hands, self._view.wild, ahead=True),
            out,
        )
        return out

    def values(self, positions: Sequence[Position], output: Output = Output.VALUE) -> list[float]:
        outputs = self._network.run(self.features(positions))
        values = [POINTS_PER_UNIT * value for value in outputs[output :: len(Output)]]
        if self._view.stock_size > 1 or output is Output.THEIR_PENALTY:
            return values
        # A discard with the stock empty voids the deal.
        return [
            0.0 if thrown and self._view.stock_size == (drawn is not None) else value
            for value, (_, thrown, drawn) in zip(values, positions, strict=True)
        ]
