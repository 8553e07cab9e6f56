"""The cards that would help a hand."""

from dataclasses import dataclass

from ..engine.cards import Card, without
from ..engine.hand import distance, helpful_cards
from ..engine.view import View


@dataclass(frozen=True)
class Outs:
    """The cards that would bring a hand closer, each with its unseen copies."""

    distance: int
    unseen: dict[Card, int]


def outs(view: View, thrown: Card | None = None) -> Outs:
    """For the hand less `thrown` or, of 14 cards without one, for the best 13."""
    hand = view.hand if thrown is None else without(view.hand, thrown)
    unseen = view.unseen()
    cards = helpful_cards(hand, view.wild)
    ordered = sorted(cards, key=lambda card: card.is_wild(view.wild))
    return Outs(distance(hand, view.wild), {card: unseen[card] for card in ordered})
