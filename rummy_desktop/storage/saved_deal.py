"""A deal with all that is kept about it, and its line in the history."""

import os
import time
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce
from typing import Any, NamedTuple

from ..engine.cards import Card, parse_cards, write_cards
from ..engine.deal import Deal
from ..engine.grouping import Groups
from ..engine.levels import LEVELS
from ..engine.moves import Move, parse_moves
from ..engine.outcome import Ending
from ..engine.record import to_record
from ..engine.seats import Seat
from ..engine.view import View
from .leaving import price_of_leaving, without_early_drop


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
    before_help: str = ""  # moves, with commas between them
    draw_taken_back: bool = False

    @property
    def table(self) -> str:
        return "deals"

    def columns(self) -> dict[str, Any]:
        return self._asdict()

    @property
    def score(self) -> tuple[object, ...]:
        return self.result, self.points

    def help_had(self) -> dict[str, Any]:
        return {"coached": self.coached, "before_help": self.before_help}

    @property
    def is_rated(self) -> bool:
        """Whether any of it was played without help."""
        return not self.coached or bool(self.before_help)

    @property
    def has_moves(self) -> bool:
        return bool(self.turns or self.draw_taken_back) or self.result != Result.UNFINISHED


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
    before_help: tuple[Move, ...] = ()  # the moves as they stood when it became coached
    draw_taken_back: bool = False  # the person has seen a card, whatever the moves now say

    @property
    def game(self) -> Deal:
        return self.deal

    @property
    def match(self) -> None:
        return None

    @property
    def deal_count(self) -> int:
        return 1

    @property
    def standings_before(self) -> None:
        return None

    @property
    def toss(self) -> tuple[Card, ...]:
        return ()

    @property
    def is_out(self) -> bool:
        return False

    @property
    def may_rejoin(self) -> bool:
        return False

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
        return without_early_drop(self.deal.view(seat), self.draw_taken_back)

    @property
    def leaving_price(self) -> int:
        """What it costs to give the deal up as it stands."""
        return price_of_leaving(self.deal, self.draw_taken_back)

    @property
    def levels(self) -> tuple[str, ...]:
        return (self.level,)

    @property
    def level_faced(self) -> str:
        return self.level

    def level_of(self, seat: int) -> str:
        return self.level

    def after(self, move: Move) -> "SavedDeal":
        return replace(self, deal=self.deal.play(move), played=time.time())

    def at(self, position: Deal) -> "SavedDeal":
        return replace(self, deal=position, draw_taken_back=False)

    def at_deal(self, index: int) -> "SavedDeal":
        return self

    def as_practice(self) -> "SavedDeal":
        return SavedDeal(self.deal, self.level, practice=True)

    def resumed(self) -> "SavedDeal":
        return replace(self, waiting=True)

    def helped(self) -> "SavedDeal":
        """The decisions made so far stay the person's own, even if they are then taken back."""
        return self if self.coached else replace(self, coached=True, before_help=self.deal.moves)

    def unaided(self) -> "SavedDeal":
        """The deal as far as it was played without help."""
        if not self.coached:
            return self
        return self.at(reduce(Deal.play, self.before_help, Deal.opened(self.deal.opening)))

    @property
    def needs_grade(self) -> bool:
        return bool(self.deal.outcome) and not self.practice and self.loss_per_decision is None

    def as_stored(self, entry: Entry) -> "SavedDeal":
        """The deal with what its record does not hold."""
        unfinished = entry.result == Result.UNFINISHED
        return replace(
            self,
            id=entry.id,
            played=entry.played,
            practice=bool(entry.practice),
            coached=bool(entry.coached),
            loss_per_decision=entry.loss_per_decision,
            given_up=entry.result == Result.DROPPED and self.deal.outcome is None,
            waiting=bool(entry.waiting or entry.practice) or not unfinished,
            before_help=tuple(parse_moves(entry.before_help)),
            draw_taken_back=bool(entry.draw_taken_back),
        )

    def entry(self) -> Entry:
        outcome = self.deal.outcome
        turns = sum(e.seat == Seat.PERSON and not e.is_throw for e in self.deal.events)
        if outcome is None:
            result = Result.DROPPED if self.given_up else Result.UNFINISHED
            points = -self.leaving_price if turns or self.given_up or self.draw_taken_back else 0
        else:
            lost = Result.DROPPED if outcome.ending is Ending.DROPPED else Result.LOST
            results: dict[int | None, Result] = {None: Result.VOID, Seat.PERSON: Result.WON}
            result = results.get(outcome.winner, lost)
            points = outcome.net(Seat.PERSON)
        number = None if self.deal.number is None else str(self.deal.number)
        waiting = self.waiting and self.is_live
        kept = self.practice, self.coached, self.loss_per_decision, number, waiting
        help = ",".join(map(str, self.before_help)), self.draw_taken_back
        return Entry(self.id, self.played, self.level, result.value, points, turns, *kept, *help)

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
