"""`.rummy` files."""

import json
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from ..engine.message import Message, RummyError
from .saved_deal import SavedDeal

SUFFIX = ".rummy"
MAX_BYTES = 1_000_000


def read_deal(path: Path, default_level: str = "casual") -> SavedDeal:
    try:
        return SavedDeal.from_record(_read_json(path), default_level)
    except RummyError as error:
        raise RummyError(
            Message("{file} cannot be opened. {reason}", file=path.name, reason=error.message)
        ) from None


def write_deal(path: Path, saved: SavedDeal) -> None:
    """Replace the file whole, or not at all."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.write(json.dumps(saved.record(), indent=1).encode() + b"\n")
        if file.commit():
            return
    raise RummyError(
        Message("{file} cannot be saved. {reason}", file=path.name, reason=file.errorString())
    )


def _read_json(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RummyError(Message("There is no such file.")) from None
    except OSError as error:
        raise RummyError(Message("It cannot be read: {cause}.", cause=error.strerror)) from None
    if len(data) > MAX_BYTES:
        raise RummyError(Message("It is over 1 MB, far too large for a saved deal."))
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
