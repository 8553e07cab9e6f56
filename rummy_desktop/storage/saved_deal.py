"""A deal with all that is kept about it, and its line in the history."""

import os
import time
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from ..engine.cards import parse_cards, write_cards
from ..engine.deal import Deal
from ..engine.grouping import Groups
from ..engine.levels import LEVELS
from ..engine.moves import Move
from ..engine.outcome import Ending
from ..engine.record import to_record
from ..engine.seats import Seat
from ..engine.view import View


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DROPPED = "dropped"
    VOID = "void"
    UNFINISHED = "unfinished"


class Entry(NamedTuple):
    """A line of the history. An unfinished deal's `points` are what dropping it would cost."""

    id: str
    played: float
    level: str
    result: str
    points: int
    turns: int
    practice: bool
    coached: bool
    loss_per_decision: float | None
    number: str | None = None
    waiting: bool = False  # unfinished, and costing nothing until it is given up

    @property
    def has_moves(self) -> bool:
        return bool(self.turns) or self.result != Result.UNFINISHED


@dataclass(frozen=True)
class SavedDeal:
    deal: Deal
    level: str
    groups: Groups = ()
    practice: bool = False
    coached: bool = False
    loss_per_decision: float | None = None
    played: float = field(default_factory=time.time)
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    given_up: bool = False  # for a new deal, when it could not be dropped: it costs the same
    waiting: bool = True  # False only for a deal that release 1.0 left, and charged as a drop

    @property
    def finished(self) -> bool:
        return self.given_up or self.deal.outcome is not None

    @property
    def is_live(self) -> bool:
        """Whether it counts, and is still to be decided."""
        return not (self.practice or self.finished)

    @property
    def number(self) -> int | None:
        return self.deal.number

    @property
    def has_moves(self) -> bool:
        return bool(self.deal.events)

    def view(self, seat: int) -> View:
        return self.deal.view(seat)

    @property
    def level_faced(self) -> str:
        return self.level

    def level_of(self, seat: int) -> str:
        return self.level

    def after(self, move: Move) -> "SavedDeal":
        return replace(self, deal=self.deal.play(move), played=time.time())

    def at(self, position: Deal) -> "SavedDeal":
        return replace(self, deal=position)

    def as_practice(self) -> "SavedDeal":
        return SavedDeal(self.deal, self.level, practice=True)

    def entry(self) -> Entry:
        outcome = self.deal.outcome
        turns = sum(e.seat == Seat.PERSON and not e.is_throw for e in self.deal.events)
        if outcome is None:
            result = Result.DROPPED if self.given_up else Result.UNFINISHED
            points = -self.deal.view(Seat.PERSON).drop_price if turns or self.given_up else 0
        else:
            lost = Result.DROPPED if outcome.ending is Ending.DROPPED else Result.LOST
            results: dict[int | None, Result] = {None: Result.VOID, Seat.PERSON: Result.WON}
            result = results.get(outcome.winner, lost)
            points = outcome.net(Seat.PERSON)
        number = None if self.deal.number is None else str(self.deal.number)
        waiting = self.waiting and self.is_live
        kept = self.practice, self.coached, self.loss_per_decision, number, waiting
        return Entry(self.id, self.played, self.level, result.value, points, turns, *kept)

    def record(self) -> dict[str, Any]:
        groups = [write_cards(group) for group in self.groups]
        return to_record(self.deal) | {"level": self.level, "groups": groups}


def level_in(value: object, default: str) -> str:
    return level if (level := str(value).strip().lower()) in LEVELS else default


def groups_in(record: Any) -> Groups:
    try:
        return tuple(parse_cards(group) for group in record["groups"])
    except (ValueError, KeyError, TypeError):
        return ()
