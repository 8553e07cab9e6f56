"""The Classic deals played, as a sortable table."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from ..engine.levels import LEVELS
from ..storage.saved_deal import Entry, Result
from .language import tr
from .lists import ROOT, Index, Role
from .overrides import qt_override
from .words import level_name, moment, result_name, signed

_LEVEL_ORDER = {level: place for place, level in enumerate(LEVELS)}
_KEYS: tuple[Callable[[Entry], Any], ...] = (
    lambda entry: entry.played,
    lambda entry: int(entry.number) if entry.number and entry.number.isdecimal() else -1,
    lambda entry: _LEVEL_ORDER.get(entry.level, -1),
    lambda entry: entry.result,
    lambda entry: entry.points,
    lambda entry: entry.turns,
    lambda entry: (entry.practice, entry.coached),
)


class PastDeals(QAbstractTableModel):
    """Sorts its own list: a proxy model would call into Python for every comparison."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self._on_table = ""
        self._order = 0, Qt.SortOrder.DescendingOrder

    def show(self, entries: list[Entry], on_table: str) -> None:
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
            titles = tr("Date"), tr("Deal"), tr("Level"), tr("Result"), tr("Points"), tr("Turns")
            return (*titles, tr("Notes"))[section]
        return None

    @qt_override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Role.DisplayRole or not index.isValid():
            return None
        entry = self.entries[index.row()]
        unfinished = entry.result == Result.UNFINISHED
        on_table = unfinished and entry.id == self._on_table
        charged = unfinished and entry.points and not (entry.waiting or entry.practice)
        match index.column():
            case 0:
                return moment(entry.played)
            case 1:
                return entry.number
            case 2:
                return level_name(entry.level)
            case 3:
                name = tr("Waiting") if entry.waiting else result_name(entry.result)
                return tr("On the table") if on_table else name
            case 4:
                return signed(entry.points) if charged or not unfinished else ""
            case 5:
                return str(entry.turns)
        notes = {
            tr("practice"): entry.practice,
            tr("coached"): entry.coached,
            tr("counts as a drop"): charged,
        }
        return " · ".join(note for note, applies in notes.items() if applies)
