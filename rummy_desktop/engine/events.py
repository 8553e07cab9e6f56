"""What happens in a deal, as everyone at the table sees it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from .cards import Card
from .moves import DROP, PILE, STOCK, Action, Move


class Happened(StrEnum):
    DREW = "drew"
    TOOK = "took"
    DISCARDED = "discarded"
    DROPPED = "dropped"
    DECLARED = "declared"
    SHOWED_WRONG = "showed wrong"
    REFILLED = "refilled"


_PLAIN_MOVES = {Happened.DREW: STOCK, Happened.TOOK: PILE, Happened.DROPPED: DROP}


class Event(NamedTuple):
    """`card` was taken or thrown, or else lay on top of the open pile.

    A refill has the seat whose discard brought it, and the cards that went in, sorted.
    """

    kind: Happened
    seat: int
    card: Card
    refill: tuple[Card, ...] = ()

    @property
    def is_draw(self) -> bool:
        return self.kind in (Happened.DREW, Happened.TOOK)

    @property
    def is_throw(self) -> bool:
        """Whether `card` went from the hand to the open pile."""
        return self.kind in (Happened.DISCARDED, Happened.DECLARED, Happened.SHOWED_WRONG)

    @property
    def move(self) -> Move | None:
        """A refill is nobody's move, and so has none."""
        if self.is_throw:
            discarded = self.kind is Happened.DISCARDED
            return Move(Action.DISCARD if discarded else Action.DECLARE, self.card)
        return _PLAIN_MOVES.get(self.kind)


class Events:
    """An immutable list that shares its start with the one before, so adding costs nothing."""

    __slots__ = ("_earlier", "_length", "last")

    def __init__(self, earlier: "Events | None" = None, last: Event | None = None) -> None:
        self._earlier, self.last = earlier, last
        self._length: int = 0 if earlier is None else len(earlier) + 1

    @classmethod
    def of(cls, events: Iterable[Event]) -> "Events":
        made = cls()
        for event in events:
            made = made.then(event)
        return made

    def then(self, event: Event) -> "Events":
        return Events(self, event)

    def since(self, count: int) -> list[Event]:
        """All but the first `count`."""
        return list(islice(reversed(self), len(self) - count))[::-1]

    def __reversed__(self) -> Iterator[Event]:
        events: Events | None = self
        while events is not None and events.last is not None:
            yield events.last
            events = events._earlier

    def __iter__(self) -> Iterator[Event]:
        return iter(self.since(0))

    def __len__(self) -> int:
        return self._length

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Events) or len(self) != len(other):
            return False
        return self is other or list(reversed(self)) == list(reversed(other))

    def __hash__(self) -> int:
        return hash((self._length, self.last))

    def __reduce__(self) -> tuple[object, ...]:
        # Flat, or pickling and copying would recurse once for each event.
        return Events.of, (list(self),)

    def __repr__(self) -> str:
        return f"Events.of({list(self)})"
