"""The facts about one move, for whoever wants more than a sentence."""

from ..engine.cards import without
from ..engine.hand import distance, penalty
from ..engine.message import Message
from ..engine.moves import DROP, PILE, Action, Move
from ..engine.view import View
from .card_words import danger, for_keeping
from .comparison import explain
from .explanation import either
from .roles import Account
from .weak_cards import for_throwing

WAITS_NAMED = 2


def reasons(view: View, move: Move) -> list[Message]:
    if move.action is Action.DECLARE and move.card not in view.winning_cards():
        return [Message("This is a wrong show, and costs {price}.", price=view.rules.cap)]
    if move.action is Action.DECLARE:
        return [explain(view, move).sentence]
    if move == DROP:
        return [Message("A drop costs {price} for certain.", price=view.drop_price)]
    if move.card is None and move != PILE:
        waits = [wait for wait in Account(view, view.hand).waits if wait.copies][:WAITS_NAMED]
        hopes = [
            Message("The stock may bring {outs} for {pair}.", outs=either(w.live), pair=w.pair)
            for w in waits
        ]
        if not hopes and distance(view.hand, view.wild) == 1:
            return [Message("You are one card from a win.")]
        return hopes or [Message("None of your cards is waiting for another.")]
    if move.card is None:
        taking = explain(view, move)
        nothing = Message("{card} completes nothing.", card=view.pile[-1])
        return [taking.sentence if taking.theme else nothing]
    card, role = move.card, Account(view, view.hand).role(move.card)
    spare = for_throwing(view, role)
    drawbacks = None if spare else for_keeping(view, role), danger(view, card)
    against = [Message("Against it: {why}", why=one.sentence) for one in drawbacks if one]
    points = penalty(without(view.hand, card), view.wild)
    left = Message("It leaves you a penalty of {points}.", points=points)
    return [*([spare.sentence] if spare else []), *against, left]
