"""Every deal and match played, and the statistics. It shows at once, and is filled by a worker."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal, SignalInstance
from PySide6.QtWidgets import QDialog, QTableView, QTabWidget, QTreeView, QWidget

from ...engine.message import Message, RummyError
from ...models.game import Game
from ...models.language import say, tr
from ...models.past_deals import PastDeals
from ...models.past_matches import PastMatches
from ...models.worker import Worker
from ...play.commands import of_history
from ...play.history import Overview, overview
from ...storage.saved_deal import Entry
from ...storage.saved_match import MatchEntry
from ..style import theme
from ..style.parts import ask, button, column, holding, label, row, scrolling, tell

PATIENCE_MS = 200  # a shorter wait needs no word, which would only flicker


class HistoryDialog(QDialog):
    # Each carries a SavedDeal or a SavedMatch.
    resumed = Signal(object)
    replayed = Signal(object)
    reviewed = Signal(object)
    practised = Signal(object)

    def __init__(self, game: Game, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self.worker = game, Worker(game.workers, self)
        self._overview: Overview | None = None
        self.setWindowTitle(tr("History and statistics"))
        self.resize((parent.size() * 0.86).expandedTo(theme.SMALLEST.boundedTo(parent.size())))
        self.model, self.match_model = PastDeals(self), PastMatches(self)
        self.deals, self.matches = self._deal_list(), self._match_tree()
        self._deal_figures, self._match_figures = holding(column()), holding(column())
        self.tabs = QTabWidget()
        self.tabs.addTab(self.deals, tr("History"))
        self.tabs.addTab(self._deal_figures, tr("Statistics"))
        self.tabs.addTab(self.matches, tr("Matches"))
        self.tabs.addTab(self._match_figures, tr("Match statistics"))

        self.resume = button(
            tr("Resume"), lambda: self._hand_over(self.resumed, whole=True), "main"
        )
        self.replay = button(tr("Replay"), lambda: self._hand_over(self.replayed, stay=True))
        self.review = button(tr("Review"), lambda: self._hand_over(self.reviewed))
        self.again = button(tr("Play it again"), lambda: self._hand_over(self.practised))
        self.clear = button(tr("Clear the history…"), self._ask_to_clear, "risk")
        buttons = row(self.resume, self.replay, self.review, self.again, None, self.clear)
        self._buttons, self.status = holding(buttons), label(style="muted")
        foot = row(self._buttons, None, button(tr("Close"), self.reject))
        foot.setStretch(0, 99)
        self.setLayout(column(self.tabs, self.status, foot))

        in_match = game.table.saved.match is not None
        self._show_match_tabs(in_match)
        (first := self.matches if in_match else self.deals).setFocus()
        self.tabs.setCurrentWidget(first)
        self.tabs.currentChanged.connect(self._turn)
        game.history_changed.connect(self._load)
        self._load()
        self._enable()

    def _deal_list(self) -> QTableView:
        deals = QTableView()
        deals.setAccessibleName(tr("History"))
        deals.setAlternatingRowColors(True)
        deals.setModel(self.model)
        deals.setShowGrid(False)
        deals.setTabKeyNavigation(False)
        deals.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        deals.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        deals.verticalHeader().hide()
        header = deals.horizontalHeader()
        header.setDefaultSectionSize(self.width() // 9)
        for wide in (0, 1):
            header.resizeSection(wide, self.width() * 2 // 11)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        deals.sortByColumn(0, Qt.SortOrder.DescendingOrder)
        deals.setSortingEnabled(True)
        deals.activated.connect(self._activate)
        deals.selectionModel().selectionChanged.connect(self._enable)
        self.model.modelReset.connect(self._select_first)
        return deals

    def _match_tree(self) -> QTreeView:
        matches = QTreeView(uniformRowHeights=True)
        matches.setAccessibleName(tr("Matches"))
        matches.setModel(self.match_model)
        # Not sized to their contents, which would ask for the text of every line.
        matches.header().setDefaultSectionSize(self.width() // 9)
        for wide, share in ((0, 5), (1, 7)):
            matches.header().resizeSection(wide, self.width() // share)
        matches.activated.connect(self._activate)
        matches.selectionModel().currentChanged.connect(self._enable)
        return matches

    def _load(self) -> None:
        self.status.hide()
        QTimer.singleShot(PATIENCE_MS, self, self._ask_for_patience)
        self.worker.submit(partial(overview, self._game.store), self._fill, refused=self._say)

    def _ask_for_patience(self) -> None:
        if self.worker.busy:
            self._say(Message("Reading the history…"))

    def _say(self, message: Message) -> None:
        self.status.setText(say(message))
        self.status.show()

    def _fill(self, found: Overview) -> None:
        self._overview = found
        self.status.hide()
        self.model.show(found.deals, self._game.table.saved.id)
        self.match_model.show(found.matches)
        self.matches.setCurrentIndex(latest := self.match_model.index(0, 0))
        self.matches.expand(latest)
        self._show_match_tabs(bool(found.matches))
        for tab in (self._deal_figures, self._match_figures):
            for old in tab.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
                old.setParent(None)
                old.deleteLater()
        self._turn()
        self._game.table.history.report()

    def _show_match_tabs(self, shown: bool) -> None:
        for tab in (self.matches, self._match_figures):
            self.tabs.setTabVisible(self.tabs.indexOf(tab), shown)

    def _turn(self) -> None:
        """The statistics are laid out when they are first looked at."""
        tab, found = self.tabs.currentWidget(), self._overview
        if found and (layout := tab.layout()) and not layout.count():
            from ..panels.deal_statistics import DealStatistics
            from ..panels.match_statistics import match_statistics

            if tab is self._deal_figures:
                self.statistics = DealStatistics(found.records, found.fairness)
                layout.addWidget(scrolling(column(self.statistics)))
            else:
                self.match_statistics = match_statistics(found.match_tallies)
                layout.addWidget(self.match_statistics)
        self._enable()

    def _chosen(self) -> tuple[Entry | MatchEntry | None, int | None]:
        """The line that is picked, and the place of the deal if it is one of a match's."""
        if self.tabs.currentWidget() is self.matches:
            index = self.matches.currentIndex()
            return self.match_model.line_at(index) if index.isValid() else (None, None)
        rows = self.deals.selectionModel().selectedRows()
        return self.model.entries[rows[0].row()] if rows else None, None

    def _select_first(self) -> None:
        self.deals.selectRow(0)
        self._enable()

    def _enable(self) -> None:
        self._buttons.setVisible(self.tabs.currentWidget() in (self.deals, self.matches))
        for name, on in of_history(*self._chosen()).items():
            getattr(self, name).setEnabled(on)

    def _activate(self) -> None:
        (self.resume if self.resume.isEnabled() else self.replay).click()

    def _hand_over(self, signal: SignalInstance, stay: bool = False, whole: bool = False) -> None:
        entry, deal = self._chosen()
        if entry is None or self.worker.busy:  # its lines may be out of date until it is done
            return
        try:
            saved = self._game.store.load(entry.id)
        except RummyError as error:
            tell(self, say(error.message))
            return
        if not stay:
            self.accept()
        signal.emit(saved if whole else saved.at_deal(deal or 0))

    def _ask_to_clear(self) -> None:
        text = tr("Delete every past deal and all statistics? This cannot be undone.")
        ask(self, text, (tr("Delete"), self._clear), (tr("Cancel"), None))

    def _clear(self) -> None:
        try:
            self._game.table.clear_history()
        except RummyError as error:
            tell(self, say(error.message))
