"""Every deal played, and the statistics."""

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import QDialog, QTableView, QTabWidget, QWidget

from ...engine.message import RummyError
from ...models.game import Game
from ...models.history import HistoryModel
from ...models.language import say, tr
from ...storage.saved_deal import Entry, Result
from ...storage.saved_match import MatchEntry, SavedMatch
from ...storage.statistics import counted
from ..panels.match_history import MatchTree, match_statistics
from ..panels.statistics import Statistics
from ..style import theme
from ..style.parts import ask, button, column, holding, row, scrolling, tell


class HistoryDialog(QDialog):
    # Each carries a SavedDeal or a SavedMatch.
    resumed = Signal(object)
    replayed = Signal(object)
    reviewed = Signal(object)
    practised = Signal(object)

    def __init__(self, game: Game, parent: QWidget) -> None:
        super().__init__(parent)
        self._game = game
        self.setWindowTitle(tr("History and statistics"))
        self.resize((parent.size() * 0.86).expandedTo(theme.SMALLEST.boundedTo(parent.size())))
        self.model = HistoryModel(self)
        self.deals = QTableView()
        self.deals.setAccessibleName(tr("History"))
        self.deals.setAlternatingRowColors(True)
        self.deals.setModel(self.model)
        self.deals.setShowGrid(False)
        self.deals.setTabKeyNavigation(False)
        self.deals.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.deals.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.deals.verticalHeader().hide()
        header = self.deals.horizontalHeader()
        header.setDefaultSectionSize(self.width() // 9)
        for wide in (0, 1):
            header.resizeSection(wide, self.width() * 2 // 11)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        self.deals.sortByColumn(0, Qt.SortOrder.DescendingOrder)
        self.deals.setSortingEnabled(True)
        self.deals.activated.connect(self._activate)
        self.deals.selectionModel().selectionChanged.connect(self._enable)
        self.model.modelReset.connect(self._select_first)

        self.resume = button(
            tr("Resume"), lambda: self._hand_over(self.resumed, whole=True), "main"
        )
        self.replay = button(tr("Replay"), lambda: self._hand_over(self.replayed, stay=True))
        self.review = button(tr("Review"), lambda: self._hand_over(self.reviewed))
        self.again = button(tr("Play it again"), lambda: self._hand_over(self.practised))
        self.clear = button(tr("Clear the history…"), self._ask_to_clear, "risk")
        buttons = row(self.resume, self.replay, self.review, self.again, None, self.clear)
        self._buttons = holding(buttons)
        self.matches = MatchTree()
        self.matches.currentItemChanged.connect(self._enable)
        self.matches.activated.connect(self._activate)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.deals, tr("History"))
        self.tabs.addTab(self.matches, tr("Matches"))
        self.tabs.currentChanged.connect(self._enable)
        foot = row(self._buttons, None, button(tr("Close"), self.reject))
        foot.setStretch(0, 99)
        self.setLayout(column(self.tabs, foot))
        self._load()
        (self.matches if self.tabs.currentWidget() is self.matches else self.deals).setFocus()

    def _load(self) -> None:
        """Raises `RummyError` if the history cannot be read."""
        table = self._game.table
        entries, matches = table.history.entries(), table.history.matches()
        self.model.show(entries, table.saved.id)
        self.matches.fill(matches)
        for old in [self.tabs.widget(at) for at in range(self.tabs.count())]:
            if old and old not in (self.deals, self.matches):
                self.tabs.removeTab(self.tabs.indexOf(old))
                old.deleteLater()
        self.statistics = Statistics(counted(entries))
        self.tabs.insertTab(1, scrolling(column(self.statistics)), tr("Statistics"))
        self.tabs.setTabVisible(self.tabs.indexOf(self.matches), bool(matches))
        if matches:
            self.match_statistics = match_statistics(matches)
            self.tabs.addTab(self.match_statistics, tr("Match statistics"))
            if isinstance(table.saved, SavedMatch):
                self.tabs.setCurrentWidget(self.matches)

    def _chosen(self) -> tuple[Entry | MatchEntry, int | None] | None:
        """With the place of a deal in its match."""
        if self.tabs.currentWidget() is self.matches:
            return self.matches.chosen()
        rows = self.deals.selectionModel().selectedRows()
        return (self.model.entries[rows[0].row()], None) if rows else None

    def _select_first(self) -> None:
        self.deals.selectRow(0)
        self._enable()

    def _enable(self) -> None:
        self._buttons.setVisible(self.tabs.currentWidget() in (self.deals, self.matches))
        entry, deal = self._chosen() or (None, None)
        unfinished = entry is not None and entry.result == Result.UNFINISHED
        self.resume.setEnabled(unfinished and deal is None)
        # Only a finished deal may show its hidden cards, or be played a second time.
        done = deal is not None or (isinstance(entry, Entry) and not unfinished)
        sat_out = isinstance(entry, MatchEntry) and deal is not None and entry.summary[deal] is None
        self.replay.setEnabled(done)
        self.review.setEnabled(done and not sat_out)
        self.again.setEnabled(entry is not None and (done or not unfinished))

    def _activate(self) -> None:
        (self.resume if self.resume.isEnabled() else self.replay).click()

    def _hand_over(self, signal: SignalInstance, stay: bool = False, whole: bool = False) -> None:
        if chosen := self._chosen():
            entry, deal = chosen
            try:
                saved = self._game.store.load(entry.id)
            except RummyError as error:
                tell(self, say(error.message))
                return
            if isinstance(saved, SavedMatch) and not whole:
                saved = saved.at_deal(deal or 0)
            if not stay:
                self.accept()
            signal.emit(saved)

    def _ask_to_clear(self) -> None:
        text = tr("Delete every past deal and all statistics? This cannot be undone.")
        ask(self, text, (tr("Delete"), self._clear), (tr("Cancel"), None))

    def _clear(self) -> None:
        try:
            self._game.clear_history()
            self._load()
        except RummyError as error:
            tell(self, say(error.message))
