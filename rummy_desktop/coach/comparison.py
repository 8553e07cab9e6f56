"""Why a move is the best: by itself, as in a hint, or beside the one that was played."""

from dataclasses import replace

from ..engine.cards import without
from ..engine.grouping import Group
from ..engine.hand import distance, penalty
from ..engine.message import Message
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.view import View
from ..opponent.expert.valuer import Position, Valuer, after_discards
from ..opponent.expert.weights import shipped_weights
from ..opponent.player import open_card_wins
from .better_discard import why_not_throw
from .choices import Grade
from .discards import why_throw
from .draws import why_draw
from .drops import why_drop, why_play
from .explanation import Difference, Explanation, Strength, both
from .outlook import position_after
from .roles import Account, Use
from .takes import why_take, why_win
from .themes import Theme


def explain(view: View, best: Move, level: str = "expert") -> Explanation:
    return _settled(view, best) or _for_move(view, best, Valuer(view, shipped_weights(), level))


def compare(view: View, move: Move, best: Move, level: str = "expert") -> Explanation:
    valuer = Valuer(view, shipped_weights(), level)
    if move.action is Action.DECLARE and move.card not in view.winning_cards():
        words = Message("This is a wrong show, and costs {price}.", price=view.rules.cap)
        return Explanation(words, because=(Difference("wrong_show", 1, 0),))
    if settled := _settled(view, best):
        return replace(settled, theme=Theme.DROPPING) if move == DROP else settled
    if move.card and best.card:
        return why_not_throw(view, move.card, best.card, valuer)
    if move != DROP:
        return _for_move(view, best, valuer)
    # The open card may be what makes the hand worth playing.
    taking = _for_move(view, best, valuer) if best == PILE else None
    if taking and any(one.fact in ("sequences", "wilds") for one in taking.because):
        worth = Explanation(Message("With it, the hand is worth playing."))
        return replace(taking.then(worth), theme=Theme.DROPPING)
    playing = why_play(view, valuer.estimate(position_after(view, best, valuer)))
    return playing.at_most(Strength.FAIR) if best == PILE else playing  # silent on the open card


def _for_move(view: View, best: Move, valuer: Valuer) -> Explanation:
    if best.card:
        return why_throw(view, best.card, valuer)
    if best == STOCK:
        return why_draw(view)
    if best == DROP:
        stock, pile = valuer.draws()
        draw = PILE if pile is not None and pile > stock else STOCK
        return why_drop(view, valuer.estimate(position_after(view, draw, valuer)))
    kept, thrown = _plainest_take(view, valuer)
    assert thrown is not None
    return why_take(view, kept, thrown)


def _plainest_take(view: View, valuer: Valuer) -> Position:
    """Of the sound discards after a take, the one that shows best what the card does."""
    options = after_discards((*view.hand, view.pile[-1]), view.pile[-1])
    values = dict(zip(options, valuer.values(options), strict=True))
    sound = [one for one in options if not Grade.of(max(values.values()) - values[one]).flagged]
    return min(sound, key=lambda one: (distance(one.hand, view.wild), penalty(one.hand, view.wild)))


def _melds_to_regroup(view: View, declaring: Move) -> list[Group]:
    """There are some if the card to declare with lies in a meld that needs it."""
    assert declaring.card is not None
    now = Account(view, view.hand)
    if now.role(declaring.card).use not in (Use.MELDED, Use.PROPPED):
        return []
    after = Account(view, without(view.hand, declaring.card))
    return [*after.melds_since(now), *(meld for meld in after.propped if meld not in now.propped)]


def _settled(view: View, best: Move) -> Explanation | None:
    if best.action is Action.DECLARE:
        words = Message(
            "Without {card}, all 13 cards are in melds. Declare, and win.", card=best.card
        )
        if regrouped := _melds_to_regroup(view, best):
            words = Message(
                "Regroup as {melds}, and declare with {card}.",
                melds=both(regrouped),
                card=best.card,
            )
        return Explanation(words, (), Theme.MELDS, (Difference("wins", 0, 1),))
    if best == PILE and open_card_wins(view):
        return why_win(view)
    if view.has_drawn and view.last_stock and not view.stock_size:
        return Explanation(Message("The stock is empty, so any discard makes the deal void."))
    return None
