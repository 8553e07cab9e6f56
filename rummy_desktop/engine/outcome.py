"""How a deal ends."""

from dataclasses import dataclass
from enum import StrEnum


class Ending(StrEnum):
    DECLARED = "declared"
    DROPPED = "dropped"  # every other player dropped, or made a wrong show
    VOID = "void"


@dataclass(frozen=True, slots=True)
class Outcome:
    """`penalties` is what each seat pays, in seat order."""

    ending: Ending
    winner: int | None
    penalties: tuple[int, ...]

    @property
    def points(self) -> int:
        return sum(self.penalties)

    def net(self, seat: int) -> int:
        """The points won, or lost if negative."""
        return self.points if self.winner == seat else -self.penalties[seat]
