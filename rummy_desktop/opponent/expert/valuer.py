"""Values in points for the positions that a player could reach from one view."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.cards import FACES, Card, masks_of, without
from ...engine.levels import LEVELS
from ...engine.view import View, throwable
from .compiled.evaluator import Evaluator
from .estimate import Estimate
from .features import public_info_of
from .stakes import stakes_of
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
    def __init__(self, view: View, weights: Weights, level: str | None = None) -> None:
        """`level` is that of the other players, if it is known."""
        self._view, self.stakes = view, stakes_of(view)
        self._evaluator = Evaluator(*weights)
        self._evaluator.knowledge.level = level_number(level)
        self._evaluator.look(public_info_of(view), view.seat, *masks_of(view.hand))

    def wanted(self, card: Card) -> tuple[float, float]:
        """The chances that the card would help the next player, and that they would win on it."""
        return self._evaluator.knowledge.chances(card)

    def next_draw(self) -> dict[Card, float]:
        """The chance of each card being the top of the stock."""
        weights = self._evaluator.knowledge.draw_weights()
        total = sum(weights)
        return {card: one / total for card, one in zip(FACES, weights, strict=True) if one}

    def estimate(self, position: Position) -> Estimate:
        hand, thrown, drawn = position
        outputs = self._evaluator.outputs_for(*masks_of(hand), thrown or 0, drawn or 0)
        cap = self._view.rules.cap
        most = cap * (self._view.rules.seats - 1)
        return Estimate(
            _within(-cap, POINTS_PER_UNIT * outputs[Output.VALUE], most),
            _within(0, outputs[Output.WIN_CHANCE], 1),
            _within(0, POINTS_PER_UNIT * outputs[Output.PAID], cap),
            _within(0, POINTS_PER_UNIT * outputs[Output.WINNINGS], most),
        )

    def values(self, positions: Sequence[Position]) -> list[float]:
        """What each is worth, by the stakes."""
        # By hand, since a search meets the same one often: whenever it throws the card it drew.
        values = {
            position: 0.0
            if self._voids(position)
            else self.stakes.position(self.estimate(position))
            for position in sorted(positions, key=lambda position: position.hand)
        }
        return [values[position] for position in positions]

    def _voids(self, position: Position) -> bool:
        stock_is_empty = self._view.stock_size == (position.drawn is not None)
        return position.thrown is not None and stock_is_empty and self._view.last_stock


def level_number(level: str | None) -> int:
    return LEVELS.index(level) + 1 if level in LEVELS else 0


def _within(low: float, value: float, high: float) -> float:
    return max(low, min(value, high))
