"""The cards that would help a hand."""

from dataclasses import dataclass

from ..engine.cards import Card, Rank, without
from ..engine.grouping import Group, by_melds
from ..engine.hand import distance, helpful_cards, pure_runs
from ..engine.melds import meld_kind
from ..engine.view import View


@dataclass(frozen=True)
class Outs:
    """Cards with their unseen copies: for a first pure sequence, and for a shorter distance."""

    hand: Group
    wild: Rank
    distance: int
    pure: dict[Card, int]
    unseen: dict[Card, int]

    def makes(self, card: Card) -> Group:
        """The meld that the card would make or join. Some only bring one nearer."""
        if card in self.pure:
            return pure_runs(self.hand, self.wild)[card]
        return meld_with(card, (*self.hand, card), self.wild)


def outs(view: View, thrown: Card | None = None) -> Outs:
    """The cards that would help the hand less `thrown` or, without one, its best 13 cards."""
    hand = view.hand if thrown is None else without(view.hand, thrown)
    unseen, wild = view.unseen(), view.wild
    closer = sorted(helpful_cards(hand, wild), key=lambda card: card.is_wild(wild))
    pure, helping = (
        {card: unseen[card] for card in one} for one in (pure_runs(hand, wild), closer)
    )
    return Outs(hand, wild, distance(hand, wild), pure, helping)


def meld_with(card: Card, hand: Group, wild: Rank) -> Group:
    """The meld that holds the card once the hand is arranged, if any does."""
    groups = by_melds(hand, wild)
    return next((group for group in groups if card in group and meld_kind(group, wild)), ())


def pure_partners(view: View, card: Card, hand: Group, other: Group) -> Group:
    """The cards that wait with `card` for an unseen one, which would not serve the other hand."""
    unseen, anyway = view.unseen(), pure_runs(other, view.wild)
    runs = pure_runs(hand, view.wild).items()
    waiting = {
        one for out, run in runs if unseen[out] and out not in anyway for one in run if one != out
    }
    return tuple(sorted(waiting - {card}))
