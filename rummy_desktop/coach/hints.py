"""The choices open to a player, in expected points, and the hint that they lead to."""

from ..engine.cards import Card, without
from ..engine.message import Message
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.view import View
from ..opponent.expert.analysis import Analysis
from ..opponent.expert.valuer import Position, Valuer
from ..opponent.expert.weights import shipped_weights
from ..opponent.player import open_card_wins
from .advice import Advice, NamedChoice, short_names
from .choices import Choice, about_equal, move_name
from .comparison import compare


def weigh(view: View, level: str = "expert") -> list[Choice]:
    """Every legal move, best first, against players of that level."""
    analysis = Analysis(view, shipped_weights())
    facing = Valuer(view, shipped_weights(), level)
    values = (_discards if view.has_drawn else _draws)(view, analysis, facing)
    for move in view.legal_moves():  # any that is left is a wrong show
        values.setdefault(move, analysis.valuer.stakes.drop(view.rules.cap))
    return [Choice(move, values[move]) for move in sorted(values, key=lambda move: -values[move])]


def hint(view: View, choices: list[Choice], level: str) -> Advice:
    """`choices` are those that `weigh` gives."""
    best, *close = about_equal(view, choices)
    equals = tuple(choice.move for choice in close)
    worse = [choice for choice in choices if choice != best and choice not in close]
    # Beside two good draws, nobody is thinking of a drop.
    rival = next((c.move for c in worse if not (equals and c.move == DROP)), None)
    why = compare(view, rival, best.move, level) if rival else None
    return Advice(
        view,
        level,
        best.move,
        title=move_name(best.move, view),
        sentence=why.sentence if why else None,
        aside=Message("About equal: {moves}", moves=short_names(equals, view)) if equals else None,
        choices=tuple(NamedChoice.of(choice, view) for choice in (best, *close, *worse)),
        rival=rival or next(iter(equals), None),
        equals=equals,
        lit=why.cards if why else (),
    )


def _draws(view: View, analysis: Analysis, facing: Valuer) -> dict[Move, float]:
    stock, pile = analysis.draws()
    shift = _shift(analysis, facing, Position(view.hand))
    values = {STOCK: stock + shift, PILE: pile + shift}
    if open_card_wins(view):
        win = _winnings(facing, view.hand)
        values = {PILE: win, STOCK: min(win, values[STOCK])}
    values[DROP] = analysis.valuer.stakes.drop(view.drop_price)
    return {move: value for move, value in values.items() if not view.refusal(move)}


def _discards(view: View, analysis: Analysis, facing: Valuer) -> dict[Move, float]:
    values = analysis.discards()
    best = max(values, key=values.__getitem__)
    shift = _shift(analysis, facing, Position(without(view.hand, best), best))
    discards = {Move(Action.DISCARD, card): value + shift for card, value in values.items()}
    if not (winning := view.winning_cards()):
        return discards
    win = _winnings(facing, without(view.hand, winning[0]))
    declares = {Move(Action.DECLARE, card): win for card in winning}
    return declares | {move: min(value, win) for move, value in discards.items()}


def _shift(analysis: Analysis, facing: Valuer, position: Position) -> float:
    """Moves are ranked as the expert ranks them, for unknown rivals. This shifts them together."""
    return facing.values([position])[0] - analysis.valuer.values([position])[0]


def _winnings(facing: Valuer, hand: tuple[Card, ...]) -> float:
    return facing.stakes.win(facing.estimate(Position(hand)).winnings)
