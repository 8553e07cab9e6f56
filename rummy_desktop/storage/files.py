"""`.rummy` files."""

import json
import os
import shutil
import stat
from pathlib import Path

from ..engine.levels import DEFAULT_LEVEL
from ..engine.message import Message, RummyError
from ..engine.record import DEAL_FORMAT, MATCH_FORMAT, from_record
from .saved import Saved, from_file

SUFFIX = ".rummy"
MAX_BYTES = 1_000_000
# A real deal has under 200 moves, and a real match a few thousand.
MAX_MOVES = {DEAL_FORMAT: 5_000, MATCH_FORMAT: 50_000}


def read_deal(path: Path, default_level: str = DEFAULT_LEVEL) -> Saved:
    """The file may hold a Classic deal or a match."""
    try:
        record = _within_limit(_read_json(path))
        return from_file(record, from_record(record), default_level)
    except RummyError as error:
        raise RummyError(
            Message("{file} cannot be opened. {reason}", file=path.name, reason=error.message)
        ) from None


def write_deal(path: Path, saved: Saved) -> None:
    """It refuses to write what `read_deal` would refuse to read."""
    try:
        data = json.dumps(_within_limit(saved.record()), indent=1).encode() + b"\n"
        _require_small(data)
    except RummyError as error:
        raise RummyError(
            Message("{file} cannot be saved. {reason}", file=path.name, reason=error.message)
        ) from None
    write_whole(path, data)


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file whole, or not at all."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        reason = Message("It is a folder, a pipe or a device, and not a file.")
        raise RummyError(Message("{file} cannot be saved. {reason}", file=path.name, reason=reason))
    partial = target.with_name(f".rummy-{os.getpid()}.partial")
    try:
        file = partial.open("wb")
        try:
            with file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                target.open("ab").close()  # a read-only file is not to be replaced
                shutil.copymode(target, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise RummyError(
            Message("{file} cannot be saved. {reason}", file=path.name, reason=error.strerror)
        ) from None


def require_regular(path: Path) -> None:
    """Reading a pipe or a device could wait for ever."""
    try:
        mode = path.stat().st_mode
    except (FileNotFoundError, ValueError):
        raise RummyError(Message("There is no such file.")) from None
    if not stat.S_ISREG(mode):
        raise RummyError(Message("It is a folder, a pipe or a device, and not a file."))


def _within_limit(record: object) -> object:
    match record:
        case {"format": int(format), "moves": list(moves)} if format in MAX_MOVES:
            if len(moves) > (most := MAX_MOVES[format]):
                raise RummyError(
                    Message(
                        "It has {count} moves, and the limit is {most}.",
                        count=len(moves),
                        most=most,
                    )
                )
    return record


def _require_small(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise RummyError(Message("It is over 1 MB, far too large for a saved deal."))


def _read_json(path: Path) -> object:
    try:
        require_regular(path)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RummyError(Message("It cannot be read: {cause}.", cause=error.strerror)) from None
    _require_small(data)
    if not data:
        raise RummyError(Message("It is empty."))
    try:
        return json.loads(data, strict=False)  # e-mail may break the long line of the pack
    except json.JSONDecodeError as error:
        raise RummyError(
            Message(
                "It is damaged or cut short at line {line}, or is not a saved deal.",
                line=error.lineno,
            )
        ) from None
    except UnicodeDecodeError:
        raise RummyError(Message("It is not UTF-8 text.")) from None
    except (ValueError, RecursionError):
        raise RummyError(Message("It is not a saved deal.")) from None
