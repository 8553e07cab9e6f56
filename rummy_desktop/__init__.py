"""Two-player, 13-card Indian Points Rummy against the computer."""

__version__ = "1.0.0"
