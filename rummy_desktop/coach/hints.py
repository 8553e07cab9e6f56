"""The choices open to a player, in expected points."""

from ..engine.cards import Card, without
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.view import View
from ..opponent.expert.analysis import Analysis
from ..opponent.expert.valuer import Position
from ..opponent.expert.weights import Output, shipped_weights
from ..opponent.player import open_card_wins
from .choices import Choice

# How far the values overstate results in expert play at a player's first turn, second, ... and
# later. Measured on tuning deals; docs/coach.md has the method.
_OPTIMISM = (0.9, 1.2, 1.6, 1.9, 2.2, 2.4)


def weigh(view: View) -> list[Choice]:
    """Every legal move, best first."""
    analysis = Analysis(view, shipped_weights())
    values = _discards(view, analysis) if view.has_drawn else _draws(view, analysis)
    return [Choice(move, values[move]) for move in sorted(values, key=lambda move: -values[move])]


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
