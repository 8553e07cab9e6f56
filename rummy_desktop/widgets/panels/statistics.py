"""The player's record: a row for each level, and charts over time."""

from itertools import accumulate

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from ...engine.levels import LEVELS
from ...models.language import tr
from ...models.words import level_name, signed
from ...storage.saved_deal import Entry, Result
from ...storage.statistics import Tally, losses_per_decision
from ..style.parts import column, holding, label, row
from .chart import Chart

SMOOTHED_OVER = 10


class Statistics(QWidget):
    def __init__(self, entries: list[Entry]) -> None:
        """`entries` are the deals that count, oldest first."""
        super().__init__()
        self._by_level = {level: [e for e in entries if e.level == level] for level in LEVELS}
        self._by_level[""] = entries
        titles = (
            *(
                tr("Level"),
                tr("Deals"),
                tr("Wins"),
                tr("Share won"),
                tr("Losses"),
                tr("Drops"),
                tr("Voids"),
            ),
            *(tr("Points per deal"), tr("Win streak"), tr("Best streak"), tr("Coached")),
        )
        grid = QGridLayout()
        self.rows: dict[str, list[QLabel]] = {}
        self.level = QComboBox()
        self.level.setAccessibleName(tr("Level"))
        lines = [[label(title, "heading") for title in titles]]
        for level, deals in self._by_level.items():
            name = level_name(level) or tr("All levels")
            self.level.addItem(name, level)
            self.rows[level] = [label(str(cell)) for cell in (name, *_figures(Tally.of(deals)))]
            lines.append(self.rows[level])
        for down, line in enumerate(lines):
            for across, cell in enumerate(line):
                cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.addWidget(cell, down, across)
        empty = tr("Finish a deal to start this chart.")
        self.points = Chart(tr("Net points over time"), empty)
        self.losses = Chart(tr("Points lost per decision, over 10 deals"), empty)
        charts = (
            column(label(chart.accessibleName(), "heading"), chart)
            for chart in (self.points, self.losses)
        )
        note = tr(
            "Practice deals do not count. Coached deals were played with a hint or the tutor."
        )
        foot = row(label(note, "muted"), self.level)
        foot.setStretch(0, 1)
        both = row(*charts)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.setLayout(column(holding(grid, "card"), both, foot))
        self.level.setCurrentIndex(len(LEVELS))
        self.level.currentIndexChanged.connect(self._plot)
        self._plot()

    def _plot(self) -> None:
        deals = self._by_level[self.level.currentData()]
        totals = [0, *accumulate(entry.points for entry in deals)] if deals else []
        self.points.plot(totals, _dates(deals))
        marked = [e for e in deals if e.loss_per_decision is not None and not e.coached]
        self.losses.plot(losses_per_decision(marked, SMOOTHED_OVER), _dates(marked))


def _figures(tally: Tally) -> list[object]:
    won = tally.results[Result.WON]
    others = [tally.results[result] for result in (Result.LOST, Result.DROPPED, Result.VOID)]
    results = won, f"{won / tally.deals:.0%}" if tally.deals else "–", *others
    mean = signed(tally.points / tally.deals, 1) if tally.deals else "–"
    return [tally.deals, *results, mean, tally.streak, tally.best_streak, tally.coached]


def _dates(deals: list[Entry]) -> tuple[str, str]:
    if not deals:
        return "", ""
    days = (QDateTime.fromSecsSinceEpoch(int(deals[end].played)).date() for end in (0, -1))
    first, last = (QLocale().toString(day, QLocale.FormatType.ShortFormat) for day in days)
    return first, last
