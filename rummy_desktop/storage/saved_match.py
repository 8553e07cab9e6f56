"""A match with all that is kept about it, and its line in the history."""

import json
import os
import time
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from ..engine.cards import Card, write_cards
from ..engine.deal import Deal
from ..engine.formats import Standings
from ..engine.grouping import Groups
from ..engine.match import Match, toss
from ..engine.moves import Move
from ..engine.record import to_record
from ..engine.seats import Seat
from ..engine.view import View
from .leaving import price_of_leaving, without_early_drop
from .saved_deal import Result

MIXED = "mixed"


class MatchResult(StrEnum):
    WON = Result.WON.value
    LOST = Result.LOST.value
    ABANDONED = "abandoned"
    UNFINISHED = Result.UNFINISHED.value


class MatchEntry(NamedTuple):
    """`summary` has the person's net points in each deal ended or left, or None if they sat out."""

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
    draw_taken_back: bool = False

    @property
    def table(self) -> str:
        return "matches"

    def columns(self) -> dict[str, Any]:
        texts = {"levels": " ".join(self.levels), "summary": json.dumps(self.summary)}
        return self._asdict() | texts

    @property
    def score(self) -> tuple[object, ...]:
        return self.result, self.place

    def help_had(self) -> dict[str, Any]:
        return {"coached": self.coached}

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
    draw_taken_back: bool = False  # in the deal on the table

    @property
    def game(self) -> Match:
        return self.match

    @property
    def deal_count(self) -> int:
        return len(self.match.deals)

    @property
    def standings_before(self) -> Standings:
        """The standings when the deal on the table was dealt."""
        return self.match.before

    @property
    def toss(self) -> tuple[Card, ...]:
        """The card that each seat cut, until the first move is made."""
        return () if self.has_moves else toss(self.number, self.match.rules.seats)

    @property
    def needs_grade(self) -> bool:
        return False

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
        return without_early_drop(self.match.view(seat), self.draw_taken_back)

    @property
    def leaving_price(self) -> int:
        """What it costs to give the deal on the table up as it stands."""
        return 0 if self.deal.outcome else price_of_leaving(self.deal, self.draw_taken_back)

    @property
    def level_faced(self) -> str:
        """The level that is commonest at the table."""
        return max(self.levels, key=self.levels.count)

    def level_of(self, seat: int) -> str:
        return self.levels[seat - 1]

    def after(self, move: Move) -> "SavedMatch":
        return replace(self, match=self.match.play(move), played=time.time())

    def at(self, position: Deal) -> "SavedMatch":
        """The match at another position of the same deal."""
        return replace(self, match=replace(self.match, deal=position), draw_taken_back=False)

    def at_deal(self, index: int) -> "SavedMatch":
        """The match as it stood at the end of an earlier deal."""
        deals, before = self.match.deals, list(self.match.progress())[index]
        match = replace(self.match, before=before, deal=deals[index], earlier=deals[:index])
        return replace(self, match=match, draw_taken_back=False)

    def dealt_again(self) -> "SavedMatch":
        return replace(
            self, match=self.match.next_deal(), played=time.time(), draw_taken_back=False
        )

    def as_practice(self) -> "SavedMatch":
        return SavedMatch(self.match, self.levels, practice=True)

    def resumed(self) -> "SavedMatch":
        return self

    def helped(self) -> "SavedMatch":
        return replace(self, coached=True)

    def unaided(self) -> "SavedMatch":
        """A match does not note when help first came, so none of a coached one is unaided."""
        if not self.coached:
            return self
        return self.at_deal(0).at(Deal.opened(self.match.deals[0].opening))

    def as_stored(self, entry: MatchEntry) -> "SavedMatch":
        """The match with what its record does not hold."""
        return replace(
            self,
            id=entry.id,
            played=entry.played,
            practice=bool(entry.practice),
            coached=bool(entry.coached),
            given_up=entry.result == MatchResult.ABANDONED,
            draw_taken_back=bool(entry.draw_taken_back),
        )

    def entry(self) -> MatchEntry:
        match, result, place = self.match, MatchResult.UNFINISHED, None
        if self.given_up:
            result, place = MatchResult.ABANDONED, match.rules.seats
        elif self.finished or self.is_out:
            result = MatchResult.WON if match.winner == Seat.PERSON else MatchResult.LOST
            place = match.places()[Seat.PERSON]
        summary = tuple(self._net(deal) for deal in match.deals if deal.outcome or self.given_up)
        table = match.format.name, match.rules.seats, self.levels
        kept = self.practice, self.coached, summary
        return MatchEntry(
            self.id, self.played, *table, result.value, place, *kept, self.draw_taken_back
        )

    def _net(self, deal: Deal) -> int | None:
        if not deal.hands[Seat.PERSON]:
            return None
        return deal.outcome.net(Seat.PERSON) if deal.outcome else -self.leaving_price

    def record(self) -> dict[str, Any]:
        groups = [write_cards(group) for group in self.groups]
        return to_record(self.match) | {"levels": list(self.levels), "groups": groups}
