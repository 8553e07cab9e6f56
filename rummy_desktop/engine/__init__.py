"""The rules of Indian Points Rummy. No Qt, no input or output.

Only the names in `__all__` are public; see docs/interface.md.
"""

from .cards import Card, Rank, parse_cards
from .deal import Deal
from .hand import arrange, distance, penalty
from .moves import IllegalMove, Move, Seat

__all__ = [
    "Card",
    "Deal",
    "IllegalMove",
    "Move",
    "Rank",
    "Seat",
    "arrange",
    "distance",
    "parse_cards",
    "penalty",
]
