"""Starting, resuming and abandoning matches. One counted match can wait beside a Classic deal."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from ..engine.match import Match
from ..engine.message import Message
from ..engine.pack import random_number
from ..storage.saved import Saved
from ..storage.saved_match import MIXED, SavedMatch
from .guard import Answer, Question
from .table import Table

MIXED_LEVELS = ("casual", "strong", "expert", "beginner")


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
        format, rules = saved.match.format.name, saved.match.rules
        match = Match.numbered(random_number(), format, rules.seats, rules.wrong_show)
        self._begin(SavedMatch(match, saved.levels))

    def resume(self) -> None:
        if waiting := self._table.history.waiting_match():
            self._table.resume(waiting)

    def abandon(self) -> None:
        saved = self._table.saved
        text = Message("Abandon this match? {cost}", cost=_cost_of_abandoning(saved))
        leave = Answer(
            Message("Abandon it"), partial(self._abandon, saved.id, self._table.new_deal)
        )
        self._ask(Question(text, (leave, Answer(Message("Keep playing")))))

    def _begin(self, new: SavedMatch) -> None:
        begin = partial(self._table.resume, new)
        waiting = None if new.practice else self._table.history.waiting_match()
        if waiting is None:
            begin()
            return
        answers = (
            Answer(Message("Abandon it"), partial(self._abandon, waiting.id, begin)),
            Answer(Message("Back to the match"), self.resume),
        )
        cost = _cost_of_abandoning(waiting)
        self._ask(Question(Message("You have a match to finish. {cost}", cost=cost), answers))

    def _abandon(self, id: str, then: Callable[[], object]) -> None:
        # A move or an import may have come since the question was asked.
        if (latest := self._table.history.store.load(id)).is_live:
            self._table.history.store.save(replace(latest, given_up=True, played=time.time()))
        then()


def _cost_of_abandoning(saved: Saved) -> Message:
    if price := saved.leaving_price:
        return Message(
            "Abandoning it counts as last place, and its open deal costs {price}.", price=price
        )
    return Message("Abandoning it counts as last place.")
