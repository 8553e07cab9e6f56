"""The computer's players. No Qt.

Only `make_player` is public; see docs/interface.md.
"""

from .levels import make_player

__all__ = ["make_player"]
