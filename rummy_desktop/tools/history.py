"""The player's history as text, JSON or CSV."""

import csv
import io
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from typing import Any

from ..engine.message import Message, RummyError
from ..storage.folders import Folders
from ..storage.problems import StoreError
from ..storage.saved_deal import Entry
from ..storage.store import Store


def history_lines(form: str) -> Iterator[str]:
    deals = [_data(entry) for entry in _entries() if entry.has_moves]
    if form == "json":
        yield json.dumps({"deals": deals})
        return
    for deal in deals:
        deal["played"] = datetime.fromtimestamp(deal["played"]).isoformat(" ", "seconds")
    if form == "csv":
        text = io.StringIO()
        writer = csv.DictWriter(text, Entry._fields, lineterminator="\n")
        writer.writeheader()
        writer.writerows(deals)
        yield from text.getvalue().splitlines()
        return
    for deal in deals:
        notes = " ".join(name for name in ("practice", "coached", "waiting") if deal[name])
        line = "{played}  {shown:>12}  {level:8}  {result:10} {points:+4}  {notes}"
        yield line.format(**deal, shown=deal["number"] or "", notes=notes).rstrip()


def _entries() -> list[Entry]:
    path = Folders.of_player().store
    if not path.exists():
        return []
    with closing(Store(path)) as store:
        try:
            entries = store.entries()
        except StoreError as error:
            raise RummyError(
                Message("The history cannot be read: {reason}.", reason=error.message)
            ) from None
        for notice in store.take_notices():
            print(notice, file=sys.stderr)
    return entries


def _data(entry: Entry) -> dict[str, Any]:
    switches = {name: bool(getattr(entry, name)) for name in ("practice", "coached", "waiting")}
    return entry._asdict() | switches
