"""What a mistake is about, and how hard it is to avoid."""

from enum import StrEnum

from ..engine.message import Message


class Theme(StrEnum):
    """The values are stored with drills."""

    PURE_SEQUENCE = "pure_sequence"
    WILDS = "wilds"
    MELDS = "melds"
    HIGH_CARDS = "high_cards"
    OPEN_PILE = "open_pile"
    DANGER = "danger"
    DROPPING = "dropping"

    @property
    def label(self) -> Message:
        return {
            Theme.PURE_SEQUENCE: Message("Pure sequence"),
            Theme.WILDS: Message("Wilds"),
            Theme.MELDS: Message("Building melds"),
            Theme.HIGH_CARDS: Message("High cards"),
            Theme.OPEN_PILE: Message("Open pile"),
            Theme.DANGER: Message("Danger"),
            Theme.DROPPING: Message("Dropping"),
        }[self]


class Difficulty(StrEnum):
    """A drill's grade, by the lowest level that usually gets it right."""

    EASY = "easy"  # casual
    MEDIUM = "medium"  # strong
    HARD = "hard"  # the expert

    @property
    def label(self) -> Message:
        return {
            Difficulty.EASY: Message("Easy"),
            Difficulty.MEDIUM: Message("Medium"),
            Difficulty.HARD: Message("Hard"),
        }[self]

    def step(self, by: int) -> "Difficulty":
        grades = list(Difficulty)
        return grades[max(0, min(grades.index(self) + by, len(grades) - 1))]
