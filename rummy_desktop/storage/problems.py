"""Why the store cannot be used, in the player's words."""

import errno
import os
import sqlite3
from pathlib import Path

from ..engine.message import Message, RummyError

NO_ROOM = 64 * 1024  # bytes: less than SQLite needs beside the store
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)


class StoreError(RummyError):
    """Its message is the cause alone, to be put in a sentence."""


class NewerStore(Exception):
    pass


class Damaged(Exception):
    """What SQLite does not notice for itself."""


# SQLite quotes a damaged schema in its message, which Python then fails to decode.
FAILURES = (sqlite3.Error, OSError, NewerStore, Damaged, UnicodeDecodeError)


def code_of(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0) or 0
    return code & 0xFF


def is_damage(error: Exception) -> bool:
    # The game's own statements are sound, so a plain SQL error comes from a changed schema.
    plain = code_of(error) == sqlite3.SQLITE_ERROR
    return plain or code_of(error) in _DAMAGE or isinstance(error, Damaged | UnicodeDecodeError)


def cause(error: Exception, path: Path) -> Message:
    code, number = code_of(error), getattr(error, "errno", None)
    if isinstance(error, NewerStore):
        return Message("the saved deals belong to a newer version of the game")
    if is_damage(error):
        return Message("{file} is damaged", file=path)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Message("another program has locked {file}", file=path)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT) or _is_full(path):
        return Message("the disk is full")
    if path.is_dir():
        return Message("{file} is a folder", file=path)
    for place in (path, path.parent):
        if place.exists() and not os.access(place, os.W_OK, effective_ids=os.name == "posix"):
            return Message("{folder} cannot be written to", folder=place)
    said = getattr(error, "strerror", None) or error
    return Message("{file} cannot be used ({reason})", file=path, reason=said)


def _is_full(path: Path) -> bool:
    """On a full disk, SQLite often says only that it cannot open or grow a file."""
    import shutil  # slow, for start-up

    folder = next(folder for folder in path.absolute().parents if os.access(folder, os.F_OK))
    return shutil.disk_usage(folder).free < NO_ROOM
