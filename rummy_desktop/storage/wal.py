"""SQLite's write-ahead log: copying it into the store, and telling when it is another file's.

SQLite applies any log that it finds, so one left by a kill would wreck a backup put back in the
store's place. After each checkpoint, the store's checksum is therefore noted beside it.
"""

import sqlite3
import threading
import zlib
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

CHUNK = 2**20


def beside(store: Path, ending: str) -> Path:
    return store.with_name(f"{store.name}-{ending}")


def checkpoint(
    connection: sqlite3.Connection, store: Path, file: BinaryIO, writing: threading.Lock
) -> None:
    """`file` is the store, kept open: on POSIX, closing any handle drops SQLite's locks."""
    beside(store, "sum").unlink(missing_ok=True)
    # SQLite before 3.51.3 can lose a commit that another connection makes during a checkpoint.
    with writing:
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    beside(store, "sum").write_bytes(_checksum(file))


def is_stale(store: Path, file: BinaryIO) -> bool:
    """Whether the log was left by a kill, and the store has been replaced since."""
    log, noted = beside(store, "wal"), beside(store, "sum")
    try:
        if not log.exists():
            noted.unlink()  # or it would be held against the next log
        # Read twice, since a game that is running may make a checkpoint meanwhile.
        before, now, after = noted.read_bytes(), _checksum(file), noted.read_bytes()
    except (FileNotFoundError, PermissionError):
        return False
    return before == after and before not in (b"", now) and log.stat().st_size > 0


def match_permissions(store: Path) -> None:
    """SQLite's files take the store's mode when made, and outlast a read-only spell."""
    for ending in ("wal", "shm"):
        with suppress(OSError):
            beside(store, ending).chmod(store.stat().st_mode)


def _checksum(file: BinaryIO) -> bytes:
    file.seek(0)
    total = 0
    while chunk := file.read(CHUNK):
        total = zlib.crc32(chunk, total)
    return b"%08x" % total
