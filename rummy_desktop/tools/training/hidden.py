"""What the critic sees beside the valuer's features: the other hands. It is for training only."""

from typing import NamedTuple

from ...engine.search.survey import Survey
from ...opponent.expert.compiled.simulation import Simulation

DISTANCES = 5  # from 0, the last standing for any greater
EACH = DISTANCES + 6
HIDDEN = 2 * EACH  # inputs: for the next player, and summed over the rest


class _Hand(NamedTuple):
    distance: int
    helps: int
    penalty: float
    lacks_pure: bool


class Hidden:
    """It serves one deal, in which the same hands come up again and again."""

    def __init__(self, wild: int) -> None:
        self._survey = Survey(wild)
        self._known: dict[tuple[int, int], _Hand] = {}

    def features(self, game: Simulation, seat: int) -> list[float]:
        """Just after that seat's discard."""
        info, rest = game.info, []
        stock = game.stock[: info.stock]
        for rival, playing in enumerate(info.playing):
            if playing and rival not in (seat, info.turn):
                rest.append(_describe(self._hand(game, rival), stock, 0))
        offered = 0 if info.open_card_locked() else info.top()
        following = _describe(self._hand(game, info.turn), stock, offered)
        return [*following, *map(sum, zip([0.0] * EACH, *rest, strict=True))]

    def _hand(self, game: Simulation, seat: int) -> _Hand:
        cards, hand = (game.once[seat], game.twice[seat]), self._survey
        if cards not in self._known:
            hand.take(*cards)
            penalty = min(hand.penalty / game.info.cap, 1)
            self._known[cards] = _Hand(hand.distance, hand.helps, penalty, not hand.scoring)
        return self._known[cards]


def _describe(hand: _Hand, stock: list[int], offered: int) -> list[float]:
    distance, helps, penalty, lacks_pure = hand
    gift, row = helps >> offered & 1, [0.0] * DISTANCES
    row[min(distance - gift, DISTANCES - 1)] = 1
    outs = 3 * sum([helps >> card & 1 for card in stock]) / len(stock)
    return [
        *row,
        outs if distance == 1 else 0,
        outs if distance > 1 else 0,
        gift,
        penalty,
        lacks_pure,
        gift * penalty,
    ]
