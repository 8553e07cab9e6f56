"""Copies of the store, by SQLite's backup interface."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

KEPT = 3  # days on which the game was played


def backups_of(store: Path) -> list[Path]:
    """Newest first."""
    return sorted((store.parent / "backups").glob(f"{store.stem}-????-??-??.sqlite3"), reverse=True)


def back_up(connection: sqlite3.Connection, store: Path) -> None:
    """Make or refresh today's, and let the oldest go."""
    today = store.parent / "backups" / f"{store.stem}-{date.today()}.sqlite3"
    today.parent.mkdir(exist_ok=True)
    copy(connection, today)
    for old in [backup for backup in backups_of(store) if backup != today][KEPT - 1 :]:
        old.unlink()


def copy(connection: sqlite3.Connection, target: Path) -> None:
    """One file that needs no log. An older one is replaced whole, or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(partial)) as other:
            connection.backup(other)
            other.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
