"""The rules of Indian Rummy. No Qt, no input or output.

Only the names in `__all__` are public; see docs/interface.md.
"""

from .cards import Card, Rank, parse_cards
from .deal import Deal
from .hand import arrange, distance, penalty
from .match import Match
from .moves import IllegalMove, Move
from .rules import Rules
from .seats import Seat

__all__ = [
    "Card",
    "Deal",
    "IllegalMove",
    "Match",
    "Move",
    "Rank",
    "Rules",
    "Seat",
    "arrange",
    "distance",
    "parse_cards",
    "penalty",
]
