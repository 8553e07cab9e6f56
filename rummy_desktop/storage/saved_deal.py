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

    def entry(self) -> Entry:
        outcome = self.deal.outcome
        turns = sum(e.seat == Seat.PERSON and not e.is_throw for e in self.deal.events)
        if outcome is None:
            result = Result.UNFINISHED
            points = -self.deal.view(Seat.PERSON).drop_price if turns else 0
        else:
            lost = Result.DROPPED if outcome.ending is Ending.DROPPED else Result.LOST
            results: dict[int | None, Result] = {None: Result.VOID, Seat.PERSON: Result.WON}
            result = results.get(outcome.winner, lost)
            points = outcome.net(Seat.PERSON)
        kept = self.practice, self.coached, self.loss_per_decision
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
        with suppress(RummyError, KeyError, TypeError):
            groups = tuple(parse_cards(group) for group in record["groups"])
        return cls(deal, level if level in LEVELS else default_level, groups, practice=True)
