"""The whole history as one file, to take to another computer. It is a store of its own."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ..engine.message import Message, RummyError
from .backups import copy
from .database import all_rows, in_memory, put_rows
from .files import require_regular
from .problems import FAILURES, NewerStore, StoreError, cause, is_damage
from .rows import Row, entry_in, is_sound
from .saved_deal import Entry, Result
from .saved_match import MatchEntry
from .schema import migrate
from .store import Store

SUFFIX = ".rummy-history"


class Imported(NamedTuple):
    added: int
    damaged: int


def export_history(store: Store, path: Path) -> int:
    """Gives the number of deals."""
    try:
        if path.resolve() == store.database.path.resolve():
            raise StoreError(Message("it is the game's own store"))
        rows = store.rows()
        with closing(sqlite3.connect(":memory:")) as connection:
            migrate(connection, 0)
            with connection:
                put_rows(connection, [*rows, *store.progress.rows()])
            copy(connection, path)
    except (StoreError, *FAILURES) as error:
        reason = error.message if isinstance(error, StoreError) else cause(error, path)
        raise RummyError(
            Message("The history cannot be exported: {reason}.", reason=reason)
        ) from None
    return sum(map(_is_listed, rows))


def import_history(store: Store, path: Path) -> Imported:
    """A deal that is here already is replaced only if it is unfinished and the file's is later."""
    rows, progress = _rows_in(path)
    sound = [row for row in rows if is_sound(row)]
    try:
        lines: list[Entry | MatchEntry] = [*store.entries(), *store.matches()]
        here = {entry.id: entry for entry in lines}
        new = [row for row in sound if row[0] not in here or _supersedes(row, here[row[0]])]
        store.add_rows([*new, *store.progress.further_on(progress)])
    except StoreError as error:
        raise RummyError(
            Message("The history cannot be imported: {reason}.", reason=error.message)
        ) from None
    return Imported(sum(map(_is_listed, new)), len(rows) - len(sound))


def _supersedes(row: Row, here: Entry | MatchEntry) -> bool:
    entry = entry_in(row)
    return here.result == Result.UNFINISHED and entry is not None and entry.played > here.played


def _is_listed(row: Row) -> bool:
    entry = entry_in(row)
    return entry is not None and entry.has_moves


def _rows_in(path: Path) -> tuple[list[Row], list[Row]]:
    try:
        require_regular(path)
        if not path.stat().st_size:
            raise RummyError(Message("It is empty."))
        with closing(in_memory(path)) as connection:
            return all_rows(connection), all_rows(connection, ("drills", "state"))
    except RummyError as error:
        reason = error.message
    except NewerStore:
        reason = Message("It was saved by a newer version of the game. Update to open it.")
    except FAILURES as error:
        reason = Message("It is damaged, or is not an exported history.")
        if not is_damage(error):
            reason = Message("It cannot be read: {cause}.", cause=error)
    raise RummyError(Message("{file} cannot be opened. {reason}", file=path.name, reason=reason))
