"""Sitting down to a match, and getting up. One counted match can wait beside a Classic deal."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from ..engine.formats import FORMATS
from ..engine.match import Match
from ..engine.message import Message
from ..engine.pack import random_number
from ..storage.saved_match import MIXED, SavedMatch
from .guard import Answer, Question
from .table import Table

MIXED_LEVELS = ("casual", "strong", "expert", "beginner")
# A single deal of Points stays for files and old history. Its place is taken by the table.
OFFERED = tuple(name for name in FORMATS if name != "points")


def offered_for(format: str) -> str:
    return format if format in OFFERED else "points-table"


class MatchChoice(NamedTuple):
    format: str
    seats: int
    level: str  # or MIXED
    own_judge: bool
    number: int | None = None  # which makes it practice

    def dealt(self) -> SavedMatch:
        number = random_number() if self.number is None else self.number
        match = Match.numbered(number, self.format, self.seats, self.own_judge)
        levels = cycle(MIXED_LEVELS if self.level == MIXED else [self.level])
        return SavedMatch(
            match, tuple(islice(levels, self.seats - 1)), practice=self.number is not None
        )


class Matches:
    def __init__(self, table: Table, ask: Callable[[Question], object]) -> None:
        self._table, self._ask = table, ask

    def start(self, choice: MatchChoice) -> None:
        self._begin(choice.dealt())

    def rematch(self) -> None:
        saved = self._table.saved
        assert saved.match
        format, rules = offered_for(saved.match.format.name), saved.match.rules
        match = Match.numbered(random_number(), format, rules.seats, rules.wrong_show)
        self._begin(SavedMatch(match, saved.levels))

    def resume(self) -> None:
        if waiting := self._table.history.waiting_match():
            self._table.resume(waiting)

    def go_on(self, way: Callable[[], object]) -> None:
        """Going on from a result ends any offer to rejoin, so that is asked about first."""
        if not self._table.saved.may_rejoin:
            way()
            return
        answers = Answer(Message("Stay out"), way), Answer(Message("Cancel"))
        self._ask(Question(Message("Stay out of this Pool? You cannot rejoin later."), answers))

    def leave(self) -> None:
        """Getting up from a Points table ends on its standings, and is free between deals."""
        saved = self._table.saved
        assert isinstance(saved, SavedMatch)
        then = self._table.new_deal
        if saved.match.format.free_to_leave:
            then = partial(self._show_left, saved.id)
        self._leave_for(then, saved, Answer(Message("Keep playing")))

    def _begin(self, new: SavedMatch) -> None:
        def begin() -> None:
            self._table.resume(replace(new, played=time.time()))  # after whatever it replaces

        waiting = None if new.practice else self._table.history.waiting_match()
        if isinstance(waiting, SavedMatch):
            self._leave_for(begin, waiting, Answer(Message("Back to the match"), self.resume))
        else:
            begin()

    def _leave_for(self, then: Callable[[], object], saved: SavedMatch, stay: Answer) -> None:
        """The person is asked first, unless it costs nothing."""
        leave, price = partial(self._leave, saved.id, then), saved.leaving_price
        if saved.is_out or (saved.match.format.free_to_leave and not price):
            leave()
        elif saved.match.format.free_to_leave:
            text = Message(
                "Getting up from the Points table in mid-deal is a drop. It costs {price}.",
                price=price,
            )
            self._ask(Question(text, (Answer(Message("Get up"), leave), stay)))
        else:
            self._ask(Question(_abandoning(saved), (Answer(Message("Abandon it"), leave), stay)))

    def _leave(self, id: str, then: Callable[[], object]) -> None:
        # A move or an import may have come since the question was asked.
        latest = self._table.history.store.load(id)
        if isinstance(latest, SavedMatch) and not latest.is_decided:
            self._table.history.store.save(latest.left())
        then()

    def _show_left(self, id: str) -> None:
        self._table.resume(self._table.history.store.load(id))


def _abandoning(saved: SavedMatch) -> Message:
    if saved.place and (price := saved.leaving_price):
        return Message(
            "Abandon your unfinished match? It counts as the place where you first went out, and"
            " its open deal costs {price}.",
            price=price,
        )
    if saved.place:
        return Message(
            "Abandon your unfinished match? It counts as the place where you first went out."
        )
    if price := saved.leaving_price:
        return Message(
            "Abandon your unfinished match? It counts as last place, and its open deal costs"
            " {price}.",
            price=price,
        )
    return Message("Abandon your unfinished match? It counts as last place.")
