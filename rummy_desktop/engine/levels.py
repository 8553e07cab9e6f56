"""The names of the computer's levels, which saved deals and settings hold."""

LEVELS = ("beginner", "casual", "strong", "expert")
DEFAULT_LEVEL = "casual"
