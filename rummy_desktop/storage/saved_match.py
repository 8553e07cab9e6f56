"""A match with all that is kept about it, and its line in the history."""

import json
import os
import time
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from itertools import islice
from typing import Any, NamedTuple

from ..engine.cards import Card, write_cards
from ..engine.deal import Deal
from ..engine.formats import FORMATS, Scheme, Standings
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
    LEFT = "left"  # a Points table, with a place by the totals
    UNFINISHED = Result.UNFINISHED.value


class Rivalry(NamedTuple):
    """The deals that the person and another seat have played together, and who won them."""

    deals: int = 0
    won: int = 0  # by the person
    lost: int = 0  # to that seat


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
    rejoined: bool = False  # so `place` is where the person first went out
    earlier_deals: int = 0  # those of `summary` that ended before the day of `played`
    rivalries: tuple[Rivalry, ...] = ()  # of seats 1 and up; release 1.1 kept none

    @property
    def table(self) -> str:
        return "matches"

    def columns(self) -> dict[str, Any]:
        lists = {name: json.dumps(getattr(self, name)) for name in ("summary", "rivalries")}
        return self._asdict() | lists | {"levels": " ".join(self.levels)}

    @property
    def is_pool(self) -> bool:
        return FORMATS[self.format].scheme is Scheme.POOL

    @property
    def points(self) -> int:
        """Points or chips gained. In a Pool nobody gains any, and only the place counts."""
        return 0 if self.is_pool else sum(filter(None, self.summary))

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
    earlier_deals: int = 0  # that ended before the day of `played`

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
        """Whether the person can no longer win it, unless by rejoining."""
        return Seat.PERSON not in self.match.standings.still_in

    @property
    def may_rejoin(self) -> bool:
        return not self.given_up and self.match.may_rejoin(Seat.PERSON)

    @property
    def finished(self) -> bool:
        return self.given_up or self.match.winner is not None

    @property
    def is_live(self) -> bool:
        """Whether it counts, and is still to be decided."""
        return not (self.practice or self.is_decided)

    @property
    def is_decided(self) -> bool:
        """Whether the person has no more to play in it."""
        return self.finished or (self.is_out and not self.may_rejoin)

    @property
    def settled(self) -> Match:
        """The match with what getting up from a Points table in mid-deal has cost."""
        left = self.given_up and self.match.format.free_to_leave
        return self.match.left_by(Seat.PERSON, self.leaving_price) if left else self.match

    def view(self, seat: int) -> View:
        view = without_early_drop(self.match.view(seat), self.draw_taken_back)
        return replace(view, over=True) if self.given_up else view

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
        return replace(self._now(), match=self.match.play(move))

    def at(self, position: Deal) -> "SavedMatch":
        """The match at another position of the same deal."""
        return replace(self, match=self.match.at(position), draw_taken_back=False)

    def at_deal(self, index: int) -> "SavedMatch":
        """The match as it stood at the end of an earlier deal."""
        match = next(islice(self.match.deal_by_deal(), index, None))
        return replace(self, match=match, draw_taken_back=False, given_up=False)

    def dealt_again(self) -> "SavedMatch":
        return replace(self._now(), match=self.match.next_deal(), draw_taken_back=False)

    def rejoined(self) -> "SavedMatch":
        return replace(self, match=self.match.rejoin(Seat.PERSON))

    def left(self) -> "SavedMatch":
        """Someone who is out gives up only the chance to rejoin, which the next deal ends."""
        return self.dealt_again() if self.is_out else replace(self._now(), given_up=True)

    def _now(self) -> "SavedMatch":
        now, earlier = time.time(), self.earlier_deals
        if date.fromtimestamp(now) != date.fromtimestamp(self.played):
            earlier = sum(deal.outcome is not None for deal in self.match.deals)
        return replace(self, played=now, earlier_deals=earlier)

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
            given_up=entry.result in (MatchResult.ABANDONED, MatchResult.LEFT),
            draw_taken_back=bool(entry.draw_taken_back),
            earlier_deals=entry.earlier_deals,
        )

    def entry(self) -> MatchEntry:
        match = self.match
        return MatchEntry(
            self.id,
            self.played,
            match.format.name,
            match.rules.seats,
            self.levels,
            self._result().value,
            self.place,
            self.practice,
            self.coached,
            tuple(self._net(deal) for deal in match.deals if deal.outcome or self.given_up),
            self.draw_taken_back,
            self._first_out is not None,
            self.earlier_deals,
            tuple(self._rivalry(seat) for seat in range(1, match.rules.seats)),
        )

    @property
    def place(self) -> int | None:
        """The person's place in the statistics, once it is known. Rejoining does not change it."""
        if self._first_out is not None:
            return self.at_deal(self._first_out).match.places()[Seat.PERSON]
        if self._result() is MatchResult.ABANDONED:
            return self.match.rules.seats
        return self.settled.places()[Seat.PERSON] if self.finished or self.is_out else None

    @property
    def _first_out(self) -> int | None:
        """The place of the deal after which the person rejoined."""
        return next((one.deal for one in self.match.rejoins if one.seat == Seat.PERSON), None)

    def _result(self) -> MatchResult:
        if self.given_up:
            return MatchResult.LEFT if self.match.format.free_to_leave else MatchResult.ABANDONED
        if not self.is_decided:
            return MatchResult.UNFINISHED
        return MatchResult.WON if self.match.winner == Seat.PERSON else MatchResult.LOST

    def _rivalry(self, seat: int) -> Rivalry:
        together = (one for one in self.match.deals if one.hands[Seat.PERSON] and one.hands[seat])
        winners = [deal.outcome.winner for deal in together if deal.outcome]
        return Rivalry(len(winners), winners.count(Seat.PERSON), winners.count(seat))

    def _net(self, deal: Deal) -> int | None:
        if not deal.hands[Seat.PERSON]:
            return None
        return deal.outcome.net(Seat.PERSON) if deal.outcome else -self.leaving_price

    def record(self) -> dict[str, Any]:
        groups = [write_cards(group) for group in self.groups]
        return to_record(self.match) | {"levels": list(self.levels), "groups": groups}
