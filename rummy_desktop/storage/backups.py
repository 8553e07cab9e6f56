"""Copies of the store, by SQLite's backup interface."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from .connections import MEMORY, connect
from .contents import Contents
from .schema import create

KEPT = 3  # days on which the game was played


def backups_of(store: Path) -> list[Path]:
    """They come newest first. One dated by a clock that ran ahead counts as the oldest."""
    today = _todays(store)
    backups = today.parent.glob(f"{store.stem}-????-??-??.sqlite3")
    return sorted(backups, key=lambda backup: (backup <= today, backup), reverse=True)


def _todays(store: Path) -> Path:
    return store.parent / "backups" / f"{store.stem}-{date.today()}.sqlite3"


def back_up(connection: sqlite3.Connection, store: Path) -> None:
    """Make or refresh today's, and let the oldest go."""
    today = _todays(store)
    today.parent.mkdir(exist_ok=True)
    copy(connection, today)
    for old in backups_of(store)[KEPT:]:
        old.unlink()


def write_store(contents: Contents, target: Path) -> None:
    with closing(connect(MEMORY)) as connection:
        create(connection)
        with connection:
            contents.write(connection)
        copy(connection, target)


def copy(connection: sqlite3.Connection, target: Path) -> None:
    """The copy is one file that needs no log. An older one is replaced whole, or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(partial)) as other:
            connection.backup(other)
            other.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
