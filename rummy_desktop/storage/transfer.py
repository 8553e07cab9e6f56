"""The whole history as one file, to take to another computer. It is a store of its own."""

import hashlib
import json
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ..engine.message import Message, RummyError
from .backups import write_store
from .connections import in_memory
from .contents import Contents
from .files import require_regular
from .problems import FAILURES, NewerStore, StoreError, cause, is_damage
from .rows import Row, row_of, saved_of
from .saved import Saved
from .saved_deal import Entry, Result
from .saved_match import MatchEntry
from .store import Store

SUFFIX = ".rummy-history"


class Exported(NamedTuple):
    """Each figure counts deals and matches together."""

    written: int
    damaged: int  # and left out


@dataclass
class Imported:
    """Each figure counts deals and matches together."""

    added: int = 0
    waiting: int = 0  # of those added
    updated: int = 0  # where the file's play carries on from the store's
    damaged: int = 0  # and left out
    # Where play went two ways, the copy that gives way is stored as practice.
    replaced: list[Saved] = field(default_factory=list)  # the store's own copies
    overruled: list[Saved] = field(default_factory=list)  # the file's copies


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
    """Add what the store lacks. A result that it has is never replaced, and no move is lost."""
    file = _contents_of(path)
    imported = Imported(damaged=file.damaged)
    try:
        here = store.contents()
        games = {
            new.entry.id: new
            for row in file.games.values()
            for new in _merge(row, here.games, imported)
        }
        store.add(Contents(games, file.drills_ahead_of(here.drills), file.lessons))
    except StoreError as error:
        raise RummyError(
            Message("The history cannot be imported: {reason}.", reason=error.message)
        ) from None
    return imported


def _merge(row: Row, here: dict[str, Row], imported: Imported) -> list[Row]:
    """The rows to store for one of the file's deals or matches. It adds them to the report."""
    if (own := here.get(row.entry.id)) is None:
        _count_added(row.entry, imported)
        return [row]
    if row == own or row.entry.table != own.entry.table:
        return []
    if not _has_result(own):
        return _merge_unfinished(row, own, here, imported)
    disputed = _has_result(row) and row.entry.score != own.entry.score
    return _overrule(row, here, imported) if disputed else []


def _merge_unfinished(row: Row, own: Row, here: dict[str, Row], imported: Imported) -> list[Row]:
    theirs, ours = _replayed(row), _replayed(own)
    if theirs is None:
        return []
    if ours is None:
        imported.updated += 1
        return [row]
    lead = _lead(theirs, ours)
    is_ahead = _prevails(theirs, ours) if lead is None else lead > 0
    if not (is_ahead or _has_result(row)):
        return [_with_help_of(own, row), *(_overrule(row, here, imported) if lead is None else [])]
    if lead is None or lead < 0:  # some of the moves made here give way
        imported.replaced.append(ours)
        return [_with_help_of(row, own), _as_practice(ours)]
    if own.entry.has_moves:
        imported.updated += 1
    else:
        _count_added(row.entry, imported)
    return [_with_help_of(row, own)]


def _overrule(row: Row, here: dict[str, Row], imported: Imported) -> list[Row]:
    """The file's copy gives way. It is told of only the first time that it is met."""
    if not (theirs := _replayed(row)) or (copy := _as_practice(theirs)).entry.id in here:
        return []
    imported.overruled.append(theirs)
    return [copy]


def _as_practice(saved: Saved) -> Row:
    """The id comes of the moves, so that every computer gives the same copy the same one."""
    id = hashlib.sha256(json.dumps([saved.id, saved.record()["moves"]]).encode()).hexdigest()[:32]
    return row_of(replace(saved, id=id, practice=True))


def _prevails(theirs: Saved, ours: Saved) -> bool:
    """Where play went two ways, a deal that was scored stands. Only then do the clocks decide."""
    for index in range(min(theirs.deal_count, ours.deal_count)):
        their_deal, our_deal = theirs.at_deal(index).deal, ours.at_deal(index).deal
        if their_deal != our_deal and (their_deal.outcome or our_deal.outcome):
            return our_deal.outcome is None
    return theirs.played > ours.played


def _has_result(row: Row) -> bool:
    return row.entry.result != Result.UNFINISHED


def _count_added(entry: Entry | MatchEntry, imported: Imported) -> None:
    if entry.has_moves:
        imported.added += 1
        imported.waiting += entry.result == Result.UNFINISHED and not entry.practice


def _lead(one: Saved, other: Saved) -> int | None:
    """How many moves and deals one has gone on from the other, or None if they went two ways."""
    moves, others = one.record()["moves"], other.record()["moves"]
    if any(mine != theirs for mine, theirs in zip(moves, others, strict=False)):
        return None
    return len(moves) - len(others) + one.deal_count - other.deal_count


def _with_help_of(row: Row, other: Row) -> Row:
    """Help that was had on either computer counts for the copy that is kept."""
    if other.entry.coached and not row.entry.coached:
        return row._replace(entry=row.entry._replace(**other.entry.help_had()))
    return row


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
