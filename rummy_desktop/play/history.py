"""The deals played, kept in the store, and what the player must be told of the keeping."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import TypeVar

from ..engine.deal import Deal
from ..engine.message import Message, RummyError
from ..storage.problems import StoreError
from ..storage.saved_deal import Entry, SavedDeal
from ..storage.saved_match import MatchEntry, MatchResult, Saved, SavedMatch
from ..storage.statistics import counted
from ..storage.store import Store
from .watcher import Watcher

T = TypeVar("T")


class History:
    def __init__(self, store: Store, watcher: Watcher) -> None:
        self.store, self._watcher = store, watcher
        self._on_table: Saved | None = None
        # The live deals of this run, which must be found even while the store cannot be read
        self._live: dict[str, Saved] = {}

    def left_on_table(self) -> Saved | None:
        """When the game was last closed."""
        try:
            return self.store.on_table()
        except StoreError:
            return None  # the first save fails for the same cause, and shows it
        except RummyError:
            self._watcher.warn(Message("The deal on the table is damaged, and cannot be resumed."))
            return None

    def save(self, saved: Saved, on_table: bool = True) -> None:
        if on_table:
            self._on_table = saved
        self._live.pop(saved.id, None)
        if saved.is_live:
            self._live[saved.id] = saved
        self.store.save(saved, on_table=on_table)
        self.report()

    def save_again(self) -> None:
        if self._on_table:
            self.save(self._on_table)

    def report(self) -> None:
        """Pass on whatever the store has to say."""
        notices = self.store.take_notices()
        if notices and self._on_table:
            self.store.save(self._on_table, on_table=True)  # a mended store may lack it
        self._watcher.show_saving()
        for notice in notices:
            self._watcher.warn(notice)

    def entries(self) -> list[Entry]:
        """The deals with a move in them. Raises `RummyError` if they cannot be read."""
        return [entry for entry in self.read(self.store.entries) if entry.has_moves]

    def matches(self) -> list[MatchEntry]:
        return self.read(self.store.matches)

    def read(self, read: Callable[[], T]) -> T:
        try:
            entries = read()
        except StoreError as error:
            raise RummyError(
                Message("The history cannot be read: {reason}.", reason=error.message)
            ) from None
        self.report()
        return entries

    def points_today(self) -> int | None:
        """None if the history cannot be read."""
        try:
            return sum(entry.points for entry in counted(self.store.between(*today())))
        except StoreError:
            return None

    def waiting(self) -> SavedDeal | None:
        """The counted deal that was last turned away from."""
        return max(self._unfinished(waiting=True), key=lambda saved: saved.played, default=None)

    def waiting_match(self) -> SavedMatch | None:
        return max(self._live_matches(), key=lambda saved: saved.played, default=None)

    def has_waiting_match(self) -> bool:
        """Without replaying it."""
        return any(isinstance(one, SavedMatch) for one in self._live.values()) or bool(
            self._stored_matches()
        )

    def live_with_cards(self, other: Saved) -> Saved | None:
        """The counted deal with the same pack, or the counted match with the same number."""
        if isinstance(other, SavedMatch):
            return next((one for one in self._live_matches() if one.number == other.number), None)
        pack = other.deal.pack
        return next((one for one in self._unfinished(other.deal) if one.deal.pack == pack), None)

    def mark_seen(self, practice: Saved) -> None:
        """Practising with a live deal's or match's cards shows what is hidden in it."""
        if (live := self.live_with_cards(practice)) and not live.coached:
            self.save(replace(live, coached=True), on_table=False)

    def _stored_matches(self) -> list[str]:
        with suppress(StoreError):  # which the notice on saving shows
            return [
                entry.id
                for entry in self.store.matches(unfinished=True)
                if entry.result == MatchResult.UNFINISHED and not entry.practice
            ]
        return []

    def _live_matches(self) -> Iterator[SavedMatch]:
        for id in {*self._live, *self._stored_matches()}:
            with suppress(RummyError):  # a damaged one says so when it is opened
                if isinstance(saved := self._live.get(id) or self.store.load(id), SavedMatch):
                    yield saved

    def _unfinished(self, like: Deal | None = None, waiting: bool = False) -> Iterator[SavedDeal]:
        yield from [saved for saved in self._live.values() if isinstance(saved, SavedDeal)]
        number = None if like is None or like.number is None else str(like.number)
        with suppress(StoreError):  # which the notice on saving shows
            for entry in self.store.unfinished():
                other = number and entry.number and entry.number != number
                if entry.id not in self._live and not other and (entry.waiting or not waiting):
                    with suppress(RummyError):  # a damaged deal says so when it is opened
                        if isinstance(saved := self.store.load(entry.id), SavedDeal):
                            yield saved


def today() -> tuple[float, float]:
    """From midnight to midnight, in Unix time."""
    start, end = (datetime.combine(date.today() + timedelta(days), time.min) for days in (0, 1))
    return start.timestamp(), end.timestamp()
