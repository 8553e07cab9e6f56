"""A deal with all that is kept about it, and its line in the history."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from ..engine.cards import parse_cards, write_cards
from ..engine.deal import Deal
from ..engine.grouping import Groups
from ..engine.levels import LEVELS
from ..engine.message import Message, RummyError
from ..engine.outcome import Ending
from ..engine.record import from_record, to_record
from ..engine.seats import Seat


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

    @classmethod
    def from_record(cls, record: Any, default_level: str) -> "SavedDeal":
        """A practice deal. The level and groups are optional, so unusable ones are passed over."""
        deal = from_record(record)
        if not isinstance(deal, Deal):
            raise RummyError(Message("It holds a match, and only a Classic deal opens here."))
        level = str(record.get("level")).lower()
        groups: Groups = ()
        with suppress(ValueError, KeyError, TypeError):
            groups = tuple(parse_cards(group) for group in record["groups"])
        return cls(deal, level if level in LEVELS else default_level, groups, practice=True)
