"""Why one move is better than another, in a sentence built from the facts on which they differ."""

from dataclasses import dataclass

from ..engine.grouping import Group
from ..engine.message import Message
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.view import View
from ..opponent.expert.valuer import Position, Valuer
from ..opponent.expert.weights import shipped_weights
from ..opponent.player import open_card_wins
from .clauses import Clause, for_keeping, for_taking, trade
from .facts import Difference, Facts, facts_of, favouring
from .outlook import position_after

# A merit of the other move is named only if it is one of these.
_TRADES = ("wilds", "sequences", "distance", "pure_outs", "outs", "penalty", "danger")


@dataclass(frozen=True)
class Comparison:
    """`because` is empty if no plain fact favours the better move. `cards` are in the hand."""

    sentence: Message
    because: tuple[Difference, ...] = ()
    cards: Group = ()


def compare(view: View, move: Move, best: Move, level: str = "expert") -> Comparison:
    valuer = Valuer(view, shipped_weights(), level)
    if settled := _settled(view, move, best):
        return settled
    if DROP in (move, best):
        return _dropping(view, move, best, valuer)
    mine, better = (position_after(view, one, valuer) for one in (move, best))
    played, wanted = (_facts(view, one, valuer) for one in (mine, better))
    merits = [one for one in favouring(played, wanted) if one.fact in _TRADES]
    if best == STOCK:
        return _drawing(view, played, wanted, merits)
    because = favouring(wanted, played)
    if not because:
        return _judgement()
    if view.has_drawn:
        clause = for_keeping(view, because[0], mine, better)
    else:
        clause = for_taking(view, because[0], better)
    return _sentence(clause, because, merits)


def _facts(view: View, position: Position, valuer: Valuer) -> Facts:
    """Danger counts between discards only: after a draw from the stock, the discard is unknown."""
    thrown = position.thrown if view.has_drawn else None
    return facts_of(view, position.hand, valuer.wanted(thrown)[0] if thrown else 0.0)


def _sentence(clause: Clause, because: list[Difference], merits: list[Difference]) -> Comparison:
    sentence = Message("{reason}.", reason=clause.words)
    if merits:
        sentence = Message("{reason}, though {trade}.", reason=clause.words, trade=trade(merits[0]))
    return Comparison(sentence, tuple(because), clause.cards)


def _judgement() -> Comparison:
    return Comparison(Message("This is a judgement: no simple count separates the two moves."))


def _settled(view: View, move: Move, best: Move) -> Comparison | None:
    wins = (Difference("wins", 0, 1),)
    if best.action is Action.DECLARE:
        return Comparison(Message("Declare with {card}: that wins now.", card=best.card), wins)
    if best == PILE and open_card_wins(view):
        return Comparison(Message("Take {card}: it lets you declare.", card=view.pile[-1]), wins)
    if move.action is Action.DECLARE:
        sentence = Message(
            "Play on: this is a wrong show, and costs {price}.", price=view.rules.cap
        )
        return Comparison(sentence, (Difference("wrong_show", 1, 0),))
    return None


def _dropping(view: View, move: Move, best: Move, valuer: Valuer) -> Comparison:
    estimate = valuer.estimate(position_after(view, move if best == DROP else best, valuer))
    share, size, price = (
        round(100 * estimate.win_chance),
        round(estimate.loss_size),
        view.drop_price,
    )
    if best != DROP and share:
        sentence = Message(
            "Play on: this hand wins about {share}% of the time, and a drop loses {price}"
            " for certain.",
            share=share,
            price=price,
        )
        return Comparison(sentence, (Difference("win_chance", 0, share / 100),))
    if best == DROP and (cost := round(-estimate.value)) > price:
        sentence = Message(
            "Drop for {price}: this hand wins only about {share}% of the time, and playing on"
            " loses {cost} points on average.",
            share=share,
            cost=cost,
            price=price,
        )
        return Comparison(sentence, (Difference("expected_loss", cost, price),))
    if best == DROP and size > price:
        sentence = Message(
            "Drop for {price}: this hand wins about {share}% of the time, and loses about"
            " {size} points otherwise.",
            share=share,
            size=size,
            price=price,
        )
        return Comparison(sentence, (Difference("loss_size", size, price),))
    return _judgement()


def _drawing(view: View, taken: Facts, now: Facts, merits: list[Difference]) -> Comparison:
    """Against a take: the card in sight does not do what an unseen one might."""
    card, total = view.pile[-1], view.unseen().total()
    if now.outs and taken.distance >= now.distance:
        words = Message(
            "Draw from the stock: {card} brings you no closer, and {count} of the {total}"
            " unseen cards would",
            card=card,
            count=now.outs,
            total=total,
        )
        merits = [merit for merit in merits if merit.fact != "outs"]  # it would contradict
        return _sentence(Clause(words), [Difference("closer_draws", 0, now.outs)], merits)
    if now.pure_outs and not taken.sequences:
        words = Message(
            "Draw from the stock: {card} makes no pure sequence, and {count} of the unseen"
            " cards would",
            card=card,
            count=now.pure_outs,
        )
        merits = [merit for merit in merits if merit.fact != "pure_outs"]  # it would contradict
        return _sentence(Clause(words), [Difference("pure_draws", 0, now.pure_outs)], merits)
    return _judgement()
