"""The player's history as text, JSON or CSV."""

import csv
import io
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from typing import Any

from ..play.history import listed_deals
from ..storage.folders import Folders
from ..storage.saved_deal import Entry
from ..storage.store import Store

FIELDS = (
    *("id", "played", "level", "result", "points", "turns", "practice", "coached"),
    *("loss_per_decision", "number", "waiting"),
)


def history_lines(form: str) -> Iterator[str]:
    deals = [_data(entry) for entry in _entries()]
    if form == "json":
        yield json.dumps({"deals": deals})
        return
    for deal in deals:
        deal["played"] = datetime.fromtimestamp(deal["played"]).isoformat(" ", "seconds")
    if form == "csv":
        text = io.StringIO()
        writer = csv.DictWriter(text, FIELDS, lineterminator="\n")
        writer.writeheader()
        writer.writerows({name: _cell(value) for name, value in deal.items()} for deal in deals)
        yield text.getvalue().removesuffix("\n")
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
        entries = listed_deals(store)
        for notice in store.take_notices():
            print(notice, file=sys.stderr)
    return entries


def _data(entry: Entry) -> dict[str, Any]:
    switches = {name: bool(getattr(entry, name)) for name in ("practice", "coached", "waiting")}
    return {name: getattr(entry, name) for name in FIELDS} | switches


def _cell(value: object) -> object:
    """An imported history can hold any text, and a spreadsheet would run some as a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value
