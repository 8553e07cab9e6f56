"""What can be saved from a damaged store and its backups."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..engine.message import Message
from .pages import rows_in
from .rows import COLUMNS, RECORD, Row, is_match, is_sound, number_in
from .saved_deal import Result
from .schema import FIRST_COLUMNS

_PLAYED, _RESULT, _PRACTICE = map(COLUMNS.index, ("played", "result", "practice"))


class Rescue(NamedTuple):
    rows: list[Row]
    on_table: str | None
    read: int  # of the rows, those from the damaged file itself

    def report(self, aside: Path) -> Message:
        return Message(
            "The file of saved deals was damaged. Deals recovered from it: {read}. "
            "From backups: {restored}. Any others are lost.\n\n"
            "The damaged file is kept here: {path}",
            read=self.read,
            restored=len(self.rows) - self.read,
            path=aside,
        )


def rescue(damaged: Path, backups: Sequence[Path]) -> Rescue:
    """`backups` are newest first."""
    deals, on_table = _read(damaged)
    read = len(deals)
    for backup in backups:
        deals = _read(backup)[0] | deals
    return Rescue(list(deals.values()), on_table if on_table in deals else None, read)


def _read(path: Path) -> tuple[dict[str, Row], str | None]:
    rows = list(rows_in(path.read_bytes()))
    on_table = next((row[1] for row in rows if len(row) == 2 and row[0] == "on_table"), None)
    deals: dict[str, Row] = {}
    for row in rows:
        if len(row) == len(FIRST_COLUMNS):
            waiting = row[0] == on_table and (row[_RESULT], row[_PRACTICE]) == (
                Result.UNFINISHED,
                0,
            )
            row = (*row, number_in(row[RECORD]), waiting)
        if (len(row) == len(COLUMNS) or is_match(row)) and is_sound(row):
            deals[row[0]] = max(deals.get(row[0], row), row, key=lambda one: one[_PLAYED])
    return deals, on_table
