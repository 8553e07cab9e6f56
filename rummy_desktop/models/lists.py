"""Flat item models: the open pile, the known cards, the cards that help and the moves."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ..engine.cards import Card
from ..engine.events import Event
from .language import shown, tr
from .overrides import qt_override
from .words import event_text, spoken

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()

T = TypeVar("T")


class ListModel(QAbstractListModel, Generic[T]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.items: list[T] = []

    def show(self, items: Sequence[T]) -> None:
        """Keep the rows that both lists start with, and replace the rest."""
        pairs = list(zip(self.items, items, strict=False))
        same = next((row for row, (old, new) in enumerate(pairs) if old != new), len(pairs))
        if same < len(self.items):
            self.beginRemoveRows(ROOT, same, len(self.items) - 1)
            del self.items[same:]
            self.endRemoveRows()
        self.extend(items[same:])

    def extend(self, items: Sequence[T]) -> None:
        if items:
            self.beginInsertRows(ROOT, len(self.items), len(self.items) + len(items) - 1)
            self.items += items
            self.endInsertRows()

    @qt_override
    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    @qt_override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if index.isValid() and role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self.text(self.items[index.row()], aloud=role == Role.AccessibleTextRole)
        return None

    def text(self, item: T, aloud: bool) -> str:
        raise NotImplementedError


class CardsModel(ListModel[Card]):
    def text(self, item: Card, aloud: bool) -> str:
        return spoken(item) if aloud else shown(item)


class OutsModel(ListModel[tuple[Card, int]]):
    """Cards, each with its number of unseen copies."""

    def text(self, item: tuple[Card, int], aloud: bool) -> str:
        if aloud:
            return tr("{card}, {count} unseen", card=spoken(item[0]), count=item[1])
        return shown(item[0])


class EventsModel(ListModel[Event]):
    club = False  # whether the others go by their emblems

    def text(self, item: Event, aloud: bool) -> str:
        return event_text(item, aloud, self.club)
