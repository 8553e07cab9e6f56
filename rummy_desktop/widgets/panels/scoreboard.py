"""A match's figures: a row for each deal, and the places with a chart of the totals."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from ...engine.formats import Scheme
from ...engine.match import Match
from ...models.language import tr
from ...models.match_words import total_text
from ...models.words import seat_name, signed
from ..style import theme
from ..style.parts import column, keep_at_end, label, row
from .chart import Chart

# Of seats 1 and up. They differ in lightness too, and the person's line is gold and thicker.
COLOURS = ("#7fd4f5", "#ff9d8a", "#c9a6ff", "#ffffff", "#3fbf7f")


class Figures(QTableWidget):
    """Text in a grid, to be read and not changed."""

    def __init__(self, name: str, titles: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        super().__init__(len(rows), len(titles))
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(list(titles))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        for down, cells in enumerate(rows):
            for across, text in enumerate(cells):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(down, across, item)


class Scoreboard(Figures):
    """What each deal did to each total."""

    def __init__(self, match: Match) -> None:
        seats, (start, *progress) = range(match.rules.seats), match.progress()
        change = str if match.format.scheme is Scheme.POOL else signed
        rows = []
        steps = zip(match.deals, [start, *progress], progress, strict=False)
        for count, (deal, before, after) in enumerate(steps, 1):
            void = deal.outcome is None or deal.outcome.winner is None
            cells = [change(after.totals[seat] - before.totals[seat]) for seat in seats]
            for seat in seats:
                if void or not deal.hands[seat]:
                    cells[seat] = tr("Void") if deal.hands[seat] else tr("Out")
                elif deal.outcome and deal.outcome.winner == seat:
                    cells[seat] = f"★ {cells[seat]}"
            rows.append([str(count), *cells])
        rows.append([tr("Total"), *(total_text(match.standings, seat) for seat in seats)])
        super().__init__(tr("Scoreboard"), ["", *map(seat_name, seats)], rows)
        for across in range(len(seats) + 1):
            if item := self.item(len(rows) - 1, across):
                item.setForeground(QColor(theme.GOLD))
        keep_at_end(self)


class Places(QWidget):
    def __init__(self, match: Match) -> None:
        super().__init__()
        places, grid = match.places(), QGridLayout()
        for down, seat in enumerate(sorted(range(len(places)), key=places.__getitem__)):
            cells = str(places[seat]), f"● {seat_name(seat)}", total_text(match.standings, seat)
            for across, text in enumerate(cells):
                grid.addWidget(cell := label(text, "heading"), down, across)
                cell.setWordWrap(False)
                cell.setStyleSheet(f"color: {(theme.GOLD, *COLOURS)[seat]}")
        grid.setHorizontalSpacing(14)
        mine, *others = zip(*(standings.totals for standings in match.progress()), strict=True)
        self.chart = Chart(tr("Totals after each deal"))
        ends = tr("start"), tr("deal {count}", count=len(mine) - 1)
        self.chart.plot(mine, ends, others=dict(zip(COLOURS, others, strict=False)))
        layout = row(column(None, grid, None), self.chart)
        layout.setSpacing(20)
        self.setLayout(layout)
