"""The words for each fact that can favour a move."""

from typing import NamedTuple

from ..engine.cards import Card
from ..engine.grouping import Group
from ..engine.message import Message
from ..engine.view import View
from ..opponent.expert.valuer import Position
from .facts import Difference, partners
from .outs import meld_with, pure_partners

MOST_NAMED = 4  # cards, which keeps a sentence within 30 words


class Clause(NamedTuple):
    words: Message
    cards: Group = ()  # those in the hand that it speaks of


def rival_name(view: View) -> Message:
    alone = view.rules.seats == 2 and not view.rules.computers_drop  # as in Classic
    return Message("the computer") if alone else Message("the next player")


def for_keeping(view: View, why: Difference, played: Position, best: Position) -> Clause:
    card, spare = played.thrown, best.thrown
    assert card is not None and spare is not None
    values = {"card": card, "spare": spare, "best": why.best, "move": why.move}
    meld, near = meld_with(card, best.hand, view.wild), partners(view, card, best.hand)
    match why.fact:
        case "wilds":
            words = Message("Keep {card}: a wild fills any gap, and costs nothing", **values)
            return Clause(words, (card,))
        case "sequences" if why.move:
            words = Message("Keep {card}: without it you have no second sequence", **values)
            return Clause(words, meld or (card,))
        case "sequences":
            words = Message("Keep {card}: without it you have no pure sequence", **values)
            return Clause(words, meld or (card,))
        case "pure_outs":
            near = pure_partners(view, card, best.hand, played.hand)
            words = Message(
                "Keep {card}: with {cards} it can become your first pure sequence",
                cards=near,
                **values,
            )
            return Clause(words, (card, *near))
        case "distance" if mates := _mates(card, meld or near):
            words = Message(
                "Keep {card}: it goes with {cards}, and without it you are a card further"
                " from a win",
                cards=mates,
                **values,
            )
            return Clause(words, (card, *mates))
        case "distance":
            words = Message("Keep {card}: without it you are a card further from a win", **values)
            return Clause(words, (card,))
        case "outs":
            words = Message(
                "Keep {card}: with it {best} unseen cards help you, and without it {move}", **values
            )
            return Clause(words, meld or (card, *near))
        case "pairs":
            words = Message("Keep {card}: it could share a meld with {cards}", cards=near, **values)
            return Clause(words, (card, *near))
    return Clause(_for_throwing(view, why, card, spare))


def _mates(card: Card, group: Group) -> Group:
    return tuple(one for one in group if one != card)[:MOST_NAMED]


def _for_throwing(view: View, why: Difference, card: Card, spare: Card) -> Message:
    values = {"card": card, "spare": spare, "best": why.best, "move": why.move}
    match why.fact:
        case "penalty":
            return Message(
                "Discard {spare}: that leaves a penalty of {best}, and {card} leaves {move}",
                **values,
            )
        case "danger":
            return Message(
                "Discard {spare}: its chance of helping {rival} is about {best}%, against {move}%"
                " for {card}",
                **values | {"best": max(1, round(100 * why.best)), "move": round(100 * why.move)},
                rival=rival_name(view),
            )
        case "twins":
            return Message("Discard {spare}: you hold two, and they cannot share a meld", **values)
    return Message(
        "Discard {spare}: it counts {high} points, and {card} only {low}",
        high=spare.points(view.wild),
        low=card.points(view.wild),
        **values,
    )


def for_taking(view: View, why: Difference, after: Position) -> Clause:
    card = view.pile[-1]
    values = {"card": card, "spare": after.thrown, "best": why.best, "move": why.move}
    near = partners(view, card, after.hand)
    if why.fact == "pure_outs":
        near = pure_partners(view, card, after.hand, view.hand)
    elif meld := meld_with(card, after.hand, view.wild):
        near = tuple(one for one in meld if one != card)
    match why.fact:
        case "wilds":
            return Clause(Message("Take {card}: a wild fills any gap, and costs nothing", **values))
        case "sequences" if why.move:
            words = Message("Take {card}: it gives you a second sequence", **values)
        case "sequences":
            words = Message("Take {card}: it gives you your pure sequence", **values)
        case "pure_outs":
            words = Message(
                "Take {card}: with {cards} it can become your first pure sequence",
                cards=near,
                **values,
            )
        case "distance" if near:
            near = _mates(card, near)
            words = Message(
                "Take {card}: it goes with {cards}, and brings you a card closer to a win",
                cards=near,
                **values,
            )
        case "distance":
            words = Message("Take {card}: it brings you a card closer to a win", **values)
        case "outs":
            words = Message(
                "Take {card}: with it {best} unseen cards help you, and without it {move}", **values
            )
        case "pairs":
            words = Message("Take {card}: it could share a meld with {cards}", cards=near, **values)
        case "penalty":
            words = Message(
                "Take {card} and throw {spare}: your penalty falls from {move} to {best}", **values
            )
        case "twins":
            words = Message("Take {card} and throw {spare}, of which you hold two", **values)
        case _:
            words = Message("Take {card} and throw {spare}, which counts more points", **values)
    return Clause(words, near)


def trade(merit: Difference) -> Message:
    """What the better move gives up."""
    return {
        "wilds": Message("you give up a wild"),
        "sequences": Message("you give up a sequence"),
        "distance": Message("the other move is closer to a win"),
        "pure_outs": Message("a pure sequence is harder to get"),
        "outs": Message("fewer cards will help you"),
        "penalty": Message("your penalty is higher"),
        "danger": Message("you throw a riskier card"),
    }[merit.fact]
