"""The deals played, kept in the store, and what the player must be told of the keeping."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from ..engine.deal import Deal
from ..engine.message import Message, RummyError
from ..storage.fairness import LATEST_DEALS, Fairness, fairness
from ..storage.problems import StoreError
from ..storage.rows import DEALS, MATCHES, GameTable, saved_of
from ..storage.saved import Saved
from ..storage.saved_deal import Entry, Result
from ..storage.saved_match import MatchEntry, Rivalry
from ..storage.statistics import (
    DayTally,
    LevelRecord,
    MatchTallies,
    day_tally,
    level_records,
    match_tallies,
    rivalry_with,
)
from ..storage.store import Store
from .display import GameDisplay

T = TypeVar("T")
Line = TypeVar("Line", Entry, MatchEntry)


class History:
    """Only the store knows which deals wait, since an import can change that at any time."""

    def __init__(
        self, store: Store, display: GameDisplay, on_table: Callable[[], Saved | None]
    ) -> None:
        self.store, self._display, self._on_table = store, display, on_table

    def left_on_table(self) -> Saved | None:
        """What was on the table when the game was last closed."""
        try:
            return self.store.on_table()
        except StoreError:
            return None  # the first save fails for the same cause, and shows it
        except RummyError:
            self._display.warn(Message("The deal on the table is damaged, and cannot be resumed."))
            return None

    def save(self, saved: Saved, on_table: bool = True) -> None:
        self.store.save(saved, on_table=on_table)
        self.report()

    def save_again(self) -> None:
        self.store.flush()
        self.report()

    def report(self) -> None:
        """Pass on whatever the store has to say."""
        notices = self.store.take_notices()
        if notices and (saved := self._on_table()):
            self.store.save(saved, on_table=True)  # a mended store may lack it
        self._display.show_saving()
        for notice in notices:
            self._display.warn(notice)

    def today(self) -> DayTally | None:
        """The answer is None if the history cannot be read."""
        try:
            return day_tally(
                self.store.between(DEALS, *today()), self.store.between(MATCHES, *today())
            )
        except StoreError:
            return None

    def rivalry_with(self, seat: int) -> Rivalry:
        """Raises `RummyError` if the history cannot be read."""
        return rivalry_with(seat, read(self.store.matches))

    def waiting(self) -> Saved | None:
        """The counted deal that was last turned away from."""
        entries = [entry for entry in self._unfinished(DEALS) if entry.waiting]
        return next(self._loaded(entries), None)

    def waiting_match(self) -> Saved | None:
        return next(self._loaded(self._unfinished(MATCHES)), None)

    def waiting_format(self) -> str | None:
        """The format of the match that waits, found without replaying it."""
        return next((entry.format for entry in reversed(self._unfinished(MATCHES))), None)

    def has_waiting_deal(self) -> bool:
        """Whether a Classic deal waits that the person has begun."""
        return any(entry.waiting and entry.has_moves for entry in self._unfinished(DEALS))

    def live_with_cards(self, other: Saved) -> Saved | None:
        """The counted deal with the same pack, or the counted match with the same number."""
        if other.match:
            matches = self._loaded(self._unfinished(MATCHES))
            return next((one for one in matches if one.number == other.number), None)
        entries = self._unfinished(DEALS)
        if other.number is not None:  # which saves replaying the rest
            entries = [entry for entry in entries if entry.number in (None, str(other.number))]
        return next(
            (one for one in self._loaded(entries) if one.deal.pack == other.deal.pack), None
        )

    def mark_seen(self, practice: Saved) -> bool:
        """Practising with a live game's cards shows what it hides. True if that has marked it."""
        if (live := self.live_with_cards(practice)) and not live.coached:
            self.store.save(live.helped())
            return True
        return False

    def _unfinished(self, table: GameTable[Line]) -> list[Line]:
        try:
            return self.store.unfinished(table)
        except StoreError:  # which the notice on saving shows
            unsaved: list[Any] = [saved.entry() for saved in self.store.unsaved() if saved.is_live]
            return [entry for entry in unsaved if entry.table == table.name]

    def _loaded(self, entries: list[Line]) -> Iterator[Saved]:
        """The latest comes first."""
        for entry in reversed(entries):
            with suppress(RummyError):  # a damaged one says so when it is opened from the history
                yield self.store.load(entry.id)


def read(query: Callable[[], T]) -> T:
    """Run a query of the store, on any thread. A failure becomes a whole sentence."""
    try:
        return query()
    except StoreError as error:
        raise RummyError(
            Message("The history cannot be read: {reason}.", reason=error.message)
        ) from None


def listed_deals(store: Store) -> list[Entry]:
    """The deals with a move in them. Raises `RummyError` if they cannot be read."""
    return [entry for entry in read(store.entries) if entry.has_moves]


class Overview(NamedTuple):
    deals: list[Entry]
    matches: list[MatchEntry]
    records: dict[str, LevelRecord]
    match_tallies: MatchTallies
    fairness: Fairness


def overview(store: Store) -> Overview:
    """This reads the whole history, so it belongs on a worker."""
    deals, matches = listed_deals(store), read(store.matches)
    latest = fairness(islice(_own_ended(store, deals), LATEST_DEALS))
    return Overview(deals, matches, level_records(deals), match_tallies(matches), latest)


def _own_ended(store: Store, entries: list[Entry]) -> Iterator[Deal]:
    """The latest comes first. Practice is left out, since its packs were chosen."""
    for entry in reversed(entries):
        if entry.result != Result.UNFINISHED and not entry.practice:
            row = read(partial(store.row, entry.id))
            with suppress(RummyError):  # a damaged one says so when it is opened
                yield saved_of(row).deal


def today() -> tuple[float, float]:
    """The start and the end of today, in Unix time."""
    start, end = (datetime.combine(date.today() + timedelta(days), time.min) for days in (0, 1))
    return start.timestamp(), end.timestamp()
