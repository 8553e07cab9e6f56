"""The whole history as one file, to take to another computer. It is a store of its own."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..engine.message import Message, RummyError
from .backups import write_store
from .connections import in_memory
from .contents import Contents
from .files import require_regular
from .problems import FAILURES, NewerStore, StoreError, cause, is_damage
from .rows import Row, saved_of
from .saved import Saved
from .saved_deal import Entry, Result
from .saved_match import MatchEntry
from .store import Store

SUFFIX = ".rummy-history"


class Exported(NamedTuple):
    """Each figure counts deals and matches together."""

    written: int
    damaged: int  # and left out


class Imported(NamedTuple):
    """Each figure counts deals and matches together."""

    added: int = 0
    updated: int = 0  # to a later position, or to a result
    waiting: int = 0  # of those added
    disputed: int = 0  # with a result here, and another in the file
    damaged: int = 0  # and left out


def export_history(store: Store, path: Path) -> Exported:
    try:
        if path.resolve() == store.database.path.resolve():
            raise StoreError(Message("it is the game's own store"))
        contents = replace(store.contents(), on_table=None)
        write_store(contents, path)
    except (StoreError, *FAILURES) as error:
        reason = error.message if isinstance(error, StoreError) else cause(error, path)
        raise RummyError(
            Message("The history cannot be exported: {reason}.", reason=reason)
        ) from None
    return Exported(sum(row.entry.has_moves for row in contents.games.values()), contents.damaged)


def import_history(store: Store, path: Path) -> Imported:
    """Add what the store lacks. A result that it has is never replaced."""
    file = _contents_of(path)
    try:
        here = store.contents()
        added = {id: row for id, row in file.games.items() if id not in here.games}
        both = [(row, here.games[id]) for id, row in file.games.items() if id in here.games]
        updated = {own.entry.id: new for row, own in both if (new := _further_on(row, own))}
        store.add(Contents(added | updated, file.drills_ahead_of(here.drills), file.lessons))
    except StoreError as error:
        raise RummyError(
            Message("The history cannot be imported: {reason}.", reason=error.message)
        ) from None
    entries = [row.entry for row in added.values() if row.entry.has_moves]
    waiting = sum(entry.result == Result.UNFINISHED and not entry.practice for entry in entries)
    disputed = sum(_is_disputed(row.entry, own.entry) for row, own in both)
    return Imported(len(entries), len(updated), waiting, disputed, file.damaged)


def _is_disputed(one: Entry | MatchEntry, other: Entry | MatchEntry) -> bool:
    return Result.UNFINISHED not in (one.result, other.result) and one.score != other.score


def _further_on(row: Row, own: Row) -> Row | None:
    """What replaces the store's own row, if the file has got further with that deal or match."""
    if own.entry.result != Result.UNFINISHED or row == own or row.entry.table != own.entry.table:
        return None
    theirs, ours = _replayed(row), _replayed(own)
    if not (theirs and ours):
        return row if theirs else None
    if row.entry.result == Result.UNFINISHED and not _is_ahead(theirs, ours):
        return None
    if own.entry.coached and not row.entry.coached:
        return row._replace(entry=row.entry._replace(**own.entry.help_had()))
    return row


def _is_ahead(one: Saved, other: Saved) -> bool:
    """Two computers' clocks may disagree, so they decide only where play went different ways."""
    moves, others = one.record()["moves"], other.record()["moves"]
    if all(mine == theirs for mine, theirs in zip(moves, others, strict=False)):
        return (len(moves), one.deal_count) > (len(others), other.deal_count)
    return one.played > other.played


def _replayed(row: Row) -> Saved | None:
    """None stands for a damaged record, which gives way to any sound one."""
    try:
        return saved_of(row)
    except RummyError:
        return None


def _contents_of(path: Path) -> Contents:
    try:
        require_regular(path)
        if not path.stat().st_size:
            raise RummyError(Message("It is empty."))
        with closing(in_memory(path)) as connection:
            return Contents.read(connection)
    except RummyError as error:
        reason = error.message
    except NewerStore:
        reason = Message("It was saved by a newer version of the game. Update to open it.")
    except FAILURES as error:
        reason = Message("It is damaged, or is not an exported history.")
        if not is_damage(error):
            reason = Message("It cannot be read: {cause}.", cause=error)
    raise RummyError(Message("{file} cannot be opened. {reason}", file=path.name, reason=reason))
