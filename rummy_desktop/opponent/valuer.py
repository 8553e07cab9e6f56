"""Values in points for the positions that a player could reach from one view."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from ..engine._search import ROW
from ..engine.cards import FACES, Card, without
from ..engine.hand import MAX_PENALTY, survey
from ..engine.moves import Action
from ..engine.view import View, throwable
from . import _features
from .network import POINTS_PER_UNIT, Output, Weights

FEATURES: int = _features.SIZE
CARD_FEATURES: int = _features.CARD_SIZE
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


def read_table(view: View) -> tuple[_features.Table, "array[float]"]:
    """What the view shows, and from it the reader's features for each face."""
    history = bytes(
        byte
        for seat, move, card in view.steps
        if seat != view.seat
        for byte in (_SEEN_AS.get(move.action, _features.THREW), card)
    )
    seen, known = bytes((*view.hand, view.indicator, *view.pile)), bytes(view.known_cards())
    table = _features.Table(view.wild, view.seat, view.stock_size, seen, known, history)
    signs = array("f", bytes(4 * CARD_FEATURES * len(FACES)))
    table.describe_cards(signs)
    return table, signs


class Valuer:
    def __init__(self, view: View, weights: Weights) -> None:
        self._view, self._network = view, weights.valuer
        self._table, signs = read_table(view)
        self._odds = self._table.believe(weights.reader.run(signs))

    def wanted(self, card: Card) -> tuple[float, float]:
        """The chances that the card would help the opponent, and that they would win on it."""
        return self._table.chances(card)

    def next_draw(self) -> dict[Card, float]:
        """The chance of each card being the top of the stock."""
        total = sum(self._odds)
        return {card: odds / total for card, odds in zip(FACES, self._odds, strict=True) if odds}

    def features(self, positions: Sequence[Position]) -> "array[float]":
        hands = [bytes(position.hand) for position in positions]
        # A search meets the same hand often: whenever it throws the card that it drew.
        starts = {hand: ROW * at for at, hand in enumerate(dict.fromkeys(hands))}
        rows = surveyed = survey(list(starts), self._view.wild, ahead=True)
        if len(starts) < len(hands):
            rows = array("Q")
            for hand in hands:
                rows += surveyed[starts[hand] : starts[hand] + ROW]
        out = array("f", bytes(4 * FEATURES * len(positions)))
        self._table.describe(
            b"".join(hands),
            bytes(position.drawn or 0 for position in positions),
            bytes(position.thrown or 0 for position in positions),
            rows,
            out,
        )
        return out

    def values(self, positions: Sequence[Position], output: Output = Output.VALUE) -> list[float]:
        outputs = self._network.run(self.features(positions))
        values = [
            max(-MAX_PENALTY, min(POINTS_PER_UNIT * value, MAX_PENALTY))
            for value in outputs[output :: len(Output)]
        ]
        if self._view.stock_size > 1 or output is Output.THEIR_PENALTY:
            return values
        # A discard with the stock empty voids the deal.
        return [
            0.0 if thrown and self._view.stock_size == (drawn is not None) else value
            for value, (_, thrown, drawn) in zip(values, positions, strict=True)
        ]
