"""What can be on the table: a Classic deal or a match. Both answer the same questions."""

from collections.abc import Sequence
from typing import Any

from ..engine.deal import Deal
from ..engine.match import Match
from .saved_deal import SavedDeal, groups_in, level_in
from .saved_match import SavedMatch

Saved = SavedDeal | SavedMatch


def from_file(record: Any, game: Deal | Match, default_level: str) -> Saved:
    """A file opens as practice. Its levels and groups are optional, and passed over if unusable."""
    level = level_in(record.get("level"), default_level)
    if isinstance(game, Deal):
        return SavedDeal(game, level, groups_in(record), practice=True)
    named: Sequence[object] = record["levels"] if isinstance(record.get("levels"), list) else []
    levels = [level_in(name, level) for name in named] + [level] * game.rules.seats
    return SavedMatch(game, tuple(levels[: game.rules.seats - 1]), groups_in(record), practice=True)
