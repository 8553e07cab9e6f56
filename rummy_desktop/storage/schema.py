"""The store's tables, version by version."""

import sqlite3

from .problems import Damaged, NewerStore
from .rows import COLUMNS, number_in
from .saved_match import MatchEntry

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
)
VERSION = len(MIGRATIONS)
_TABLES = {0: set(), 1: {"deals", "state"}, 2: {"deals", "state", "matches", "drills"}}
FIRST_COLUMNS = COLUMNS[: COLUMNS.index("record") + 1]


def version_of(connection: sqlite3.Connection) -> int:
    """By its tables, since a store rebuilt from a dump has lost its stamp."""
    (stamp,) = connection.execute("PRAGMA user_version").fetchone()
    if stamp > VERSION:
        raise NewerStore
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    tables = {name for (name,) in rows}
    version = max(number for number, needed in _TABLES.items() if needed <= tables)
    columns = tuple(row[1] for row in connection.execute("PRAGMA table_info(deals)"))
    expected = ((), FIRST_COLUMNS, COLUMNS)[version]
    matches = tuple(row[1] for row in connection.execute("PRAGMA table_info(matches)"))
    changed = columns != expected or matches not in ((), (*MatchEntry._fields, "record"))
    if changed or (not version and (tables or stamp)):
        raise Damaged
    return version


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """All the way, or not at all."""
    connection.create_function("number_in", 1, number_in)
    (stamp,) = connection.execute("PRAGMA user_version").fetchone()
    if (version, stamp) != (VERSION, VERSION):
        scripts = "".join(MIGRATIONS[version:])
        connection.executescript(f"BEGIN; {scripts} PRAGMA user_version = {VERSION}; COMMIT")
