"""The player's hand as an item model: a row for each card, from left to right."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject

from ..engine.cards import Rank
from ..engine.grouping import Verdict
from ..play.layout import Held, Layout
from .language import shown
from .lists import ROOT, Index, Role
from .overrides import qt_override
from .words import spoken, verdict_lack, verdict_name


class HandRole(IntEnum):
    HELD = Role.UserRole
    GROUP = auto()  # the number of the card's group, from the left
    VERDICT = auto()  # on that group


class HandModel(QAbstractListModel):
    """A change is rows removed, inserted and moved, and then new data for every row."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows: list[Held] = []
        self._groups: dict[Held, int] = {}
        self._verdicts: Sequence[Verdict | None] = []

    def show(self, layout: Layout, wild: Rank, judged: bool = True) -> None:
        wanted = layout.held
        for row in reversed(range(len(self._rows))):
            if self._rows[row] not in wanted:
                self.beginRemoveRows(ROOT, row, row)
                del self._rows[row]
                self.endRemoveRows()
        self._groups = {held: at for at, group in enumerate(layout.groups) for held in group}
        self._verdicts = layout.verdicts(wild) if judged else [None] * len(layout.groups)
        for row, held in enumerate(wanted):
            if held not in self._rows:
                self.beginInsertRows(ROOT, row, row)
                self._rows.insert(row, held)
                self.endInsertRows()
            elif (old := self._rows.index(held)) != row:
                self.beginMoveRows(ROOT, old, old, ROOT, row)
                self._rows.insert(row, self._rows.pop(old))
                self.endMoveRows()
        if wanted:
            self.dataChanged.emit(self.index(0), self.index(len(wanted) - 1))

    def index_of(self, held: Held) -> QModelIndex:
        return self.index(self._rows.index(held))

    @qt_override
    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    @qt_override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        held = self._rows[index.row()]
        match role:
            case HandRole.HELD:
                return held
            case HandRole.GROUP:
                return self._groups[held]
            case HandRole.VERDICT:
                return self._verdicts[self._groups[held]]
            case Role.DisplayRole:
                return shown(held.card)
            case Role.AccessibleTextRole:
                return spoken(held.card)
            case Role.AccessibleDescriptionRole:
                verdict = self._verdicts[self._groups[held]]
                return f"{verdict_name(verdict)} {verdict_lack(verdict)}".strip()
        return None
