"""The tables that training plays at: their rules, their seats and who sits in them."""

import random
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from ...engine.formats import FORMATS
from ...engine.rules import CLASSIC, Rules
from ...opponent.expert.compiled.simulation import Simulation
from ...opponent.expert.compiled.turns import mindist_turn
from ..arena.simulated import players_turn
from ..arena.sparring import any_player

CLASSIC_SHARE = 0.6
CLUB_SEATS = {2: 12, 3: 4, 4: 8, 5: 3, 6: 7}
# For their drop prices, and for a deal in which nobody may drop
CLUB_FORMATS = {"points": 16, "pool-201": 3, "deals-2": 3}

T = TypeVar("T")


def pick(rng: random.Random, shares: Mapping[T, float]) -> T:
    return rng.choices(list(shares), list(shares.values()))[0]


def pick_rules(rng: random.Random) -> Rules:
    if rng.random() < CLASSIC_SHARE:
        return CLASSIC
    return FORMATS[pick(rng, CLUB_FORMATS)].rules(pick(rng, CLUB_SEATS), False)


def turn_of(name: str, rules: Rules, seed: int) -> Callable[[Simulation], None]:
    """What plays one turn for that player."""
    if name == "mindist":
        return mindist_turn
    return partial(players_turn, player=any_player(name, seed), rules=rules)
