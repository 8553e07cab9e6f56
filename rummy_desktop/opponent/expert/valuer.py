"""Values in points for the positions that a player could reach from one view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...engine.cards import FACES, Card, masks_of, without
from ...engine.formats import Scheme
from ...engine.hand import can_declare
from ...engine.levels import LEVELS
from ...engine.view import View, throwable
from .compiled.evaluator import Evaluator
from .estimate import Estimate
from .features import public_info_of, scores_of
from .outputs import PAID, POINTS_KEPT, POINTS_PER_UNIT, VALUE, WIN_CHANCE, WINNINGS
from .weights import Weights

# Values closer than this are a tie, which rounding must not settle: it differs without a compiler.
TIE = 0.002
SURE = 1 - 1e-5  # a chance of 1, but for rounding
SLIGHT_STAKES = 0.1  # between a win and the worst loss, in the chance of winning the match


class Position(NamedTuple):
    """13 cards after throwing `thrown` or, without one, about to draw from the stock."""

    hand: tuple[Card, ...]
    thrown: Card | None = None


def after_discards(hand: tuple[Card, ...], taken: Card | None) -> list[Position]:
    return [Position(without(hand, card), card) for card in throwable(hand, taken)]


def best_of(values: Sequence[float]) -> int:
    """The place of the first that is as good as any."""
    least = max(values) - TIE
    return next(at for at, value in enumerate(values) if value >= least)


class Valuer:
    def __init__(self, view: View, weights: Weights, level: str = "expert") -> None:
        """`level` is that of the other players. A baseline counts as an expert."""
        self._view, self._evaluator = view, Evaluator(*weights)
        self._weights, self._level = weights, level
        self.stakes = self._evaluator.stakes
        self.stakes.scores = scores_of(view.standings)
        if level in LEVELS:
            self._evaluator.knowledge.level = LEVELS.index(level)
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
        self._worths(position)
        outputs, cap = self._evaluator.forecasts, self._view.rules.cap
        most = cap * (self._view.rules.seats - 1)
        return Estimate(
            _within(-cap, POINTS_PER_UNIT * outputs[VALUE], most),
            _within(0, outputs[WIN_CHANCE], 1),
            _within(0, POINTS_PER_UNIT * outputs[PAID], cap),
            _within(0, POINTS_PER_UNIT * outputs[WINNINGS], most),
        )

    def values(self, positions: Sequence[Position]) -> list[float]:
        """What each is worth by the stakes. The valuer sets the gaps, which it knows best, and the
        forecaster the worth of the best."""
        valued, forecast = zip(*map(self._worths, positions), strict=True)
        if self._is_all_but_decided():
            for_points = Valuer(replace(self._view, standings=None), self._weights, self._level)
            valued = tuple(for_points.values(positions))
        best = best_of(valued)
        return [value + forecast[best] - valued[best] for value in valued]

    def draws(self) -> tuple[float, float | None]:
        """The values of the stock and, unless it is locked, of an open card that does not win."""
        view, top = self._view, self._view.pile[-1]
        takes = [] if view.open_card_locked else after_discards((*view.hand, top), top)
        stock, *taking = self.values([Position(view.hand), *takes])
        if view.stock_size == 1 and view.last_stock:  # it wins, or the deal is void
            chances = self.next_draw().items()
            wins = sum(
                chance for card, chance in chances if can_declare((*view.hand, card), view.wild)
            )
            stock = wins * self.winnings(view.hand)
        # An estimate can fall below the worst that could happen, and must not bring a useless drop.
        lift, drop_lead = 0.0, self.stakes.loss(view.drop_price) - max([stock, *taking])
        if self._drop_is_useless():
            lift = max(0, drop_lead + 2 * TIE)
        elif self._drop_wins_the_match():  # nor may one above the best pass up a sure thing
            lift = min(0, drop_lead - 2 * TIE)
        return stock + lift, max(taking) + lift if taking else None

    def _is_all_but_decided(self) -> bool:
        """In Deals, a far-off leader makes the stakes so slight that they would rank by noise."""
        standings, stakes = self._view.standings, self.stakes
        if standings is None or standings.format.scheme is not Scheme.DEALS:
            return False
        cap = self._view.rules.cap
        usual_win = cap / 2 * (len(standings.still_in) - 1)
        return stakes.win(usual_win) - stakes.loss(cap) < SLIGHT_STAKES * stakes.scale

    def _drop_is_useless(self) -> bool:
        """Whether a drop leaves as little chance in the match as the worst loss does."""
        price, cap = self._view.drop_price, self._view.rules.cap
        saved = self.stakes.loss(price) - self.stakes.loss(cap)
        return self.stakes.scale > 0 and saved < POINTS_KEPT * (cap - price) + TIE

    def _drop_wins_the_match(self) -> bool:
        """Whether it is sure to, where the worst loss is not."""
        dropped, lost = (
            self.match_chance(self.stakes.loss(paid) + POINTS_KEPT * paid) or 0
            for paid in (self._view.drop_price, self._view.rules.cap)
        )
        return self._view.rules.dropping and dropped > SURE > lost

    def discards(self) -> dict[Card, float]:
        view = self._view
        if view.last_stock and not view.stock_size:
            return dict.fromkeys(view.discards(), 0.0)  # void
        values = self.values(after_discards(view.hand, view.taken))
        return dict(zip(view.discards(), values, strict=True))

    def winnings(self, hand: tuple[Card, ...]) -> float:
        """What declaring now should be worth."""
        return self.stakes.win(self.estimate(Position(hand)).winnings)

    def match_chance(self, worth: float) -> float | None:
        """The chance of winning a Pool or a Deals match, after a move of that worth."""
        stakes = self.stakes
        return _within(0, stakes.now + worth / stakes.scale, 1) if stakes.scale else None

    def _worths(self, position: Position) -> tuple[float, float]:
        return self._evaluator.worths(*masks_of(position.hand), position.thrown or 0)


def _within(low: float, value: float, high: float) -> float:
    return max(low, min(value, high))
