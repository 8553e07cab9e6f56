"""Opening the window's dialogs. Each is imported only then, so that the table appears sooner."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from ...models.game import Game
from ...models.pages import Pages
from ...storage.saved import Saved
from ...storage.saved_match import SavedMatch
from ..style.parts import show_dialog

if TYPE_CHECKING:
    from .history_dialog import HistoryDialog
    from .scores import ScoresDialog


class DialogOpener(QObject):
    def __init__(self, window: QWidget, game: Game, pages: Pages) -> None:
        super().__init__(window)
        self._window, self._game, self._pages = window, game, pages

    def choose_match(self) -> None:
        from .new_match import NewMatchDialog

        dialog = NewMatchDialog(self._game.settings, self._window)
        dialog.chosen.connect(self._game.matches.start)
        show_dialog(dialog)

    def show_scores(self, saved: Saved) -> "ScoresDialog":
        from .scores import ScoresDialog

        assert isinstance(saved, SavedMatch)
        dialog = ScoresDialog(
            saved, self._game.settings, QApplication.activeModalWidget() or self._window
        )
        dialog.replayed.connect(self.show_replay)
        for leaving in (dialog.reviewed, dialog.practised):
            leaving.connect(self.reject_all)
        dialog.reviewed.connect(self._pages.show_review)
        dialog.practised.connect(self._play_again)
        show_dialog(dialog)
        return dialog

    def show_last_deal(self) -> None:
        saved = self._game.table.saved
        self.show_scores(saved).show_deal(saved.deal_count - 2)

    def show_help(self, language: str) -> None:
        from .help import HelpDialog

        show_dialog(HelpDialog(language, self._game.settings.four_colour, self._window))

    def show_about(self) -> None:
        from .about import AboutDialog

        show_dialog(AboutDialog(self._window))

    def show_history(self) -> "HistoryDialog":
        from .history_dialog import HistoryDialog

        dialog = HistoryDialog(self._game, self._window)
        dialog.resumed.connect(self._game.table.resume)
        dialog.scored.connect(self.show_scores)
        dialog.replayed.connect(self.show_replay)
        dialog.reviewed.connect(self._pages.show_review)
        dialog.practised.connect(self._play_again)
        show_dialog(dialog)
        return dialog

    def show_replay(self, saved: Saved) -> None:
        from .replay import ReplayDialog

        parent = QApplication.activeModalWidget() or self._window
        show_dialog(ReplayDialog(saved.deal, self._game.settings.four_colour, parent))

    def _play_again(self, saved: Saved) -> None:
        self._game.table.resume(saved.at(next(saved.deal.positions())).as_practice())

    def reject_all(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()
