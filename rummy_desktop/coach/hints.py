"""The choices open to a player, in expected points, and the hint that they lead to."""

from ..engine.cards import without
from ..engine.message import Message
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.view import View
from ..opponent.expert.valuer import Valuer
from ..opponent.expert.weights import shipped_weights
from ..opponent.player import open_card_wins
from .advice import Advice, NamedChoice, short_names
from .choices import Choice, about_equal, move_name
from .comparison import compare


def weigh(view: View, level: str = "expert") -> list[Choice]:
    """Every legal move, best first, against players of that level."""
    valuer = Valuer(view, shipped_weights(), level)
    values = (_discards if view.has_drawn else _draws)(view, valuer)
    for move in view.legal_moves():  # any that is left is a wrong show
        values.setdefault(move, valuer.stakes.loss(view.rules.cap))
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


def _draws(view: View, valuer: Valuer) -> dict[Move, float]:
    stock, pile = valuer.draws()
    values = {STOCK: stock} if pile is None else {STOCK: stock, PILE: pile}
    if open_card_wins(view):
        win = valuer.winnings(view.hand)
        values = {PILE: win, STOCK: min(win, stock)}
    if not view.refusal(DROP):
        values[DROP] = valuer.stakes.loss(view.drop_price)
    return values


def _discards(view: View, valuer: Valuer) -> dict[Move, float]:
    discards = {Move(Action.DISCARD, card): value for card, value in valuer.discards().items()}
    if not (winning := view.winning_cards()):
        return discards
    win = valuer.winnings(without(view.hand, winning[0]))
    declares = {Move(Action.DECLARE, card): win for card in winning}
    return declares | {move: min(value, win) for move, value in discards.items()}
