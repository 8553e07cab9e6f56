"""A reason in words, and the ways in which such words are put together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import reduce
from typing import NamedTuple

from ..engine.cards import Card, Rank
from ..engine.grouping import Group
from ..engine.message import Message
from ..engine.names import name_of
from ..engine.view import View
from .themes import Theme


class Difference(NamedTuple):
    """The count behind a reason, after the move that was played and after the best."""

    fact: str
    move: float
    best: float


class Strength(IntEnum):
    """How far a reason would persuade a player."""

    WEAK = 0  # it is true, and only the best that could be said
    FAIR = 1  # it leaves a question open
    PLAIN = 2


@dataclass(frozen=True)
class Explanation:
    """It has no theme where no plain reason supports the verdict. `cards` are those spoken of."""

    sentence: Message
    cards: Group = ()
    theme: Theme | None = None
    because: tuple[Difference, ...] = ()
    strength: Strength = Strength.PLAIN

    def at_most(self, strength: Strength) -> "Explanation":
        return replace(self, strength=min(self.strength, strength))

    def then(self, other: "Explanation | None") -> "Explanation":
        if other is None:
            return self
        joined = Message("{first} {second}", first=self.sentence, second=other.sentence)
        theme, because = self.theme or other.theme, self.because + other.because
        strength = min(self.strength, other.strength)
        return Explanation(joined, self.cards + other.cards, theme, because, strength)


def listed(things: Sequence[object]) -> object:
    return reduce(lambda one, other: Message("{one}, {other}", one=one, other=other), things)


def either(cards: Sequence[Card | Group | Message]) -> object:
    if len(cards) == 1:
        return cards[0]
    return Message("{one} or {other}", one=listed(cards[:-1]), other=cards[-1])


def or_a_wild(cards: Sequence[Card], wild: Rank) -> object:
    plain = [card for card in cards if not card.is_wild(wild)]
    return Message("{cards} or a wild", cards=listed(plain)) if plain else Message("a wild")


def both(things: Sequence[object]) -> object:
    if len(things) == 1:
        return things[0]
    return Message("{one} and {other}", one=listed(things[:-1]), other=things[-1])


def next_player(view: View) -> Message:
    return name_of(view.next_seat, club=view.standings is not None)


def close_call() -> Explanation:
    return Explanation(Message("It is close."))


def judgement() -> Explanation:
    words = Message("No simple rule settles this, so it is the coach's judgement.")
    return Explanation(words, strength=Strength.WEAK)
