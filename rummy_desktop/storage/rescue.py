"""What can be saved from a damaged store and its backups."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.message import Message
from .connections import MEMORY, connect, connect_read_only
from .contents import Contents
from .problems import FAILURES, is_damage
from .schema import VERSION, create, migrate, stamp_of, tables_of, version_by_tables


class Rescue(NamedTuple):
    contents: Contents
    recovered: int  # deals and matches from the damaged file itself

    def report(self, aside: Path) -> Message:
        return Message(
            "The file of saved deals was damaged. Deals recovered from it: {read}. "
            "From backups: {restored}. Any others are lost.\n\n"
            "The damaged file is kept here: {path}",
            read=self.recovered,
            restored=len(self.contents.games) - self.recovered,
            path=aside,
        )


def rescue(damaged: Path, backups: Sequence[Path]) -> Rescue:
    """`backups` are newest first."""
    contents = _salvage(damaged)
    recovered = len(contents.games)
    for backup in map(_salvage, backups):
        contents.games = backup.games | contents.games
        contents.drills |= backup.drills_ahead_of(contents.drills)
        contents.lessons |= backup.lessons
        contents.on_table = contents.on_table or backup.on_table
    return Rescue(contents, recovered)


def _salvage(path: Path) -> Contents:
    """Copy the readable rows into a sound store of the same version, and migrate that."""
    with closing(connect_read_only(path)) as source, closing(connect(MEMORY)) as sound:
        try:
            # SQLite then reads on past a file cut short, or a bad line of the schema.
            source.execute("PRAGMA writable_schema = ON")
            version = version_by_tables(source) or stamp_of(source)
        except FAILURES as error:
            if not is_damage(error):
                raise
            return Contents()  # SQL reaches no row without the file's first page
        version = version if 0 < version <= VERSION else VERSION
        create(sound, version)
        with sound:
            for table, columns in tables_of(sound).items():
                insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
                for values in _readable_rows(source, table, key=columns[0]):
                    with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError):
                        sound.execute(insert, values)
        migrate(sound, version)
        return Contents.read(sound)


def _readable_rows(source: sqlite3.Connection, table: str, key: str) -> Iterator[tuple[Any, ...]]:
    """A scan stops at a bad page, so the table and its index are each scanned from both ends."""
    rowids = {
        rowid
        for order in ("rowid", "rowid DESC", key, f"{key} DESC")
        for (rowid,) in _until_damage(source, f"SELECT rowid FROM {table} ORDER BY {order}")
    }
    for rowid in rowids:
        yield from _until_damage(source, f"SELECT * FROM {table} WHERE rowid = ?", rowid)


def _until_damage(source: sqlite3.Connection, sql: str, *values: int) -> Iterator[tuple[Any, ...]]:
    try:
        yield from source.execute(sql, values)
    except FAILURES as error:
        if not is_damage(error):
            raise
