"""The player's record in Classic: a row for each level, and charts over time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from ...engine.levels import LEVELS
from ...models.language import tr
from ...models.words import day, level_name, signed
from ...storage.fairness import Fairness
from ...storage.saved_deal import Result
from ...storage.statistics import LevelRecord, Tally
from ..style.parts import column, holding, label, row
from .chart import Chart
from .fairness_card import FairnessCard


class DealStatistics(QWidget):
    def __init__(self, records: dict[str, LevelRecord], fairness: Fairness) -> None:
        super().__init__()
        self._records = records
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
        for level, record in records.items():
            name = level_name(level) or tr("All levels")
            self.level.addItem(name, level)
            self.rows[level] = [label(str(cell)) for cell in (name, *_figures(record.tally))]
            lines.append(self.rows[level])
        for down, line in enumerate(lines):
            for across, cell in enumerate(line):
                cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.addWidget(cell, down, across)
        self.points = Chart(tr("Net points over time"), tr("Finish a deal to start this chart."))
        self.losses = Chart(
            tr("Points lost per decision, over 10 deals"),
            tr("Finish a deal without help to start this chart."),
        )
        charts = (
            column(label(chart.accessibleName(), "heading"), chart)
            for chart in (self.points, self.losses)
        )
        note = tr(
            "Practice deals do not count. Coached deals had help, such as a hint or a take-back."
        )
        foot = row(label(note, "muted"), self.level)
        foot.setStretch(0, 1)
        both = row(*charts)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        layout = column(holding(grid, "card"), both, foot)
        self.fairness = FairnessCard(fairness)
        if fairness.deals:
            layout.addWidget(self.fairness)
        self.setLayout(layout)
        self.level.setCurrentIndex(len(LEVELS))
        self.level.currentIndexChanged.connect(self._plot)
        self._plot()

    def _plot(self) -> None:
        record = self._records[self.level.currentData()]
        for chart, line in ((self.points, record.points), (self.losses, record.losses)):
            first, last = map(day, line.ends) if line.ends else ("", "")
            chart.plot(line.values, (first, last))


def _figures(tally: Tally) -> list[object]:
    won = tally.results[Result.WON]
    others = [tally.results[result] for result in (Result.LOST, Result.DROPPED, Result.VOID)]
    results = won, f"{won / tally.deals:.0%}" if tally.deals else "–", *others
    mean = signed(tally.points / tally.deals, 1) if tally.deals else "–"
    return [tally.deals, *results, mean, tally.streak, tally.best_streak, tally.coached]
