"""Moves as choices: their names, their worth, and the grade of a loss."""

from dataclasses import dataclass
from enum import Enum

from ..engine.message import Message
from ..engine.moves import Action, Move
from ..engine.view import View


@dataclass(frozen=True)
class Choice:
    """`points` is the expected result of the deal if both sides play on as the expert does."""

    move: Move
    points: float


class Grade(Enum):
    """Each grade starts above this loss in points; docs/coach.md measures them."""

    BEST = -1.0
    GOOD = 0.0
    INACCURACY = 2.5
    MISTAKE = 6.0
    BLUNDER = 14.0

    @classmethod
    def of(cls, points_lost: float) -> "Grade":
        return [grade for grade in cls if points_lost > grade.value][-1]

    @property
    def flagged(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)

    @property
    def label(self) -> Message:
        return {
            Grade.BEST: Message("Best"),
            Grade.GOOD: Message("Good"),
            Grade.INACCURACY: Message("Inaccuracy"),
            Grade.MISTAKE: Message("Mistake"),
            Grade.BLUNDER: Message("Blunder"),
        }[self]


def loss(choices: list[Choice], move: Move) -> float:
    """The points that a legal move gives up against the best."""
    return choices[0].points - next(choice.points for choice in choices if choice.move == move)


def move_name(move: Move, view: View) -> Message:
    """A move as a choice still to be made."""
    if move.action is Action.PILE:
        return Message("Take {card}", card=view.pile[-1])
    return {
        Action.STOCK: Message("Draw from the stock"),
        Action.DISCARD: Message("Discard {card}", card=move.card),
        Action.DECLARE: Message("Declare with {card}", card=move.card),
        Action.DROP: Message("Drop for {price}", price=view.drop_price),
    }[move.action]
