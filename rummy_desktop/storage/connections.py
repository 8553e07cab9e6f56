"""Opening SQLite files, and checking them."""

import sqlite3
from contextlib import closing
from pathlib import Path, PurePath

from .problems import Damaged
from .schema import migrate, version_of

PATIENCE = 0.05  # seconds for a lock: longer would be felt, and a write is tried again
MEMORY = ":memory:"


def connect(path: Path | str, uri: bool = False) -> sqlite3.Connection:
    """Any thread may use the connection, one at a time."""
    connection = sqlite3.connect(path, timeout=PATIENCE, uri=uri, check_same_thread=False)
    # Otherwise one bad byte in one row fails the whole query.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def connect_read_only(path: Path) -> sqlite3.Connection:
    """The file is not touched, and none is made beside it."""
    return connect(f"{sqlite_uri(path.absolute())}?mode=ro&immutable=1", uri=True)


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a server's name as the authority, so a Windows share goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def in_memory(path: Path) -> sqlite3.Connection:
    """A copy of a store of any version, brought up to date."""
    with closing(connect_read_only(path)) as source:
        version = version_of(source)
        source.backup(memory := connect(MEMORY))
    migrate(memory, version)
    return memory


def check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged
