"""The deals played, kept in the store, and what the player must be told of the keeping."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from ..engine.deal import Deal
from ..engine.message import Message, RummyError
from ..storage.problems import StoreError
from ..storage.saved_deal import Entry, SavedDeal
from ..storage.statistics import counted
from ..storage.store import Store
from .watcher import Watcher


class History:
    def __init__(self, store: Store, watcher: Watcher) -> None:
        self.store, self._watcher = store, watcher
        self._on_table: SavedDeal | None = None
        # The live deals of this run, which must be found even while the store cannot be read
        self._live: dict[str, SavedDeal] = {}

    def left_on_table(self) -> SavedDeal | None:
        """When the game was last closed."""
        try:
            return self.store.on_table()
        except StoreError:
            return None  # the first save fails for the same cause, and shows it
        except RummyError:
            self._watcher.warn(Message("The deal on the table is damaged, and cannot be resumed."))
            return None

    def save(self, saved: SavedDeal, on_table: bool = True) -> None:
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
        try:
            entries = self.store.entries()
        except StoreError as error:
            raise RummyError(
                Message("The history cannot be read: {reason}.", reason=error.message)
            ) from None
        self.report()
        return [entry for entry in entries if entry.has_moves]

    def points_today(self) -> int | None:
        """None if the history cannot be read."""
        try:
            return sum(entry.points for entry in counted(self.store.between(*today())))
        except StoreError:
            return None

    def waiting(self) -> SavedDeal | None:
        """The counted deal that was last turned away from."""
        return max(self._unfinished(waiting=True), key=lambda saved: saved.played, default=None)

    def live_with_pack(self, deal: Deal) -> SavedDeal | None:
        return next((one for one in self._unfinished(deal) if one.deal.pack == deal.pack), None)

    def mark_seen(self, deal: Deal) -> None:
        """Playing a live deal's pack as practice shows its hidden cards."""
        if (live := self.live_with_pack(deal)) and not live.coached:
            self.save(replace(live, coached=True), on_table=False)

    def _unfinished(self, like: Deal | None = None, waiting: bool = False) -> Iterator[SavedDeal]:
        yield from list(self._live.values())
        number = None if like is None or like.number is None else str(like.number)
        with suppress(StoreError):  # which the notice on saving shows
            for entry in self.store.unfinished():
                other = number and entry.number and entry.number != number
                if entry.id not in self._live and not other and (entry.waiting or not waiting):
                    with suppress(RummyError):  # a damaged deal says so when it is opened
                        yield self.store.load(entry.id)


def today() -> tuple[float, float]:
    """From midnight to midnight, in Unix time."""
    start, end = (datetime.combine(date.today() + timedelta(days), time.min) for days in (0, 1))
    return start.timestamp(), end.timestamp()
