"""What a player could count for themselves about the 13 cards that a move leaves."""

from typing import NamedTuple

from ..engine.cards import Card, cards_in
from ..engine.grouping import Group
from ..engine.hand import penalty, prospects, pure_runs, sequences_held
from ..engine.melds import are_neighbours
from ..engine.view import View


class Facts(NamedTuple):
    wilds: int
    sequences: int  # 0 without a pure one, and at most 2
    distance: int
    pure_outs: int  # unseen copies that would give a first pure sequence
    outs: int  # unseen copies that would shorten the distance
    penalty: int
    danger: float  # the chance that the card thrown helps the next player
    pairs: int  # of cards that could share a meld
    twins: int
    card_points: int  # melded or not


def facts_of(view: View, hand: Group, danger: float = 0.0) -> Facts:
    wild, unseen = view.wild, view.unseen()
    (prospect,) = prospects([hand], wild)
    plain = [card for card in hand if not card.is_wild(wild)]
    return Facts(
        wilds=len(hand) - len(plain),
        sequences=int(sequences_held(hand, wild)),
        distance=prospect.distance,
        pure_outs=sum(unseen[card] for card in pure_runs(hand, wild)),
        outs=sum(unseen[card] for card in cards_in(prospect.helps)),
        penalty=penalty(hand, wild),
        danger=round(danger, 2),
        pairs=sum(len(partners(view, card, hand)) for card in set(plain)) // 2,
        twins=len(plain) - len(set(plain)),
        card_points=sum(card.points(wild) for card in hand),
    )


def partners(view: View, card: Card, hand: Group) -> Group:
    return tuple(sorted({held for held in hand if are_neighbours(card, held, view.wild)}))


class Difference(NamedTuple):
    fact: str
    move: float
    best: float


# Roughly what one more of each is worth, in points. It orders reasons, and never picks a move.
WORTH = {
    "wilds": 30,
    "sequences": 14,
    "distance": -5,
    "pure_outs": 1.3,
    "outs": 0.4,
    "penalty": -0.2,
    "danger": -20,
    "pairs": 0.7,
    "twins": -0.6,
    "card_points": -0.12,
}
WORTH_SAYING = 0.6  # points


def favouring(best: Facts, move: Facts) -> list[Difference]:
    """The facts in which `best` is the better, the weightiest first."""
    weights = {
        fact: worth * (getattr(best, fact) - getattr(move, fact)) for fact, worth in WORTH.items()
    }
    if best.distance != move.distance:
        del weights["outs"]  # more cards help a hand that is further off
    if best.sequences or move.sequences:
        del weights["pure_outs"]
    return [
        Difference(fact, getattr(move, fact), getattr(best, fact))
        for fact in sorted(weights, key=weights.__getitem__, reverse=True)
        if weights[fact] >= WORTH_SAYING
    ]
