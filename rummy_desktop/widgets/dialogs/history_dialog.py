"""Every deal and match played, and the statistics. It shows at once, and is filled by a worker."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal, SignalInstance
from PySide6.QtWidgets import QDialog, QTableView, QTabWidget, QWidget

from ...engine.message import Message, RummyError
from ...models.game import Game
from ...models.language import say, tr
from ...models.past_games import Line, PastGames, particulars
from ...models.worker import Worker
from ...play.commands import of_history
from ...play.history import Overview, overview
from ..style import theme
from ..style.parts import ask, button, column, holding, label, row, scrolling, tell

PATIENCE_MS = 200  # a shorter wait needs no word, which would only flicker


class HistoryDialog(QDialog):
    # Each carries a SavedDeal or a SavedMatch.
    resumed = Signal(object)
    scored = Signal(object)
    replayed = Signal(object)
    reviewed = Signal(object)
    practised = Signal(object)

    def __init__(self, game: Game, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self.worker = game, Worker(game.workers, self)
        self._overview: Overview | None = None
        self.setWindowTitle(tr("History and statistics"))
        self.resize((parent.size() * 0.86).expandedTo(theme.SMALLEST.boundedTo(parent.size())))
        self.model = PastGames(self)
        self.games = self._game_list()
        self._deal_figures, self._match_figures = holding(column()), holding(column())
        self.tabs = QTabWidget()
        self.tabs.addTab(self.games, tr("History"))
        self.tabs.addTab(self._deal_figures, tr("Classic statistics"))
        self.tabs.addTab(self._match_figures, tr("Match statistics"))

        self.resume = button(tr("Resume"), lambda: self._hand_over(self.resumed), "main")
        self.scores = button(tr("Scores"), lambda: self._hand_over(self.scored, stay=True))
        self.replay = button(tr("Replay"), lambda: self._hand_over(self.replayed, stay=True))
        self.review = button(tr("Review"), lambda: self._hand_over(self.reviewed))
        self.again = button(
            tr("Play it again"), lambda: self._hand_over(self.practised, from_start=True)
        )
        self.clear = button(tr("Clear the history…"), self._ask_to_clear, "risk")
        buttons = row(
            self.resume, self.scores, self.replay, self.review, self.again, None, self.clear
        )
        self._buttons, self.status = holding(buttons), label(style="muted")
        foot = row(self._buttons, None, button(tr("Close"), self.reject))
        foot.setStretch(0, 99)
        self.particulars = label(style="muted")
        self.particulars.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(column(self.tabs, self.status, self.particulars, foot))

        self._show_match_figures(False)
        self.games.setFocus()
        self.tabs.currentChanged.connect(self._turn)
        game.history_changed.connect(self._load)
        self._load()
        self._enable()

    def _game_list(self) -> QTableView:
        games = QTableView()
        games.setAccessibleName(tr("History"))
        games.setAlternatingRowColors(True)
        games.setModel(self.model)
        games.setShowGrid(False)
        games.setTabKeyNavigation(False)
        games.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        games.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        games.verticalHeader().hide()
        header = games.horizontalHeader()
        header.setDefaultSectionSize(self.width() // 8)
        for wide in (0, 1):
            header.resizeSection(wide, self.width() * 2 // 11)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        games.sortByColumn(0, Qt.SortOrder.DescendingOrder)
        games.setSortingEnabled(True)
        games.activated.connect(self._activate)
        games.selectionModel().selectionChanged.connect(self._enable)
        self.model.modelReset.connect(self._select_first)
        return games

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
        self.model.show([*found.deals, *found.matches], self._game.table.saved.id)
        self._show_match_figures(bool(found.match_tallies))
        for tab in (self._deal_figures, self._match_figures):
            for old in tab.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
                old.setParent(None)
                old.deleteLater()
        self._turn()
        self._game.table.history.report()

    def _show_match_figures(self, shown: bool) -> None:
        self.tabs.setTabVisible(self.tabs.indexOf(self._match_figures), shown)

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

    def _chosen(self) -> Line | None:
        rows = self.games.selectionModel().selectedRows()
        return self.model.entries[rows[0].row()] if rows else None

    def _select_first(self) -> None:
        self.games.selectRow(0)
        self._enable()

    def _enable(self) -> None:
        entry = self._chosen()
        for part in (self._buttons, self.particulars):
            part.setVisible(self.tabs.currentWidget() is self.games)
        self.particulars.setText(particulars(entry) if entry else "")
        offered = of_history(entry)
        for name, on in offered.items():
            getattr(self, name).setEnabled(on)
        self.scores.setVisible(offered["scores"])
        for of_one_deal in (self.replay, self.review):
            of_one_deal.setHidden(offered["scores"])

    def _activate(self) -> None:
        for one in (self.resume, self.scores, self.replay):
            if one.isEnabled():
                one.click()
                return

    def _hand_over(
        self, signal: SignalInstance, stay: bool = False, from_start: bool = False
    ) -> None:
        entry = self._chosen()
        if entry is None or self.worker.busy:  # its lines may be out of date until it is done
            return
        try:
            saved = self._game.store.load(entry.id)
        except RummyError as error:
            tell(self, say(error.message))
            return
        if not stay:
            self.accept()
        signal.emit(saved.at_deal(0) if from_start else saved)

    def _ask_to_clear(self) -> None:
        text = tr("Delete every past deal and all statistics? This cannot be undone.")
        ask(self, text, (tr("Delete"), self._clear), (tr("Cancel"), None))

    def _clear(self) -> None:
        try:
            self._game.table.clear_history()
        except RummyError as error:
            tell(self, say(error.message))
