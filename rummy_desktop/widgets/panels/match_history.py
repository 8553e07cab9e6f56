"""The matches played, each with its deals beneath it, and their statistics."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from ...models.language import tr
from ...models.words import format_name, level_name, result_name, signed
from ...storage.saved_match import MatchEntry
from ...storage.statistics import match_tallies
from .scoreboard import Figures


class MatchTree(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Matches"))
        titles = tr("Date"), tr("Format"), tr("Seats"), tr("Level"), tr("Result"), tr("Place")
        self.setHeaderLabels([*titles, tr("Notes")])
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.setUniformRowHeights(True)
        self._entries: Sequence[MatchEntry] = ()

    def fill(self, entries: Sequence[MatchEntry]) -> None:
        self.clear()
        self._entries = entries[::-1]
        for entry in self._entries:
            when = QDateTime.fromSecsSinceEpoch(int(entry.played))
            notes = [tr("practice")] * entry.practice + [tr("coached")] * entry.coached
            cells = (
                QLocale().toString(when, QLocale.FormatType.ShortFormat),
                *(format_name(entry.format), entry.seats, level_name(entry.level)),
                *(result_name(entry.result), entry.place or "", " · ".join(notes)),
            )
            match = QTreeWidgetItem(self, list(map(str, cells)))
            for count, net in enumerate(entry.summary, 1):
                result = tr("Out") if net is None else signed(net)
                QTreeWidgetItem(match, [tr("Deal {number}", number=count), "", "", "", result])
        if first := self.topLevelItem(0):
            self.setCurrentItem(first)
            first.setExpanded(True)

    def chosen(self) -> tuple[MatchEntry, int | None] | None:
        """The match, and which of its deals if one is picked."""
        index = self.currentIndex()
        if index.parent().isValid():
            return self._entries[index.parent().row()], index.row()
        return (self._entries[index.row()], None) if index.isValid() else None


def match_statistics(entries: Sequence[MatchEntry]) -> Figures:
    titles = tr("Format"), tr("Seats"), tr("Level"), tr("Matches"), tr("Share won")
    rows = [
        [
            *(format_name(format), str(seats), level_name(level), str(tally.matches)),
            f"{tally.won / tally.matches:.0%}",
            f"{tally.mean_place:.1f}",
            "–" if tally.points_per_deal is None else signed(tally.points_per_deal, 1),
        ]
        for (format, seats, level), tally in match_tallies(entries).items()
    ]
    return Figures(tr("Match statistics"), [*titles, tr("Mean place"), tr("Points per deal")], rows)
