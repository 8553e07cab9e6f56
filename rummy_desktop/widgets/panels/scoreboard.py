"""A match's figures, with a row for each deal."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from ...engine.match import Match
from ...engine.seats import Status
from ...models.language import tr
from ...models.match_words import change_text, total_text
from ...models.words import seat_title
from ..style import theme
from ..style.parts import keep_at_end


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
    """What each deal did to each total. A click or Enter opens a deal."""

    opened = Signal(int)  # the deal's place in the match, from 0

    def __init__(self, match: Match, own_name: str) -> None:
        seats = range(match.rules.seats)
        rows: list[list[tuple[str, str]]] = []  # each cell's text and colour
        self._deals: dict[int, int] = {}  # by row
        for index, then in enumerate(match.deal_by_deal()):
            if then.deal.outcome:
                self._deals[len(rows)] = index
                title = tr("Deal {count}", count=index + 1) + " ›", theme.SKY
                rows.append([title, *(_cell(then, seat) for seat in seats)])
            for rejoin in match.rejoins_after(index):
                back = tr("rejoined on {total}", total=rejoin.total)
                rows.append(
                    [(back if seat == rejoin.seat else "", theme.SKY) for seat in (None, *seats)]
                )
        totals = tr("Total"), *(total_text(match.standings, seat) for seat in seats)
        rows.append([(text, theme.GOLD) for text in totals])
        titles = ["", *(seat_title(seat, own_name) for seat in seats)]
        super().__init__(tr("Scores"), titles, [[text for text, _ in cells] for cells in rows])
        for down, cells in enumerate(rows):
            for across, (_, colour) in enumerate(cells):
                if item := self.item(down, across):
                    item.setForeground(QColor(colour))
        self.setWordWrap(False)
        self.cellClicked.connect(self._open)
        self.cellActivated.connect(self._open)
        keep_at_end(self)

    def _open(self, row: int, column: int) -> None:
        if row in self._deals:
            self.opened.emit(self._deals[row])


def _cell(match: Match, seat: int) -> tuple[str, str]:
    outcome, points = match.deal.outcome, change_text(match.before, match.standings, seat)
    assert outcome is not None
    status = match.deal.seats[seat].status
    if status is Status.OUT:
        return tr("Out"), theme.MUTED
    if outcome.winner is None:
        return tr("Void"), theme.MUTED
    if outcome.winner == seat:
        return f"★ {points}", theme.MINT
    running = f"  ({match.totals[seat]})" if match.format.limit and match.earlier else ""
    if status is Status.DROPPED:
        return tr("{points} · drop", points=points) + running, theme.MUTED
    if status is Status.SHOWED_WRONG:
        return tr("{points} · wrong show", points=points), theme.CORAL
    return points + running, theme.TEXT
