"""The main window: its menus, its pages and the dialogs that they open."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenuBar, QStackedLayout, QWidget

from ..engine.message import Message, RummyError
from ..models.game import Game
from ..models.language import say, tr, use_language
from ..models.sound import Sound
from ..play.commands import moves_of_person
from ..storage.saved_match import Saved, SavedMatch
from .menus import build_menus
from .pages.play_page import PlayPage
from .style import theme
from .style.parts import (
    ActionButton,
    ask,
    column,
    holding,
    label,
    room_on_screen,
    row,
    show_dialog,
    tell,
)

# The other pages and dialogs are imported when they are opened, so that the table appears sooner.
if TYPE_CHECKING:
    from .dialogs.deal_files import DealFiles
    from .dialogs.history import HistoryDialog
    from .learn.learn_page import LearnPage
    from .pages.review_page import ReviewPage

USUAL = QSize(1280, 800)


class MainWindow(QMainWindow):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.review: ReviewPage | None = None
        self.learn: LearnPage | None = None
        self.commands: dict[str, QAction] = {}
        self._leaving = False
        self.setAcceptDrops(True)
        # A screen that is smaller still gets all of the window that it can hold.
        room = room_on_screen(self).size()
        self.setMinimumSize(theme.SMALLEST.boundedTo(room))
        if not self.restoreGeometry(game.settings.geometry):
            self.resize(USUAL.boundedTo(room))
        self._build()
        game.changed.connect(self._follow)
        game.model.dealing.connect(self.show_table)
        game.asked.connect(self.show_table)  # the question comes up on the table
        game.saving_changed.connect(self._show_saving)
        game.warned.connect(self.warn)

    @cached_property
    def files(self) -> "DealFiles":
        from .dialogs.deal_files import DealFiles

        return DealFiles(self, self.game)

    def warn(self, message: Message) -> None:
        tell(self, say(message))

    def come_forward(self, file: str = "") -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if file:
            self.files.open(Path(file))

    def _build(self) -> None:
        """Make all that holds text or cards afresh. The deal lives in the models, and stays."""
        game, learning = self.game, self.learn is not None
        lesson = self.learn.lesson if self.learn else None
        self.show_table()
        game.stop_consulting()  # its answer would go to the old page
        if old := self.takeCentralWidget():
            shiboken6.delete(old)  # at once, or it could follow a move after its menus have gone
        theme.apply_palette(game.settings.high_contrast or theme.system_wants_contrast())
        self._sheet = ""
        self.language = use_language(game.settings.language)
        bar = QMenuBar(self)
        self.commands = build_menus(bar, game.settings, self._change_setting)
        self.setMenuBar(bar)
        handlers: dict[str, Callable[[], object]] = {
            "new": game.guard.new_deal,
            "match": self.choose_match,
            "resume": game.matches.resume,
            "scoreboard": self._show_scoreboard,
            "export": lambda: self.files.ask_to_export(),
            "import": lambda: self.files.ask_to_import(),
            "numbered": lambda: self.files.ask_for_number(),
            "copy_number": lambda: self.files.copy_number(),
            "open": lambda: self.files.ask_to_open(),
            "save": lambda: self.files.ask_to_save(),
            "history": self.show_history,
            "replay": lambda: self.show_replay(game.table.saved),
            "review": lambda: self.show_review(game.table.saved),
            "quit": self.close,
            "learn": self.show_learn,
            "help": self._show_help,
            "about": self._show_about,
        }
        for name, handler in handlers.items():
            self.commands[name].triggered.connect(lambda _=False, handler=handler: handler())
        self.play = PlayPage(game, self.commands)
        self.play.lessons_chosen.connect(lambda: self.show_learn().open_lesson(0))
        self.notice = label(style="notice")
        self._pages = QStackedLayout()
        whole = column(self.notice)
        self.learn_button = ActionButton(self.commands["learn"], "corner")
        self.learn_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it has a key, and a menu item
        if bar.isNativeMenuBar():  # which shows no widgets
            whole.addLayout(row(None, self.learn_button))
        else:
            bar.setCornerWidget(self.learn_button)
            self.learn_button.show()
        whole.addLayout(self._pages, 1)
        whole.setSpacing(0)
        self.setCentralWidget(holding(whole))
        self._pages.addWidget(self.play)
        self._rescale()
        self.play.controls.enable()
        self.play.take_focus()
        if not game.settings.introduced and not (game.table.view.over or game.table.view.standings):
            self.play.introduce()
        self._follow()
        self._show_saving()
        if lesson is not None:
            self.show_learn().open_lesson(lesson)
        elif learning:
            self.show_learn()

    def _change_setting(self, name: str, value: object, _checked: bool = False) -> None:
        setattr(self.game.settings, name, value)
        if name == "level":
            self.game.table.follow_level()
        elif name == "volume":
            self.game.sounded.emit(Sound.MELD)  # to hear it by
        elif name in ("language", "four_colour", "high_contrast"):
            # Not at once: the menu that sent this is about to be replaced.
            QTimer.singleShot(0, self, self._build)

    def _follow(self) -> None:
        saved, parts = self.game.table.saved, [tr("Indian Rummy")]
        in_match = isinstance(saved, SavedMatch)
        if self.learn:
            parts.append(tr("Learn"))
        elif in_match:
            parts += [tr("Match {number}", number=saved.number), *[tr("Practice")] * saved.practice]
        elif saved.number is not None:
            parts.append(tr("Deal {number}", number=saved.number))
        self.setWindowTitle(" · ".join(parts))
        about_deal = {
            "save": True,
            "copy_number": saved.number is not None,
            "replay": saved.deal.outcome is not None,
            "review": bool(saved.deal.outcome and moves_of_person(saved.deal)),
        }
        for name, offered in about_deal.items():  # in Learn, "this deal" would be a hidden one
            self.commands[name].setEnabled(offered and not self.learn)
        self.commands["scoreboard"].setVisible(in_match and not self.learn)
        elsewhere = not (in_match and saved.is_live)
        self.commands["resume"].setVisible(
            elsewhere and self.game.table.history.has_waiting_match()
        )

    def _show_saving(self) -> None:
        if problem := self.game.store.problem:
            self.notice.setText(tr("Deals are not being saved: {reason}.", reason=problem))
        self.notice.setVisible(problem is not None)

    def choose_match(self) -> None:
        from .dialogs.new_match import NewMatchDialog

        dialog = NewMatchDialog(self.game.settings, self)
        dialog.chosen.connect(self.game.matches.start)
        show_dialog(dialog)

    def _show_scoreboard(self) -> None:
        from .dialogs.scores import ScoresDialog

        if isinstance(saved := self.game.table.saved, SavedMatch):
            show_dialog(ScoresDialog(saved.match, self))

    def _show_help(self) -> None:
        from .dialogs.help import HelpDialog

        show_dialog(HelpDialog(self.language, self.game.settings.four_colour, self))

    def _show_about(self) -> None:
        from .dialogs.about import AboutDialog

        show_dialog(AboutDialog(self))

    def show_history(self) -> "HistoryDialog | None":
        from .dialogs.history import HistoryDialog

        if self.learn:  # or a drill could outlive the history that it came from
            self.learn.show_home()
        try:
            dialog = HistoryDialog(self.game, self)
        except RummyError as error:
            self.warn(error.message)
            return None
        dialog.resumed.connect(self.game.table.resume)
        dialog.replayed.connect(self.show_replay)
        dialog.reviewed.connect(self.show_review)
        dialog.practised.connect(self._play_again)
        show_dialog(dialog)
        return dialog

    def show_replay(self, saved: Saved) -> None:
        from .dialogs.replay import ReplayDialog

        parent = QApplication.activeModalWidget() or self
        show_dialog(ReplayDialog(saved.deal, self.game.settings.four_colour, parent))

    def show_review(self, saved: Saved) -> None:
        from .pages.review_page import ReviewPage

        if not moves_of_person(saved.deal):
            self.warn(Message("You made no move in that deal."))
            return
        self.show_table()
        self.review = ReviewPage(saved, self.game.settings)
        self.review.closed.connect(self.show_table)
        self.review.retried.connect(self.game.table.resume)
        self._cover_table(self.review)

    def show_learn(self) -> "LearnPage":
        from .learn.learn_page import LearnPage

        if not self.learn:
            self.show_table()
            self.game.stop_consulting()
            self.game.computer.cancel()  # the deal waits
            self.learn = LearnPage(self.game, self.commands)
            self.learn.closed.connect(self.show_table)
            self._cover_table(self.learn)
            self._follow()
        self.learn.show_home()
        return self.learn

    def show_table(self) -> None:
        if page := self.review or self.learn:
            was_waiting, self.review, self.learn = page is self.learn, None, None
            page.stop()
            self._pages.removeWidget(page)
            page.deleteLater()
            self.play.controls.enable()
            self.play.take_focus()
            if was_waiting:
                self._follow()
                self.game.play_on()

    def _cover_table(self, page: QWidget) -> None:
        self.play.controls.disable()
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        self._rescale()

    def _play_again(self, saved: Saved) -> None:
        self.game.table.resume(saved.at(next(saved.deal.positions())).as_practice())

    def _rescale(self) -> None:
        scale = theme.text_scale(self.size())
        if (sheet := theme.style_sheet(scale)) != self._sheet:
            self._sheet = sheet
            self.setStyleSheet(sheet)
        for page in (self.play, self.review):
            if page:
                page.panel.setFixedWidth(round(theme.PANEL_WIDTH * scale))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ApplicationFontChange:
            self._rescale()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if file := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.come_forward(file)

    def quit_now(self) -> None:
        """Without a question, as when the system is shutting down."""
        self._leaving = True
        for dialog in self.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        store = self.game.store
        if store.has_unsaved_moves:
            store.flush()
        if store.has_unsaved_moves and not self._leaving:
            event.ignore()
            ask(
                self,
                tr("Your latest moves are not saved: {reason}.", reason=store.problem),
                (tr("Quit anyway"), self.quit_now),
                (tr("Save as…"), self.files.ask_to_save),
                (tr("Cancel"), None),
            )
            return
        self.show_table()
        self.game.settings.geometry = self.saveGeometry()
        self.game.close()


def _dropped_file(data: QMimeData) -> str:
    return next((url.toLocalFile() for url in data.urls() if url.isLocalFile()), "")
