"""The facts about one move, for whoever wants more than a sentence."""

from ..engine.cards import Card, without
from ..engine.grouping import points_shown, reconciled
from ..engine.hand import distance, penalty
from ..engine.message import Message
from ..engine.moves import DROP, PILE, Action, Move
from ..engine.view import View
from .card_words import danger, for_keeping
from .comparison import explain
from .explanation import either, or_a_wild
from .fit import Fit
from .roles import Account
from .waiting import ways_to_win
from .weak_cards import for_throwing

WAITS_NAMED = 2


def reasons(view: View, move: Move) -> list[Message]:
    if move.action is Action.DECLARE and move.card not in view.winning_cards():
        return [Message("This is a wrong show, and costs {price}.", price=view.rules.cap)]
    if move.action is Action.DECLARE:
        return [explain(view, move).sentence]
    if move == DROP and view.standings and not view.standings.survives(view.seat, view.drop_price):
        total = view.standings.totals[view.seat]
        return [Message("You are on {total}, so a drop puts you out for certain.", total=total)]
    if move == DROP:
        return [Message("A drop costs {price} for certain.", price=view.drop_price)]
    if view.winning_cards():
        return [Message("This gives up the win: you can declare now.")]
    if move.card is not None:
        return _of_discard(view, move.card)
    return [_of_take(view)] if move == PILE else _of_stock(view)


def _of_stock(view: View) -> list[Message]:
    account = Account(view, view.hand)
    if account.looks_ready:  # the Coach tab lists the cards
        return [Message("You are one card from a win.")]
    hopes = []
    for wait in [one for one in account.waits if one.copies][:WAITS_NAMED]:
        outs = or_a_wild(wait.live, view.wild) if account.sequences else either(wait.live)
        hopes.append(Message("The stock may bring {outs} for {pair}.", outs=outs, pair=wait.pair))
    return hopes or [Message("No two of your loose cards are waiting for a third.")]


def _of_take(view: View) -> Message:
    taking, fit = explain(view, PILE), Fit(view)
    if taking.theme:
        return taking.sentence
    if fit.card in view.hand:
        return Message("You already hold {card}.", card=fit.card)
    if meld := fit.completed or fit.with_wild or fit.from_melds:
        return Message("{card} would make {meld}.", card=fit.card, meld=meld)
    return Message("{card} completes nothing.", card=fit.card)


def _of_discard(view: View, card: Card) -> list[Message]:
    account = Account(view, view.hand)
    role, kept = account.role(card), without(view.hand, card)
    loses_wins = 0 < ways_to_win(view, card) < max(ways_to_win(view, c) for c in view.discards())
    spare = None if loses_wins and role.is_idle else for_throwing(view, role)
    found = None if spare else for_keeping(view, role), danger(view, card)
    drawbacks = [one.sentence for one in found if one]
    if loses_wins:
        drawbacks.append(Message("Another discard leaves more cards to win on."))
    if distance(kept, view.wild) > distance(view.hand, view.wild):
        drawbacks.append(Message("It leaves you a card further from a win."))
    against = [Message("Against it: {why}", why=one) for one in drawbacks]
    points = view.rules.losers_price(penalty(kept, view.wild), has_drawn=True)
    shown = points_shown(reconciled(account.groups, kept), view.wild)
    left = Message("It leaves you a penalty of {points}.", points=points)
    if view.rules.losers_price(shown, has_drawn=True) != points:
        left = Message("It leaves you a penalty of {points}, if regrouped.", points=points)
    return [*([spare.sentence] if spare else []), *against, left]
