"""Every deal played, and the statistics."""

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import QDialog, QTableView, QTabWidget, QWidget

from ...engine.message import RummyError
from ...models.game import Game
from ...models.history import HistoryModel
from ...models.language import say, tr
from ...storage.saved_deal import Entry, Result
from ...storage.statistics import counted
from ..panels.statistics import Statistics
from ..style.parts import ask, button, column, holding, row, scrolling, tell


class HistoryDialog(QDialog):
    # Each carries a SavedDeal.
    resumed = Signal(object)
    replayed = Signal(object)
    reviewed = Signal(object)
    practised = Signal(object)

    def __init__(self, game: Game, entries: list[Entry], parent: QWidget) -> None:
        super().__init__(parent)
        self._game = game
        self.setWindowTitle(tr("History and statistics"))
        self.resize(parent.size() * 0.86)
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

        self.resume = button(tr("Resume"), lambda: self._hand_over(self.resumed), "main")
        self.replay = button(tr("Replay"), lambda: self._hand_over(self.replayed, stay=True))
        self.review = button(tr("Review"), lambda: self._hand_over(self.reviewed))
        self.again = button(tr("Play it again"), lambda: self._hand_over(self.practised))
        self.clear = button(tr("Clear the history…"), self._ask_to_clear, "risk")
        buttons = row(self.resume, self.replay, self.review, self.again, None, self.clear)
        self.tabs = QTabWidget()
        self.tabs.addTab(holding(column(self.deals, buttons)), tr("History"))
        self.setLayout(column(self.tabs, row(None, button(tr("Close"), self.reject))))
        self._load(entries)
        self.deals.setFocus()

    def _load(self, entries: list[Entry]) -> None:
        self.model.show(entries, self._game.table.saved.id)
        if old := self.tabs.widget(1):
            self.tabs.removeTab(1)
            old.deleteLater()
        self.statistics = Statistics(counted(entries))
        self.tabs.addTab(scrolling(column(self.statistics)), tr("Statistics"))

    def _entry(self) -> Entry | None:
        rows = self.deals.selectionModel().selectedRows()
        return self.model.entries[rows[0].row()] if rows else None

    def _select_first(self) -> None:
        self.deals.selectRow(0)
        self._enable()

    def _enable(self) -> None:
        entry = self._entry()
        self.resume.setEnabled(entry is not None and entry.result == Result.UNFINISHED)
        # Only a finished deal may show its hidden cards, or be played a second time.
        for one in (self.replay, self.review, self.again):
            one.setEnabled(entry is not None and entry.result != Result.UNFINISHED)

    def _activate(self) -> None:
        (self.resume if self.resume.isEnabled() else self.replay).click()

    def _hand_over(self, signal: SignalInstance, stay: bool = False) -> None:
        if entry := self._entry():
            try:
                saved = self._game.store.load(entry.id)
            except RummyError as error:
                tell(self, say(error.message))
                return
            if not stay:
                self.accept()
            signal.emit(saved)

    def _ask_to_clear(self) -> None:
        text = tr("Delete every past deal and all statistics? This cannot be undone.")
        ask(self, text, (tr("Delete"), self._clear), (tr("Cancel"), None))

    def _clear(self) -> None:
        try:
            self._game.clear_history()
            self._load(self._game.table.history.entries())
        except RummyError as error:
            tell(self, say(error.message))
