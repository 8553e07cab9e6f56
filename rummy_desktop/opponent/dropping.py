"""How a club player sizes up a hand as it is dealt, to decide whether to drop it."""

from ..engine.hand import prospects, pure_runs
from ..engine.seats import playing
from ..engine.view import View

# In points, from a straight line fitted to the expert's values of poor hands at six seats
_A_CARD_SHORT, _A_WILD, _A_PURE_SEQUENCE, _A_POINT, _A_PURE_OUT = 6, 17, 19, 0.35, 1
_A_RIVAL = 4.5  # beyond the first, since each makes a win less likely
_USUAL_LOSS = 50  # points, with a poor hand
_AT_THE_LIMIT = 8  # in Pool, when a usual loss would put the player out and a drop would not


def weakness(view: View) -> float:
    """The higher it is, the worse the hand is to play on with at this table."""
    hand, wild = view.hand, view.wild
    (now,) = prospects([hand], wild)
    weak = _A_CARD_SHORT * now.distance + _A_POINT * min(now.points, view.rules.cap)
    weak -= _A_WILD * sum(card.is_wild(wild) for card in hand)
    weak -= _A_PURE_SEQUENCE if now.scoring else _A_PURE_OUT * _pure_outs(view)
    weak += _A_RIVAL * (len(playing(view.seats)) - 2)
    return weak + _AT_THE_LIMIT * is_at_the_limit(view)


def is_at_the_limit(view: View) -> bool:
    """Whether a usual loss would put the player out of a Pool."""
    return view.standings is not None and not view.standings.survives(view.seat, _USUAL_LOSS)


def _pure_outs(view: View) -> int:
    unseen = view.unseen()
    return sum(unseen[card] for card in pure_runs(view.hand, view.wild))
