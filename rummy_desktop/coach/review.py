"""A review of one player's decisions in a deal, each judged on what they could know then."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from ..engine.deal import Deal
from ..engine.message import Message
from ..engine.moves import Move, Seat
from ..engine.view import View
from .hints import Choice, loss, weigh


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


@dataclass(frozen=True)
class Decision:
    view: View
    move: Move
    best: Choice
    loss: float

    @property
    def turn(self) -> int:
        return self.view.turn_number

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)


@dataclass(frozen=True)
class Review:
    """`result` = `dealt` − `lost` + `luck`. For an unfinished deal it is the latest expectation."""

    decisions: tuple[Decision, ...]
    result: float

    @classmethod
    def of(cls, deal: Deal, decisions: tuple[Decision, ...], seat: Seat = Seat.PERSON) -> "Review":
        if deal.outcome:
            return cls(decisions, deal.outcome.net(seat))
        return cls(decisions, decisions[-1].best.points - decisions[-1].loss if decisions else 0.0)

    @property
    def dealt(self) -> float:
        """What the opening hand was worth."""
        return self.decisions[0].best.points if self.decisions else 0.0

    @property
    def lost(self) -> float:
        return sum(decision.loss for decision in self.decisions)

    @property
    def luck(self) -> float:
        """The draws, the opponent's cards and the opponent's play."""
        return self.result - self.dealt + self.lost


def decisions(deal: Deal, seat: Seat = Seat.PERSON) -> Iterator[Decision]:
    """One at a time, so that a caller can show progress or stop."""
    for position, move in zip(deal.positions(), deal.moves, strict=False):
        if position.turn is seat:
            view = position.view(seat)
            choices = weigh(view)
            lost = loss(choices, move)
            yield Decision(
                view, move, choices[0] if lost else Choice(move, choices[0].points), lost
            )


def review(deal: Deal, seat: Seat = Seat.PERSON) -> Review:
    return Review.of(deal, tuple(decisions(deal, seat)), seat)
