"""13-card Indian Rummy against the computer."""

__version__ = "1.2.0"
