"""Values in points for the positions that a player could reach from one view."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.cards import FACES, Card, without
from ...engine.view import View, throwable
from .compiled.evaluator import Evaluator
from .compiled.row import Row
from .features import knowledge_of
from .weights import POINTS_PER_UNIT, Output, Weights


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
    def __init__(self, view: View, weights: Weights) -> None:
        self._view, self._network = view, weights.valuer
        self._evaluator = Evaluator(knowledge_of(view), Row())
        self._evaluator.read_rival(weights.reader)
        self._held: tuple[Card, ...] = ()

    def wanted(self, card: Card) -> tuple[float, float]:
        """The chances that the card would help the opponent, and that they would win on it."""
        return self._evaluator.knowledge.chances(card)

    def next_draw(self) -> dict[Card, float]:
        """The chance of each card being the top of the stock."""
        weights = self._evaluator.knowledge.draw_weights()
        total = sum(weights)
        return {card: one / total for card, one in zip(FACES, weights, strict=True) if one}

    def features(self, position: Position) -> list[float]:
        self._hold(position.hand)
        self._evaluator.describe(position.thrown or 0, position.drawn or 0)
        return self._evaluator.row.as_list()

    def outputs(self, position: Position) -> list[float]:
        self._hold(position.hand)
        return self._evaluator.evaluate(self._network, position.thrown or 0, position.drawn or 0)

    def values(self, positions: Sequence[Position], output: Output = Output.VALUE) -> list[float]:
        # By hand, since a search meets the same one often: whenever it throws the card it drew.
        values = {
            position: self._value(position, output)
            for position in sorted(positions, key=lambda position: position.hand)
        }
        return [values[position] for position in positions]

    def _value(self, position: Position, output: Output) -> float:
        view, cap = self._view, self._view.rules.cap
        stock_is_empty = view.stock_size == (position.drawn is not None)
        voids = position.thrown and stock_is_empty and view.last_stock
        if voids and output is not Output.THEIR_PENALTY:
            return 0.0
        return max(-cap, min(POINTS_PER_UNIT * self.outputs(position)[output], cap))

    def _hold(self, hand: tuple[Card, ...]) -> None:
        if hand != self._held:
            self._evaluator.hold(bytes(hand))
            self._held = hand
