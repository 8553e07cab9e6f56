"""A match with all that is kept about it, and its line in the history."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from ..engine.cards import write_cards
from ..engine.deal import Deal
from ..engine.grouping import Groups
from ..engine.match import Match
from ..engine.moves import Move
from ..engine.record import to_record
from ..engine.seats import Seat
from ..engine.view import View
from .saved_deal import Result, SavedDeal, groups_in, level_in

MIXED = "mixed"


class MatchResult(StrEnum):
    WON = Result.WON.value
    LOST = Result.LOST.value
    ABANDONED = "abandoned"
    UNFINISHED = Result.UNFINISHED.value


class MatchEntry(NamedTuple):
    """`summary` has the person's net points in each finished deal, or None where they sat out."""

    id: str
    played: float
    format: str
    seats: int
    levels: tuple[str, ...]
    result: str
    place: int | None
    practice: bool
    coached: bool
    summary: tuple[int | None, ...]

    @property
    def level(self) -> str:
        return self.levels[0] if len(set(self.levels)) == 1 else MIXED

    @property
    def has_moves(self) -> bool:
        """A match is listed from its toss on."""
        return True


@dataclass(frozen=True)
class SavedMatch:
    match: Match
    levels: tuple[str, ...]  # of seats 1 and up
    groups: Groups = ()
    practice: bool = False
    coached: bool = False
    played: float = field(default_factory=time.time)
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    given_up: bool = False

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def number(self) -> int:
        return self.match.number

    @property
    def has_moves(self) -> bool:
        return bool(self.match.earlier or self.deal.events)

    @property
    def is_out(self) -> bool:
        """Whether the person can no longer win it."""
        return Seat.PERSON not in self.match.standings.still_in

    @property
    def finished(self) -> bool:
        return self.given_up or self.match.winner is not None

    @property
    def is_live(self) -> bool:
        """Whether it counts, and the person's place is still open."""
        return not (self.practice or self.finished or self.is_out)

    def view(self, seat: int) -> View:
        return self.match.view(seat)

    @property
    def level_faced(self) -> str:
        """The commonest at the table."""
        return max(self.levels, key=self.levels.count)

    def level_of(self, seat: int) -> str:
        return self.levels[seat - 1]

    def after(self, move: Move) -> "SavedMatch":
        return replace(self, match=self.match.play(move), played=time.time())

    def at(self, position: Deal) -> "SavedMatch":
        """At another position of the same deal."""
        return replace(self, match=replace(self.match, deal=position))

    def at_deal(self, index: int) -> "SavedMatch":
        """As it stood at the end of an earlier deal."""
        deals, before = self.match.deals, list(self.match.progress())[index]
        match = replace(self.match, before=before, deal=deals[index], earlier=deals[:index])
        return replace(self, match=match)

    def as_practice(self) -> "SavedMatch":
        return SavedMatch(self.match, self.levels, practice=True)

    def entry(self) -> MatchEntry:
        match, result, place = self.match, MatchResult.UNFINISHED, None
        if self.given_up:
            result, place = MatchResult.ABANDONED, match.rules.seats
        elif self.finished or self.is_out:
            result = MatchResult.WON if match.winner == Seat.PERSON else MatchResult.LOST
            place = match.places()[Seat.PERSON]
        summary = tuple(
            deal.outcome.net(Seat.PERSON) if deal.hands[Seat.PERSON] else None
            for deal in match.deals
            if deal.outcome
        )
        table = match.format.name, match.rules.seats, self.levels
        kept = self.practice, self.coached, summary
        return MatchEntry(self.id, self.played, *table, result.value, place, *kept)

    def record(self) -> dict[str, Any]:
        groups = [write_cards(group) for group in self.groups]
        return to_record(self.match) | {"levels": list(self.levels), "groups": groups}


Saved = SavedDeal | SavedMatch


def from_file(record: Any, game: Deal | Match, default_level: str) -> Saved:
    """Practice. The levels and groups are optional, so unusable ones are passed over."""
    level = level_in(record.get("level"), default_level)
    if isinstance(game, Deal):
        return SavedDeal(game, level, groups_in(record), practice=True)
    named: Sequence[object] = record["levels"] if isinstance(record.get("levels"), list) else []
    levels = [level_in(name, level) for name in named] + [level] * game.rules.seats
    return SavedMatch(game, tuple(levels[: game.rules.seats - 1]), groups_in(record), practice=True)
