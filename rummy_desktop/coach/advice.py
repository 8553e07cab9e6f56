"""What the coach says of one decision, in a hint, a review or a drill."""

from dataclasses import dataclass
from typing import NamedTuple

from ..engine.grouping import Group
from ..engine.message import Message
from ..engine.moves import Move
from ..engine.view import View
from .choices import Choice, move_name
from .explanation import listed


class NamedChoice(NamedTuple):
    name: Message
    choice: Choice

    @classmethod
    def of(cls, choice: Choice, view: View) -> "NamedChoice":
        return cls(move_name(choice.move, view), choice)


@dataclass(frozen=True)
class Advice:
    view: View
    level: str  # being faced
    best: Move
    title: Message
    sentence: Message | None
    aside: Message | None  # on the moves that are as good
    choices: tuple[NamedChoice, ...]  # whose figures are a click away
    rival: Move | None  # which can be played out against the best
    played: Move | None = None
    equals: tuple[Move, ...] = ()
    lit: Group = ()  # the cards that the sentence speaks of
    better: Message | None = None  # the best move, where the title names the one played


def short_names(moves: tuple[Move, ...], view: View) -> object:
    """In a list of moves, a discard goes by its card alone."""
    return listed([move.card or move_name(move, view) for move in moves])
