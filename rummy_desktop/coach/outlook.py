"""The figures behind a move: what the expert expects of it, and what playing it out shows."""

from collections.abc import Iterator
from itertools import islice

from ..engine.cards import without
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.search.holding import COMPILED
from ..engine.view import View
from ..opponent.expert.estimate import Estimate
from ..opponent.expert.rollouts import rollouts
from ..opponent.expert.valuer import Position, Valuer, after_discards
from ..opponent.expert.weights import shipped_weights
from ..opponent.player import open_card_wins

BATCHES, BATCH = (50, 20) if COMPILED else (20, 1)


def position_after(view: View, move: Move, valuer: Valuer) -> Position:
    """A take is followed by its best discard."""
    if move.card is not None:
        return Position(without(view.hand, move.card), move.card)
    if move != PILE:
        return Position(view.hand)
    options = after_discards((*view.hand, view.pile[-1]), view.pile[-1])
    values = valuer.values(options)
    return options[values.index(max(values))]


def outlook(view: View, move: Move, level: str) -> Estimate | None:
    """What the expert expects after a move. There is no estimate if the move settles the deal."""
    plays_on = move == STOCK or move.action is Action.DISCARD
    if not (plays_on or (move == PILE and not open_card_wins(view))):
        return None
    if view.has_drawn and view.last_stock and not view.stock_size:
        return None
    valuer = Valuer(view, shipped_weights(), level)
    return valuer.estimate(position_after(view, move, valuer))


def points_ahead(view: View, move: Move, level: str) -> float:
    """What the deal itself should bring after a move that is no wrong show."""
    if ahead := outlook(view, move, level):
        return ahead.value
    if move == DROP or move.action is Action.DISCARD:
        return -view.drop_price if move == DROP else 0.0
    hand = without(view.hand, move.card) if move.card else view.hand
    return Valuer(view, shipped_weights(), level).estimate(Position(hand)).winnings


def leads(view: View, move: Move, rival: Move) -> Iterator[list[int]]:
    """Each batch has the points by which `move` beat `rival` on deals of the unseen cards."""
    played = rollouts(view, [move, rival], shipped_weights())
    for _ in range(BATCHES):
        yield [one - other for one, other in islice(played, BATCH)]
