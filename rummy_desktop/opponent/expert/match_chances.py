"""Each player's chance of winning a match from its standings, between deals."""

from ...engine.formats import Standings
from .compiled.row import Row
from .features import scores_of
from .weights import Weights


def match_chances(standings: Standings, weights: Weights) -> list[float]:
    """They are for Pool or Deals between experts, and are in seat order."""
    scores, row = scores_of(standings), Row()
    return [scores.chance(seat, weights.seeder, row) for seat in range(len(standings.totals))]
