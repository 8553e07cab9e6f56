"""The matches played as a tree, each with its deals beneath it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt

from ..storage.saved_match import MatchEntry
from .language import tr
from .lists import ROOT, Index, Role
from .overrides import qt_override
from .words import format_name, level_name, moment, result_name, signed

_COLUMNS, _RESULT_COLUMN = 7, 4
_MATCH = 0  # an index's id; a deal's is its match's row, plus one


class PastMatches(QAbstractItemModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._entries: Sequence[MatchEntry] = ()

    def show(self, entries: Sequence[MatchEntry]) -> None:
        """They come oldest first, and are shown newest first."""
        self.beginResetModel()
        self._entries = entries[::-1]
        self.endResetModel()

    def line_at(self, index: Index) -> tuple[MatchEntry, int | None]:
        """The match, and the place of the deal if the line is one of its deals."""
        if index.internalId() == _MATCH:
            return self._entries[index.row()], None
        return self._entries[index.internalId() - 1], index.row()

    @qt_override
    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        if not (0 <= row < self.rowCount(parent) and 0 <= column < _COLUMNS):
            return ROOT
        return self.createIndex(row, column, parent.row() + 1 if parent.isValid() else _MATCH)

    @qt_override
    def parent(self, child: Index = ROOT) -> QModelIndex:  # type: ignore[override]
        if not child.isValid() or child.internalId() == _MATCH:
            return ROOT
        return self.createIndex(child.internalId() - 1, 0, _MATCH)

    @qt_override
    def rowCount(self, parent: Index = ROOT) -> int:
        if not parent.isValid():
            return len(self._entries)
        has_deals = parent.internalId() == _MATCH and parent.column() == 0
        return len(self._entries[parent.row()].summary) if has_deals else 0

    @qt_override
    def columnCount(self, parent: Index = ROOT) -> int:
        return _COLUMNS

    @qt_override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Role.DisplayRole:
            return None
        titles = tr("Date"), tr("Format"), tr("Seats"), tr("Level"), tr("Result"), tr("Place")
        return (*titles, tr("Notes"))[section]

    @qt_override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole or not index.isValid():
            return None
        entry, deal = self.line_at(index)
        if deal is None:
            return _match_cell(entry, index.column())
        if index.column() == _RESULT_COLUMN:
            net = entry.summary[deal]
            return tr("Out") if net is None else signed(net)
        return "" if index.column() else tr("Deal {number}", number=deal + 1)


def _match_cell(entry: MatchEntry, column: int) -> str:
    match column:
        case 0:
            return moment(entry.played)
        case 1:
            return format_name(entry.format)
        case 2:
            return str(entry.seats)
        case 3:
            return level_name(entry.level)
        case 4:
            return result_name(entry.result)
        case 5:
            return str(entry.place or "")
    notes = {tr("practice"): entry.practice, tr("coached"): entry.coached}
    return " · ".join(note for note, applies in notes.items() if applies)
