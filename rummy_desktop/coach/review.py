"""A review of one player's decisions in a deal, each judged on what they could know then."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine.deal import Deal
from ..engine.formats import Standings
from ..engine.message import Message
from ..engine.moves import DROP, Move
from ..engine.seats import Seat
from ..engine.view import View
from ..opponent.player import open_card_wins
from .advice import Advice, NamedChoice
from .choices import Choice, Grade, about_equal, loss, move_name
from .comparison import compare
from .hints import weigh


@dataclass(frozen=True)
class Decision:
    view: View
    move: Move
    best: Choice
    loss: float
    level: str = "expert"  # being faced
    obvious: bool = False  # a win, or the only move that is no blunder, and it was played

    @property
    def turn(self) -> int:
        return self.view.turn_number

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)

    def advice(self) -> Advice:
        view, grade, best = self.view, self.grade, self.best
        why = compare(view, self.move, best.move, self.level) if grade.flagged else None
        title, better = (
            Message("You: {move}", move=move_name(self.move, view)),
            move_name(best.move, view),
        )
        choices = [NamedChoice(title, Choice(self.move, best.points - self.loss))]
        if grade is not Grade.BEST:
            choices.append(NamedChoice(Message("Best: {move}", move=better), best))
        return Advice(
            view,
            self.level,
            best.move,
            title,
            sentence=why.sentence if why else None,
            aside=Message("About equal: {moves}", moves=better) if grade is Grade.GOOD else None,
            choices=tuple(choices),
            rival=None if grade is Grade.BEST else self.move,
            played=self.move,
            lit=why.cards if why else (),
        )


@dataclass(frozen=True)
class Review:
    """`result` = `dealt` − `lost` + `luck`. For an unfinished deal it is the latest expectation."""

    decisions: tuple[Decision, ...]
    result: float

    @classmethod
    def of(cls, deal: Deal, decisions: tuple[Decision, ...], seat: int = Seat.PERSON) -> "Review":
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


def decisions(
    deal: Deal, seat: int = Seat.PERSON, standings: Standings | None = None, level: str = "expert"
) -> Iterator[Decision]:
    """They come one by one, so that a caller can stop. `standings` are those of a match."""
    stayed_in = False
    for position, move in zip(deal.positions(), deal.moves, strict=False):
        if position.turn == seat:
            view = replace(position.view(seat), standings=standings)
            choices = weigh(view, level)
            if stayed_in and move != DROP:  # staying in a hopeless hand is charged once
                choices = [choice for choice in choices if choice.move != DROP]
            advised = about_equal(view, choices)[0].move
            lost = 0.0 if move == advised else loss(choices, move)  # following a hint is free
            best = Choice(advised if lost else move, choices[0].points)
            stayed_in = stayed_in or (best.move == DROP and Grade.of(lost).flagged)
            yield Decision(view, move, best, lost, level, not lost and _is_obvious(view, choices))


def _is_obvious(view: View, choices: list[Choice]) -> bool:
    wins = bool(view.winning_cards()) if view.has_drawn else open_card_wins(view)
    return wins or all(Grade.of(loss(choices, c.move)) is Grade.BLUNDER for c in choices[1:])


def review(
    deal: Deal, seat: int = Seat.PERSON, standings: Standings | None = None, level: str = "expert"
) -> Review:
    return Review.of(deal, tuple(decisions(deal, seat, standings, level)), seat)
