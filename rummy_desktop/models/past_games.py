"""The Classic deals and the matches played, as one sortable table."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from ..engine.levels import LEVELS
from ..storage.saved_deal import Entry, Result
from ..storage.saved_match import MatchEntry, MatchResult
from .language import tr
from .lists import ROOT, Index, Role
from .overrides import qt_override
from .words import format_name, level_name, moment, place_among, result_name, signed

Line = Entry | MatchEntry

_LEVEL_ORDER = {level: place for place, level in enumerate(LEVELS)}
_KEYS: tuple[Callable[[Line], Any], ...] = (
    lambda entry: entry.played,
    lambda entry: (entry.format, entry.seats) if isinstance(entry, MatchEntry) else ("", 0),
    lambda entry: _LEVEL_ORDER.get(entry.level, -1),
    lambda entry: entry.result,
    lambda entry: entry.points,
    lambda entry: (entry.practice, entry.coached),
)


class PastGames(QAbstractTableModel):
    """Sorts its own list: a proxy model would call into Python for every comparison."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: list[Line] = []
        self._on_table = ""
        self._order = 0, Qt.SortOrder.DescendingOrder

    def show(self, entries: list[Line], on_table: str) -> None:
        self._on_table = on_table
        column, order = self._order
        self.beginResetModel()
        self.entries = sorted(
            entries, key=_KEYS[column], reverse=order == Qt.SortOrder.DescendingOrder
        )
        self.endResetModel()

    @qt_override
    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self.show(self.entries, self._on_table)

    @qt_override
    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    @qt_override
    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_KEYS)

    @qt_override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            titles = tr("Date"), tr("Game"), tr("Level"), tr("Result"), tr("Points"), tr("Notes")
            return titles[section]
        return None

    @qt_override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Role.DisplayRole or not index.isValid():
            return None
        entry = self.entries[index.row()]
        match index.column():
            case 0:
                return moment(entry.played)
            case 1:
                return format_name(entry.format) if isinstance(entry, MatchEntry) else tr("Classic")
            case 2:
                return level_name(entry.level)
            case 3:
                on_table = entry.result == Result.UNFINISHED and entry.id == self._on_table
                return tr("On the table") if on_table else _result(entry)
            case 4:
                return signed(entry.points) if _has_points(entry) else ""
        notes = {
            tr("practice"): entry.practice,
            tr("coached"): entry.coached,
            tr("rejoined"): isinstance(entry, MatchEntry) and entry.rejoined,
            tr("counts as a drop"): _is_charged(entry),
        }
        return " · ".join(note for note, applies in notes.items() if applies)


def _result(entry: Line) -> str:
    if isinstance(entry, Entry):
        return tr("Waiting") if entry.waiting else result_name(entry.result)
    if entry.result == MatchResult.UNFINISHED and not entry.practice:
        return tr("Waiting")
    if entry.place and entry.result in (MatchResult.LOST, MatchResult.LEFT):
        return place_among(entry.place, entry.seats)
    return result_name(entry.result)


def _has_points(entry: Line) -> bool:
    if isinstance(entry, MatchEntry):
        return not entry.is_pool
    return entry.result != Result.UNFINISHED or _is_charged(entry)


def _is_charged(entry: Line) -> bool:
    """Release 1.0 counted a deal that was left unfinished as a drop."""
    if isinstance(entry, MatchEntry) or entry.result != Result.UNFINISHED:
        return False
    return bool(entry.points) and not (entry.waiting or entry.practice)


def particulars(entry: Line) -> str:
    """What the list leaves out, for the line that is picked."""
    if isinstance(entry, MatchEntry):
        return tr("Seats: {seats} · Deals: {deals}", seats=entry.seats, deals=len(entry.summary))
    return tr("Deal {number} · Turns: {turns}", number=entry.number or "?", turns=entry.turns)
