"""Moves as choices: their names, their worth, and the grade of a loss."""

from dataclasses import dataclass
from enum import Enum

from ..engine.cards import without
from ..engine.hand import distance, sequences_held
from ..engine.message import Message
from ..engine.moves import PILE, Action, Move
from ..engine.view import View
from ..opponent.player import open_card_wins
from .roles import Account, Use

ABOUT_EQUAL = 1.0  # points
CLEAR_MARGIN = 4.5  # points that a move must lose to be called wrong: well beyond the coach's error


@dataclass(frozen=True)
class Choice:
    """`points` is the expected result of the deal if the player goes on as the expert does."""

    move: Move
    points: float
    match_chance: float | None = None  # in Pool and Deals, where `points` are worth to the match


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
    return choices[0].points - choice_of(choices, move).points


def cost(best: Choice, other: Choice) -> Message:
    """What the other move gives up. In a match, that is some of the chance of winning it."""
    if best.match_chance is None or other.match_chance is None:
        return Message(
            "That move costs about {points} points.", points=round(best.points - other.points)
        )
    better, worse = percentages(best.match_chance, other.match_chance)
    return Message(
        "That cuts your chance in the match from {better} to {worse}.", better=better, worse=worse
    )


def cost_avoided(best: Choice, other: Choice) -> Message:
    if best.match_chance is None or other.match_chance is None:
        points = round(best.points - other.points)
        return Message("It would have cost about {points} points.", points=points)
    better, worse = percentages(best.match_chance, other.match_chance)
    return Message(
        "It would have cut your chance in the match from {better} to {worse}.",
        better=better,
        worse=worse,
    )


def percentages(*chances: float) -> list[str]:
    """They get a decimal place if that is what tells them apart."""
    digits = int(len({round(100 * chance) for chance in chances}) < len(set(chances)))
    return [f"{chance:.{digits}%}" for chance in chances]


def choice_of(choices: list[Choice], move: Move) -> Choice:
    return next(choice for choice in choices if choice.move == move)


def about_equal(view: View, choices: list[Choice]) -> list[Choice]:
    """The best choice and those too close to call, led by the one that a good player expects."""

    def oddness(choice: Choice) -> tuple[float, ...]:
        card, wild = choice.move.card, view.wild
        if card is None:
            return ()
        kept = without(view.hand, card)
        role = account.role(card)
        in_meld = choice in wins and role.use is Use.PROPPED
        sound = -sequences_held(kept, wild), distance(kept, wild), role.worth, in_meld
        return card.is_wild(wild), *sound, -card.points(wild)

    best = choices[0]
    if best.move == PILE and open_card_wins(view):
        return [best]
    wins = [choice for choice in choices if choice.move.action is Action.DECLARE]
    close = [
        c for c in (wins if best in wins else choices) if best.points - c.points <= ABOUT_EQUAL
    ]
    if len(close) == 1:
        return close
    account = Account(view, view.hand)
    return sorted(close, key=oddness)


def move_made(move: Move, view: View) -> Message:
    """A move as something that the player has done."""
    if move.action is Action.PILE:
        return Message("You took {card}", card=view.pile[-1])
    return {
        Action.STOCK: Message("You drew from the stock"),
        Action.DISCARD: Message("You discarded {card}", card=move.card),
        Action.DECLARE: Message("You declared with {card}", card=move.card),
        Action.DROP: Message("You dropped"),
    }[move.action]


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
