"""Moves, and their written form."""

import reprlib
from dataclasses import dataclass
from enum import StrEnum
from types import NoneType

from .cards import Card
from .message import Message, RummyError


class IllegalMove(RummyError):
    """A move that is malformed, or that the rules do not allow now."""


class Action(StrEnum):
    STOCK = "stock"
    PILE = "pile"
    DROP = "drop"
    DISCARD = "discard"
    DECLARE = "declare"


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    card: Card | None = None

    def __post_init__(self) -> None:
        throws = self.action in (Action.DISCARD, Action.DECLARE)
        if not isinstance(self.action, Action) or not isinstance(
            self.card, Card if throws else NoneType
        ):
            raise _not_a_move(str(self))

    @classmethod
    def parse(cls, text: str) -> "Move":
        words = text.lower().split() if isinstance(text, str) else []
        if not 1 <= len(words) <= 2 or words[0] not in list(Action):
            raise _not_a_move(text)
        try:
            return cls(Action(words[0]), *map(Card.parse, words[1:]))
        except RummyError as error:
            raise IllegalMove(error.message) from None

    def __str__(self) -> str:
        return str(self.action) if self.card is None else f"{self.action} {self.card}"


def parse_moves(text: str) -> list[Move]:
    """The moves have commas between them."""
    return [Move.parse(move) for move in text.split(",") if move]


def _not_a_move(text: str) -> IllegalMove:
    return IllegalMove(
        Message(
            "{text} is not a move. Use stock, pile, drop, or discard or declare with a card.",
            text=reprlib.repr(text),
        )
    )


STOCK, PILE, DROP = Move(Action.STOCK), Move(Action.PILE), Move(Action.DROP)
