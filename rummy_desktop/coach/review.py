"""A review of one player's decisions in a deal, each judged on what they could know then."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine.deal import Deal
from ..engine.formats import Standings
from ..engine.message import Message
from ..engine.moves import DROP, Move
from ..engine.seats import Seat
from ..engine.view import View
from ..opponent.expert.match_chances import match_chances
from ..opponent.expert.weights import shipped_weights
from ..opponent.player import open_card_wins
from .advice import Advice, NamedChoice
from .choices import CLEAR_MARGIN, Choice, Grade, choice_of, loss, move_made, move_name
from .comparison import compare
from .explanation import Explanation, Strength, close_call
from .hints import advised, is_about_to_drop, weigh
from .outlook import points_ahead


@dataclass(frozen=True)
class Decision:
    view: View
    move: Move
    best: Choice
    loss: float
    level: str = "expert"  # being faced
    obvious: bool = False  # a win, or the only move that is no blunder, and it was played
    chance_lost: float = 0.0  # of winning the match
    excused: bool = False  # its loss is small, and the coach cannot say plainly what was wrong
    overstayed: bool = False  # a drop was best, as it was at an earlier turn that bears the loss

    @property
    def turn(self) -> int:
        return self.view.turn_number

    @property
    def grade(self) -> Grade:
        return Grade.GOOD if self.excused else Grade.of(self.loss)

    @property
    def played(self) -> Choice:
        chance = self.best.match_chance
        return Choice(self.move, self.best.points - self.loss, chance and chance - self.chance_lost)

    @property
    def expected(self) -> float:
        """The points that the deal itself should bring after the best move."""
        if self.best.match_chance is None:
            return self.best.points
        return points_ahead(self.view, self.best.move, self.level)

    def advice(self) -> Advice:
        view, grade, best = self.view, self.grade, self.best
        why = compare(view, self.move, best.move, self.level) if grade is not Grade.BEST else None
        if why and not grade.flagged:
            is_told = why.theme and why.strength is not Strength.WEAK
            why = close_call().then(why if is_told else None)
            if is_about_to_drop(view, best, self.level):
                why = Explanation(Message("It matters little, as you should soon drop this hand."))
        if self.overstayed:
            words = Message("A drop was still better, but staying in is counted only once.")
            why = Explanation(words).then(why)
        title, better = move_made(self.move, view), move_name(best.move, view)
        choices = [NamedChoice(title, self.played)]
        if grade is not Grade.BEST:
            choices.append(NamedChoice(Message("Best: {move}", move=better), best))
        return Advice(
            view,
            self.level,
            best.move,
            title,
            sentence=why.sentence if why else None,
            aside=None,
            choices=tuple(choices),
            rival=None if grade is Grade.BEST else self.move,
            played=self.move,
            equals=(self.move,) if grade is Grade.GOOD else (),
            lit=why.cards if why else (),
            better=None if grade is Grade.BEST else choices[-1].name,
        )


@dataclass(frozen=True)
class Review:
    """`result` = `dealt` − `lost` + `luck`. For an unfinished deal it is the latest expectation."""

    decisions: tuple[Decision, ...]
    result: float
    chances: tuple[float, float] | None = None  # in a Pool or Deals: before the deal, and after

    @classmethod
    def of(cls, deal: Deal, decisions: tuple[Decision, ...], seat: int = Seat.PERSON) -> "Review":
        if not decisions:
            return cls(decisions, deal.outcome.net(seat) if deal.outcome else 0.0)
        last, standings = decisions[-1], decisions[0].view.standings
        result = deal.outcome.net(seat) if deal.outcome else last.expected - last.loss
        if standings is None or (after := last.played.match_chance) is None:
            return cls(decisions, result)
        if deal.outcome:
            after = match_chances(standings.after(deal.outcome), shipped_weights())[seat]
        return cls(decisions, result, (match_chances(standings, shipped_weights())[seat], after))

    @property
    def dealt(self) -> float:
        """What the opening hand was worth."""
        return self.decisions[0].expected if self.decisions else 0.0

    @property
    def lost(self) -> float:
        return sum(decision.loss for decision in self.decisions)

    @property
    def drew(self) -> bool:
        return any(decision.move != DROP for decision in self.decisions)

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
            overstayed = False
            if stayed_in and move != DROP:  # staying in a hopeless hand is charged once
                overstayed = not view.has_drawn and advised(view, choices, level).move == DROP
                choices = [choice for choice in choices if choice.move != DROP]
            played = choice_of(choices, move)
            # Following a hint is free.
            best = max(played, advised(view, choices, level), key=lambda one: one.points)
            lost = best.points - played.points
            chance_lost = (best.match_chance or 0) - (played.match_chance or 0)
            obvious = not lost and _is_obvious(view, choices)
            excused = (
                Grade.INACCURACY.value < lost < CLEAR_MARGIN
                and compare(view, move, best.move, level).strength is not Strength.PLAIN
            )
            stayed_in = stayed_in or (best.move == DROP and Grade.of(lost).flagged)
            yield Decision(view, move, best, lost, level, obvious, chance_lost, excused, overstayed)


def _is_obvious(view: View, choices: list[Choice]) -> bool:
    wins = bool(view.winning_cards()) if view.has_drawn else open_card_wins(view)
    return wins or all(Grade.of(loss(choices, c.move)) is Grade.BLUNDER for c in choices[1:])


def review(
    deal: Deal, seat: int = Seat.PERSON, standings: Standings | None = None, level: str = "expert"
) -> Review:
    return Review.of(deal, tuple(decisions(deal, seat, standings, level)), seat)
