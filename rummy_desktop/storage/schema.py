"""The store's tables, version by version."""

import sqlite3
from contextlib import closing

from .problems import Damaged, NewerStore
from .rows import record_in

# Script n takes the schema from version n to n + 1. Released scripts never change.
MIGRATIONS = (
    """
    CREATE TABLE deals (
        id TEXT PRIMARY KEY,
        played REAL NOT NULL,
        level TEXT NOT NULL,
        result TEXT NOT NULL,
        points INTEGER NOT NULL,
        turns INTEGER NOT NULL,
        practice INTEGER NOT NULL,
        coached INTEGER NOT NULL,
        loss_per_decision REAL,
        record TEXT NOT NULL
    );
    CREATE INDEX deals_by_time ON deals (played);
    CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
    """
    ALTER TABLE deals ADD COLUMN number TEXT;
    ALTER TABLE deals ADD COLUMN waiting INTEGER NOT NULL DEFAULT 0;
    UPDATE deals SET number = number_in(CAST(record AS BLOB));
    UPDATE deals SET waiting = 1 WHERE result = 'unfinished' AND NOT practice
        AND id IN (SELECT value FROM state WHERE name = 'on_table');
    CREATE INDEX deals_unfinished ON deals (played) WHERE result = 'unfinished' AND NOT practice;
    CREATE TABLE matches (
        id TEXT PRIMARY KEY,
        played REAL NOT NULL,
        format TEXT NOT NULL,
        seats INTEGER NOT NULL,
        levels TEXT NOT NULL,
        result TEXT NOT NULL,
        place INTEGER,
        practice INTEGER NOT NULL,
        coached INTEGER NOT NULL,
        summary TEXT NOT NULL,
        record TEXT NOT NULL
    );
    CREATE TABLE drills (
        id TEXT PRIMARY KEY,
        theme TEXT NOT NULL,
        position TEXT NOT NULL,
        due REAL NOT NULL,
        schedule TEXT NOT NULL,
        answers TEXT NOT NULL
    );
    """,
    """
    ALTER TABLE deals ADD COLUMN before_help TEXT NOT NULL DEFAULT '';
    ALTER TABLE deals ADD COLUMN draw_taken_back INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE matches ADD COLUMN draw_taken_back INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX matches_unfinished ON matches (played)
        WHERE result = 'unfinished' AND NOT practice;
    """,
    """
    ALTER TABLE matches ADD COLUMN rejoined INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE matches ADD COLUMN earlier_deals INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE matches ADD COLUMN rivalries TEXT NOT NULL DEFAULT '[]';
    CREATE INDEX matches_by_time ON matches (played);
    """,
)
VERSION = len(MIGRATIONS)


def stamp_of(connection: sqlite3.Connection) -> int:
    stamp: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return stamp


def version_of(connection: sqlite3.Connection) -> int:
    """The stamp is trusted unless it is 0, as it is in a store that was rebuilt from a dump."""
    version = stamp_of(connection)
    if version > VERSION:
        raise NewerStore
    if not version and tables_of(connection):
        version = version_by_tables(connection)
        if not version:
            raise Damaged
    if version < 0:
        raise Damaged
    return version


def version_by_tables(connection: sqlite3.Connection) -> int:
    """The latest version whose tables are all there with the same columns, or 0 if none is."""
    found = tables_of(connection).items()
    for version in range(VERSION, 0, -1):
        with closing(sqlite3.connect(":memory:")) as model:
            create(model, version)
            if all(table in found for table in tables_of(model).items()):
                return version
    return 0


def tables_of(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """Each table's name, with the names of its columns."""
    names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    columns = "SELECT name FROM pragma_table_info(?)"
    return {name: [one for (one,) in connection.execute(columns, [name])] for (name,) in names}


def create(connection: sqlite3.Connection, version: int | None = None) -> None:
    """Make the tables of that version, or of the latest, in an empty database."""
    _run(connection, 0, version or VERSION)


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Bring a store up to date, all the way or not at all."""
    if (version, stamp_of(connection)) != (VERSION, VERSION):
        _run(connection, version, VERSION)


def _run(connection: sqlite3.Connection, start: int, end: int) -> None:
    connection.create_function("number_in", 1, _number_in)
    scripts = "".join(MIGRATIONS[start:end])
    connection.executescript(f"BEGIN; {scripts} PRAGMA user_version = {end}; COMMIT")


def _number_in(record: object) -> str | None:
    """A number is kept as text, since SQLite's integers stop short of the highest ones."""
    number = record_in(record).get("number")
    return str(number) if isinstance(number, int) else None
