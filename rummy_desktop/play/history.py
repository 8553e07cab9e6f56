"""The deals played, kept in the store, and what the player must be told of the keeping."""

from datetime import date, datetime, time
from pathlib import Path

from ..engine.message import Message, RummyError
from ..storage.saved_deal import Entry, SavedDeal
from ..storage.statistics import counted
from ..storage.store import Store
from .watcher import Watcher


class History:
    def __init__(self, store: Store, watcher: Watcher) -> None:
        self.store, self._watcher = store, watcher
        self._on_table: SavedDeal | None = None
        self._set_aside: Path | None = None

    def left_on_table(self) -> SavedDeal | None:
        """When the game was last closed."""
        try:
            return self.store.on_table()
        except RummyError as error:
            self._watcher.warn(error.message)
            return None

    def save(self, saved: SavedDeal, on_table: bool = True) -> None:
        if on_table:
            self._on_table = saved
        self.store.save(saved, on_table=on_table)
        self._watcher.show_saving()
        if self.store.database.set_aside != self._set_aside:
            self._set_aside = self.store.database.set_aside
            self._watcher.warn(
                Message(
                    "The file of saved deals was damaged, so a new one has been started. "
                    "The damaged file is kept here: {path}",
                    path=self._set_aside,
                )
            )

    def save_again(self) -> None:
        if self._on_table:
            self.save(self._on_table)

    def entries(self, since: float = 0) -> list[Entry]:
        entries = self.store.entries(since)
        if self.store.database.set_aside != self._set_aside:
            self.save_again()
            return self.store.entries(since)
        return entries

    def points_today(self) -> int:
        midnight = datetime.combine(date.today(), time.min).timestamp()
        on_table = self._on_table.id if self._on_table else ""
        return sum(entry.points for entry in counted(self.entries(midnight), on_table))
