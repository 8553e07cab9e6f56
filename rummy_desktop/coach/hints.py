"""The choices open to a player, in expected points."""

from dataclasses import dataclass

from ..engine.cards import Card, without
from ..engine.hand import distance, helpful_cards
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.view import View
from ..opponent.expert import Analysis
from ..opponent.network import Output, shipped_weights
from ..opponent.player import open_card_wins
from ..opponent.valuer import Position

# How far the values overstate results in expert play at a player's first turn, second, ... and
# later. Measured on tuning deals; docs/coach.md has the method.
_OPTIMISM = (0.9, 1.2, 1.6, 1.9, 2.2, 2.4)


@dataclass(frozen=True)
class Choice:
    """`points` is the expected result of the deal if both sides play on as the expert does."""

    move: Move
    points: float


def weigh(view: View) -> list[Choice]:
    """Every legal move, best first."""
    analysis = Analysis(view, shipped_weights())
    values = _discards(view, analysis) if view.has_drawn else _draws(view, analysis)
    return [Choice(move, values[move]) for move in sorted(values, key=lambda move: -values[move])]


def loss(choices: list[Choice], move: Move) -> float:
    """The points that a legal move gives up against the best."""
    return choices[0].points - next(choice.points for choice in choices if choice.move == move)


def _draws(view: View, analysis: Analysis) -> dict[Move, float]:
    stock, pile = analysis.draws()
    if open_card_wins(view):
        win = _winnings(view, analysis, view.hand)
        return {PILE: win, STOCK: min(win, stock - _optimism(view)), DROP: -view.drop_price}
    shift = _against_expert(view, analysis, Position(view.hand))
    return {STOCK: stock + shift, PILE: pile + shift, DROP: -view.drop_price}


def _discards(view: View, analysis: Analysis) -> dict[Move, float]:
    values = analysis.discards()
    best = max(values, key=values.__getitem__)
    shift = _against_expert(view, analysis, Position(without(view.hand, best), best))
    discards = {Move(Action.DISCARD, card): value + shift for card, value in values.items()}
    if not (winning := view.winning_cards()):
        return discards
    win = _winnings(view, analysis, without(view.hand, winning[0]))
    declares = {Move(Action.DECLARE, card): win for card in winning}
    return declares | {move: min(value, win) for move, value in discards.items()}


def _against_expert(view: View, analysis: Analysis, position: Position) -> float:
    """Moves are ranked by their value against a mixed pool. This shifts them to expert play."""
    (pool,) = analysis.valuer.values([position])
    (expert,) = analysis.valuer.values([position], Output.VALUE_AGAINST_EXPERT)
    return expert - pool - _optimism(view)


def _winnings(view: View, analysis: Analysis, hand: tuple[Card, ...]) -> float:
    return max(0.0, analysis.winnings(hand) - _optimism(view))


def _optimism(view: View) -> float:
    if not view.stock_size:
        return 0.0  # a discard now ends the deal with no points, which is no estimate
    return _OPTIMISM[min(view.turn_number, len(_OPTIMISM)) - 1]


@dataclass(frozen=True)
class Outs:
    """The cards that would bring a hand closer, each with its unseen copies."""

    distance: int
    unseen: dict[Card, int]


def outs(view: View, thrown: Card | None = None) -> Outs:
    """For the hand less `thrown` or, of 14 cards without one, for the best 13."""
    hand = view.hand if thrown is None else without(view.hand, thrown)
    unseen = view.unseen()
    cards = helpful_cards(hand, view.wild)
    ordered = sorted(cards, key=lambda card: card.is_wild(view.wild))
    return Outs(distance(hand, view.wild), {card: unseen[card] for card in ordered})
