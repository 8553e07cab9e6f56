"""The two gentle levels. They err as people do, and never throw a wild or miss a win."""

from ..engine.cards import Card
from ..engine.hand import distance
from ..engine.melds import are_neighbours
from ..engine.view import View
from .player import Player, after_each_discard, sparing_wilds


class Casual(Player):
    """Heads for a declaration, but counts no cards, clings to pairs and can miss the open card."""

    _NOTICES_OPEN_CARD = 0.85
    _PLANS = 1.0  # the share of discards made with the whole hand in mind
    _SET_BIAS = 1.0  # the pull of a card of the same rank, against 1 for a neighbour in suit
    _PER_POINT = 0.12

    def _wants_open_card(self, view: View) -> bool:
        card = view.pile[-1]
        return card.is_wild(view.wild) or (
            self._dice(view).random() < self._NOTICES_OPEN_CARD
            and distance((*view.hand, card), view.wild) < distance(view.hand, view.wild)
        )

    def _discard(self, view: View) -> Card:
        dice = self._dice(view)
        options = after_each_discard(view)
        cards = sparing_wilds(list(options), view)
        if dice.random() < self._PLANS:
            nearest = min(options[card].distance for card in cards)
            cards = [card for card in cards if options[card].distance == nearest]
        else:
            # Even without a plan, nobody breaks up the melds that they have made.
            least = min(options[card].points for card in cards)
            cards = [card for card in cards if options[card].points <= least + 9]
        return min(cards, key=lambda card: self._attachment(card, view) + dice.random() / 2)

    def _attachment(self, card: Card, view: View) -> float:
        mates = {other for other in view.hand if are_neighbours(card, other, view.wild)}
        pull = sum(self._SET_BIAS if other.rank == card.rank else 1 for other in mates)
        return pull / view.hand.count(card) - self._PER_POINT * card.points(view.wild)


class Beginner(Casual):
    """Collects sets before the pure sequence, keeps high cards and often ignores the open pile."""

    _NOTICES_OPEN_CARD = 0.3
    _PLANS = 0.3
    _SET_BIAS = 2.0
    _PER_POINT = 0.0
