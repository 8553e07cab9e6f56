"""The controller. A gesture goes: widget → here → `Deal.play` → store → models → views."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ..coach.hints import Choice, weigh
from ..coach.review import Review
from ..engine.cards import Card, Rank
from ..engine.deal import Deal
from ..engine.grouping import Groups, arranged
from ..engine.message import Message, RummyError
from ..engine.moves import Move, Seat
from ..engine.pack import random_number
from ..engine.view import View
from ..storage.saved_deal import Entry, SavedDeal
from ..storage.settings import Settings
from ..storage.statistics import counted
from ..storage.store import Store
from .computer import Computer
from .hand import Held, Place
from .reviewer import Reviewer
from .table import TableModel
from .worker import Worker

COMPUTER_PAUSE_MS = 850
RETRY_SAVING_MS = 3000


class Game(QObject):
    changed = Signal()  # the deal, its level or the history
    noted = Signal(object)  # a passing Message, such as why a move is refused
    warned = Signal(object)  # a Message that must not be missed
    saving_changed = Signal()

    def __init__(self, store: Store, settings: Settings) -> None:
        super().__init__()
        self.store, self.settings = store, settings
        self.saved = SavedDeal(Deal.numbered(0), settings.level)  # until `start`
        self.table = TableModel(self.deal.view(Seat.PERSON), self)
        self.table.hand.modelReset.connect(self._keep_groups)
        self.computer = Computer(self)
        self.computer.moved.connect(self._apply)
        self.coach = Worker(self)
        self._marker = Reviewer(self)
        self._marker.finished.connect(self._keep_mark)
        self._marking: SavedDeal | None = None
        self._set_aside: Path | None = None
        self._retry = QTimer(self, singleShot=True, interval=RETRY_SAVING_MS)
        self._retry.timeout.connect(self._save_again)

    @property
    def deal(self) -> Deal:
        return self.saved.deal

    @property
    def view(self) -> View:
        return self.table.view

    def start(self) -> None:
        """Put back the deal that was on the table, or deal one."""
        try:
            saved = self.store.on_table()
        except RummyError as error:
            saved = None
            self.warned.emit(error.message)
        if saved:
            self.resume(saved)
        else:
            self.new_deal()

    def new_deal(self) -> None:
        self.resume(SavedDeal(Deal.numbered(random_number()), self.settings.level))

    def practise(self, deal: Deal, level: str | None = None) -> None:
        self.resume(SavedDeal(deal, level or self.settings.level, practice=True))

    def resume(self, saved: SavedDeal) -> None:
        left, self.saved = self.saved, saved
        deal, view = saved.deal, saved.deal.view(Seat.PERSON)
        drawn = deal.just_drawn if view.has_drawn else None
        # Showing the hand also stores the deal, with its groups.
        self.table.show(view, saved.groups or arranged(view.hand, view.wild), drawn)
        self._go_on()
        if not left.deal.outcome and counted([left.entry()], saved.id):
            self.noted.emit(
                Message("The deal you left counts as a drop until you finish it from the history.")
            )

    def play(self, move: Move, held: Held | None = None, place: Place | None = None) -> None:
        if self.allows(move):
            self._apply(move, held, place)

    def allows(self, move: Move) -> bool:
        """If not, the player is told why."""
        if reason := self.view.refusal(move):
            self.noted.emit(reason)
        return reason is None

    def set_level(self, level: str) -> None:
        self.settings.level = level
        if not self.deal.steps:
            self._keep(level=level)
            self.changed.emit()
        elif level != self.saved.level:
            self.noted.emit(Message("The new level starts with the next deal."))

    def sort(self, order: Callable[[Sequence[Card], Rank], Groups]) -> None:
        self.table.hand.regroup(order(self.view.hand, self.view.wild))

    @Slot()
    def moved_by_hand(self) -> None:
        if self.settings.end_default_arranging():
            self.noted.emit(Message("Your cards now stay where you put them. See the Hand menu."))

    def consult(
        self, done: Callable[[list[Choice]], object], failed: Callable[[], object] | None = None
    ) -> None:
        """Ask the coach about this position. The answer is dropped if the position changes."""
        self._keep(coached=True)
        self.coach.submit(partial(weigh, self.view), done, failed)

    def history(self, since: float = 0) -> list[Entry]:
        entries = self.store.entries(since)
        if self.store.database.set_aside != self._set_aside:
            self._keep()
            return self.store.entries(since)
        return entries

    def today(self) -> list[Entry]:
        midnight = datetime.combine(date.today(), datetime.min.time())
        return counted(self.history(midnight.timestamp()), self.saved.id)

    def clear_history(self) -> None:
        # A finished deal is history too, so it gives way to a new one.
        if self.deal.outcome:
            self.new_deal()
        self.store.clear(keep=self.saved)
        self._marker.worker.cancel()
        self.changed.emit()

    def close(self) -> None:
        self._retry.stop()
        self.computer.stop()
        self.coach.stop()
        self._marker.worker.stop()
        self.store.close()
        self.settings.file.sync()

    def _apply(self, move: Move, held: Held | None = None, place: Place | None = None) -> None:
        self._keep(deal=self.deal.play(move), played=time.time())
        self.table.advance(self.deal.view(Seat.PERSON), held, place, self.settings.auto_arrange)
        self._go_on()

    def _go_on(self) -> None:
        self.computer.cancel()
        self.coach.cancel()
        if self.deal.outcome is None and self.deal.turn is Seat.COMPUTER:
            pause = self.settings.duration(COMPUTER_PAUSE_MS)
            self.computer.think(self.deal.view(Seat.COMPUTER), self.saved.level, pause)
        elif self.deal.outcome and not self.saved.practice and self.saved.loss_per_decision is None:
            self._marking = self.saved
            self._marker.start(self.deal)
        self.changed.emit()

    def _keep(self, **changes: Any) -> None:
        self.saved = replace(self.saved, **changes)
        self.store.save(self.saved, on_table=True)
        self._report_saving()

    @Slot()
    def _keep_groups(self) -> None:
        self._keep(groups=self.table.hand.groups)

    @Slot(object)
    def _keep_mark(self, review: Review) -> None:
        assert self._marking is not None
        mark = review.lost / len(review.decisions)
        if self._marking.id == self.saved.id:
            self._keep(loss_per_decision=mark)
        else:
            self.store.save(replace(self._marking, loss_per_decision=mark))
            self._report_saving()

    @Slot()
    def _save_again(self) -> None:
        self._keep()

    def _report_saving(self) -> None:
        if self.store.problem:
            self._retry.start()
        self.saving_changed.emit()
        if self.store.database.set_aside != self._set_aside:
            self._set_aside = self.store.database.set_aside
            self.warned.emit(
                Message(
                    "The file of saved deals was damaged, so a new one has been started. "
                    "The damaged file is kept here: {path}",
                    path=self._set_aside,
                )
            )
