"""What can be saved from a damaged store and its backups."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..engine.message import Message
from .pages import rows_in
from .progress import has_more_answers, is_lesson
from .rows import COLUMNS, RECORD, Row, is_drill, is_match, is_sound, number_in
from .saved_deal import Result
from .schema import FIRST_COLUMNS

_PLAYED, _RESULT, _PRACTICE = map(COLUMNS.index, ("played", "result", "practice"))


class Rescue(NamedTuple):
    rows: list[Row]
    on_table: str | None
    read: int  # of the rows, those from the damaged file itself
    progress: list[Row]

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
    found = [list(rows_in(path.read_bytes())) for path in (damaged, *backups)]
    deals, on_table = _deals(found[0])
    read = len(deals)
    for rows in found[1:]:
        deals = _deals(rows)[0] | deals
    progress = _progress([row for rows in found for row in rows])
    return Rescue(list(deals.values()), on_table if on_table in deals else None, read, progress)


def _progress(rows: list[Row]) -> list[Row]:
    drills: dict[str, Row] = {}
    for row in filter(is_drill, rows):
        if row[0] not in drills or has_more_answers(row, drills[row[0]]):
            drills[row[0]] = row
    return [*drills.values(), *filter(is_lesson, rows)]


def _deals(rows: list[Row]) -> tuple[dict[str, Row], str | None]:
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
