"""The player's hand as they have laid it out: groups, and cards within them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, overload

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject

from ..engine.cards import Card, Rank
from ..engine.grouping import Groups, Verdict, judge
from ..engine.melds import lay_out, meld_kind
from .language import shown
from .lists import ROOT, Index, Role
from .words import spoken, verdict_name


@dataclass(frozen=True, eq=False)
class Held:
    """One physical card. Twins are equal to the engine, but only the one dragged may move."""

    card: Card


class Place(NamedTuple):
    """A spot among the other cards. Without a `position`, a new group before `group`."""

    group: int
    position: int | None = None


Layout = list[list[Held]]


def lifted(layout: Layout, cards: Collection[Held]) -> Layout:
    return [kept for group in layout if (kept := [held for held in group if held not in cards])]


def places(layout: Layout) -> list[Place]:
    """Every spot for one more card, from left to right."""
    spots = [Place(0)]
    for row, group in enumerate(layout):
        spots += [*(Place(row, at) for at in range(len(group) + 1)), Place(row + 1)]
    return spots


def placed(layout: Layout, held: Held, place: Place) -> Layout:
    layout = lifted(layout, [held])
    if place.position is None:
        layout.insert(place.group, [held])
    else:
        layout[place.group].insert(place.position, held)
    return layout


class HandModel(QAbstractItemModel):
    """A group's index has internal id 0, and a card's has its group's row plus 1.

    Those ids change whenever groups come or go, so every change of layout is a reset. Views
    follow the `Held` cards through it, and animate the difference.
    """

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.layout: Layout = []
        self.wild = Rank.ACE

    @property
    def held(self) -> list[Held]:
        return [held for group in self.layout for held in group]

    @property
    def groups(self) -> Groups:
        return tuple(tuple(held.card for held in group) for group in self.layout)

    def verdicts(self, layout: Layout | None = None) -> list[Verdict]:
        """For each group, of the hand as it lies or as it would lie."""
        groups = [[held.card for held in group] for group in layout or self.layout]
        hand = [card for group in groups for card in group]
        return [judge(group, hand, self.wild) for group in groups]

    def deal(self, groups: Groups, wild: Rank) -> None:
        self.wild = wild
        self._show([[Held(card) for card in group] for group in groups])

    def regroup(self, groups: Groups, new: Held | None = None) -> None:
        """Lay the same cards out afresh, with `new` among them if it was just drawn."""
        self._show(_matched(groups, [*self.held, new] if new else self.held))

    def put(self, held: Held, place: Place | None = None) -> None:
        """Move or add a card. By default it goes last, though not into a meld."""
        if place not in places(lifted(self.layout, [held])):
            last = len(self.layout) - 1
            made = meld_kind(self.groups[last], self.wild)
            place = Place(last + 1) if made else Place(last, len(self.layout[last]))
        assert place is not None
        self._show(placed(self.layout, held, place))

    def nudge(self, held: Held, step: int) -> None:
        """Move a card one spot to the left or right."""
        layouts = [placed(self.layout, held, at) for at in places(lifted(self.layout, [held]))]
        self._show(layouts[max(0, min(layouts.index(self.layout) + step, len(layouts) - 1))])

    def group(self, chosen: Sequence[Held]) -> None:
        """Put the cards in a new first group, in reading order."""
        ordered = lay_out([held.card for held in chosen], self.wild)
        self._show([*_matched([ordered], chosen), *lifted(self.layout, chosen)])

    def remove(self, held: Held) -> None:
        self._show(lifted(self.layout, [held]))

    def index_of(self, held: Held) -> QModelIndex:
        row = next(row for row, group in enumerate(self.layout) if held in group)
        return self.index(self.layout[row].index(held), 0, self.index(row, 0))

    def at(self, index: Index) -> Held:
        return self.layout[index.internalId() - 1][index.row()]

    def _show(self, layout: Layout) -> None:
        self.beginResetModel()
        self.layout = layout
        self.endResetModel()

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        if not self.hasIndex(row, column, parent):
            return QModelIndex()
        return self.createIndex(row, column, parent.row() + 1)

    @overload
    def parent(self) -> QObject | None: ...
    @overload
    def parent(self, child: Index) -> QModelIndex: ...
    def parent(self, child: Index | None = None) -> QObject | QModelIndex | None:
        if child is None:
            return super().parent()
        group = child.internalId() - 1
        return self.createIndex(group, 0, 0) if group >= 0 else QModelIndex()

    def rowCount(self, parent: Index = ROOT) -> int:
        if not parent.isValid():
            return len(self.layout)
        return 0 if parent.internalId() else len(self.layout[parent.row()])

    def columnCount(self, parent: Index = ROOT) -> int:
        return 1

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.AccessibleTextRole):
            return None
        if not index.internalId():
            return verdict_name(self.verdicts()[index.row()])
        card = self.at(index).card
        return shown(card) if role == Role.DisplayRole else spoken(card)


def _matched(groups: Iterable[Iterable[Card]], held: Sequence[Held]) -> Layout:
    rest = list(held)
    return [
        [rest.pop([one.card for one in rest].index(card)) for card in group] for group in groups
    ]
