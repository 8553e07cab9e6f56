"""The strong level: sound rules of thumb, with no learning."""

from collections import Counter

from ..engine.cards import Card, cards_in
from ..engine.hand import Prospect, prospects
from ..engine.seats import playing
from ..engine.view import View
from .habits import feeds
from .player import RuleOfThumb, after_each_discard

# In live helpful cards: the worth of a point of penalty, and of feeding a card they took.
_PER_POINT = 0.9
_FEEDING = 4.0
_BIG_CUT = 15  # points of penalty that are worth a draw
# For a later drop: points of penalty, cards from a win, turns, and players
_DEAR, _FAR, _LATE, _CROWD = 65, 4, 6, 4


class Strong(RuleOfThumb):
    """Least distance, then most live cards that help, mindful of its penalty and of their cards."""

    _TOO_WEAK = 39

    def _wants_open_card(self, view: View) -> bool:
        (now,) = prospects([view.hand], view.wild)
        if view.pile[-1].is_wild(view.wild) or now.helps >> view.pile[-1] & 1:
            return True
        exposed = min(now.points, view.rules.cap)
        return any(
            kept.distance <= now.distance and exposed - kept.points >= _BIG_CUT
            for kept in after_each_discard(view).values()
        )

    def _gives_up(self, view: View) -> bool:
        """It drops a far-off hand with no pure sequence, and sooner at a full table."""
        (now,) = prospects([view.hand], view.wild)
        if now.scoring or now.points < _DEAR:
            return False
        sooner = 1 if len(playing(view.seats)) >= _CROWD else 0
        return view.turn_number >= _LATE - sooner and now.distance >= _FAR - sooner

    def _discard(self, view: View) -> Card:
        options, unseen, cards = after_each_discard(view), view.unseen(), self._would_throw(view)
        nearest = min(options[card].distance for card in cards)

        def merit(card: Card) -> float:
            merit = _merit(options[card], unseen, view.rules.cap)
            return merit - (_FEEDING if feeds(card, view) else 0) + card.points(view.wild) / 100

        return max((card for card in cards if options[card].distance == nearest), key=merit)


def _merit(kept: Prospect, unseen: Counter[Card], cap: int) -> float:
    live = sum(unseen[card] for card in cards_in(kept.helps))
    return live - _PER_POINT * min(kept.points, cap)
