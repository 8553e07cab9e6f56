"""The main window: its menus and its pages."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenuBar, QStackedLayout

from ..engine.message import Message
from ..languages import LANGUAGES
from ..models.game import Game
from ..models.language import language_meant, say, tr, use_language
from ..models.overrides import qt_override
from ..models.pages import Pages
from ..models.sound import Sound
from ..models.words import window_title
from ..models.worker import delete_later
from ..play.commands import about_deal, elsewhere
from .dialogs.opener import DialogOpener
from .menus import build_menus
from .pages.play_page import PlayPage
from .style import theme
from .style.parts import (
    ask,
    column,
    holding,
    label,
    room_on_screen,
    row,
    tell,
)
from .top_bar import TopBar

# The other pages are imported when they are opened, so that the table appears sooner.
if TYPE_CHECKING:
    from .dialogs.deal_files import DealFiles
    from .learn.learn_page import LearnPage
    from .pages.review_page import ReviewPage

USUAL = QSize(1280, 800)
NO_FONT = (  # only ever shown in English
    "This computer has no font for {language}. Install one and start again, or choose English"
    " under Settings → Language."
)


class MainWindow(QMainWindow):
    closing = Signal()  # for good: whatever brings input from outside must stop

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.pages = game, Pages(game, self)
        self.dialogs = DialogOpener(self, game, self.pages)
        self.review: ReviewPage | None = None
        self.learn: LearnPage | None = None
        self.commands: dict[str, QAction] = {}
        self._leaving = self._closed = False
        self.setAcceptDrops(True)
        # A screen that is smaller still gets all of the window that it can hold.
        room = room_on_screen(self).size()
        self.setMinimumSize(theme.SMALLEST.boundedTo(room))
        if not self.restoreGeometry(game.settings.geometry):
            self.resize(USUAL.boundedTo(room))
        self._build()
        game.changed.connect(self._follow)
        self.pages.turned.connect(self._turn)
        game.saving_changed.connect(self._show_notice)
        game.warned.connect(self.warn)
        theme.when_contrast_changes(self._build_soon)

    @cached_property
    def files(self) -> "DealFiles":
        from .dialogs.deal_files import DealFiles

        return DealFiles(self, self.game)

    def warn(self, message: Message) -> None:
        tell(self, say(message))

    def come_forward(self, file: str = "") -> None:
        if self._closed:
            return
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if file:
            self.files.open(Path(file))

    def _build(self) -> None:
        """Make all that holds text or cards afresh. All else lives in the models, and stays."""
        if self._closed:
            return
        game, pages, self.review, self.learn = self.game, self.pages, None, None
        if old := self.takeCentralWidget():
            shiboken6.delete(old)  # at once, or it could follow a move after its menus have gone
        theme.apply_palette(game.settings.high_contrast or theme.system_wants_contrast())
        self._sheet = ""
        self._apply_sheet()  # first, or every widget would be styled twice
        self.language = use_language(game.settings.language)
        bar = QMenuBar(self)
        self.commands = build_menus(bar, game.settings, self._change_setting)
        self.setMenuBar(bar)
        handlers: dict[str, Callable[[], object]] = {
            "new": game.guard.new_deal,
            "match": self.dialogs.choose_match,
            "resume": game.matches.resume,
            "scoreboard": lambda: self.dialogs.show_scores(game.table.saved),
            "last_deal": self.dialogs.show_last_deal,
            "export": lambda: self.files.ask_to_export(),
            "import": lambda: self.files.ask_to_import(),
            "numbered": lambda: self.files.ask_for_number(),
            "copy_number": lambda: self.files.copy_number(),
            "open": lambda: self.files.ask_to_open(),
            "save": lambda: self.files.ask_to_save(),
            "history": self.dialogs.show_history,
            "replay": lambda: self.dialogs.show_replay(game.table.saved),
            "review": pages.review_table,
            "quit": self.close,
            "learn": pages.show_learn,
            "help": lambda: self.dialogs.show_help(self.language),
            "about": self.dialogs.show_about,
        }
        for name, handler in handlers.items():
            self.commands[name].triggered.connect(lambda _=False, handler=handler: handler())
        self.play = PlayPage(game, self.commands)
        self.play.lessons_chosen.connect(lambda: pages.show_learn().open_lesson(0))
        self.play.language_chosen.connect(self._introduce_in)
        self.notice = label(style="notice")
        self._pages = QStackedLayout()
        whole = column(self.notice)
        self.top_bar = TopBar(game, self.commands)
        if bar.isNativeMenuBar():  # which shows no widgets
            whole.addLayout(row(None, self.top_bar))
        else:
            bar.setCornerWidget(self.top_bar)
            self.top_bar.show()
        whole.addLayout(self._pages, 1)
        whole.setSpacing(0)
        self.setCentralWidget(central := holding(whole))
        self._pages.addWidget(self.play)
        self._rescale()
        if self.isVisible():
            central.show()  # now, since only the page on show takes commands
        self._turn()
        view, covered = game.table.view, pages.learn or pages.review
        if not (game.settings.introduced or view.over or view.standings or covered):
            self.play.introduce()
        self._show_notice()

    def _build_soon(self) -> None:
        """It cannot be at once, since the menu that asks for it is about to be replaced."""
        QTimer.singleShot(0, self, self._build)

    def _turn(self) -> None:
        """Show the page that `pages` is on."""
        if old := self.review or self.learn:
            self.review = self.learn = None
            old.hide()  # first, so that it gives up the commands before the table takes them
            self._pages.removeWidget(old)
            delete_later(old)
        if page := self._covering_page():
            page.closed.connect(self.pages.leave_page)
            self._pages.setCurrentIndex(self._pages.addWidget(page))
            self._rescale()
            page.follow()
        else:
            self.play.take_focus()
        self._follow()

    def _covering_page(self) -> "LearnPage | ReviewPage | None":
        if learn := self.pages.learn:
            from .learn.learn_page import LearnPage

            self.learn = LearnPage(self.game, learn, self.commands)
        elif review := self.pages.review:
            from .pages.review_page import ReviewPage

            self.review = ReviewPage(self.game, review)
        return self.learn or self.review

    def _change_setting(self, name: str, value: object, _checked: bool = False) -> None:
        setattr(self.game.settings, name, value)
        if name == "level":
            self.game.table.follow_level()
        elif name == "tutor" and value:
            self.game.note(
                Message("With the tutor on, a deal counts as coached, and is not rated.")
            )
        elif name == "volume":
            self.game.sounded.emit(Sound.MELD)  # to hear it by
        elif name in ("language", "four_colour", "high_contrast"):
            self._build_soon()

    def _introduce_in(self, language: str) -> None:
        self.game.settings.introduced = False  # so that the rebuilt table shows it again
        self._change_setting("language", language)

    def _follow(self) -> None:
        table, learning = self.game.table, self.pages.learn is not None
        self.setWindowTitle(window_title(None if learning else table.saved))
        for name in ("scoreboard", "last_deal"):
            self.commands[name].setVisible(table.saved.match is not None and not learning)
        for name, offered in about_deal(table, hidden=learning).items():
            self.commands[name].setEnabled(offered)
        self.commands["new"].setText(tr("Play Classic") if table.saved.match else tr("New deal"))
        waiting, table_shows = elsewhere(table), not (learning or self.pages.review)
        self.commands["resume"].setVisible(waiting.match is not None)
        self.commands["panel"].setEnabled(
            table_shows and not (table.saved.match and table.view.over)
        )
        self.top_bar.follow(waiting, table_shows)

    def _show_notice(self) -> None:
        lines = []
        if problem := self.game.store.problem:
            lines.append(tr("Deals are not being saved: {reason}.", reason=problem))
        if (meant := language_meant(self.game.settings.language)) != self.language:
            lines.append(NO_FONT.format(language=LANGUAGES[meant].english))
        self.notice.setText("\n".join(lines))
        self.notice.setVisible(bool(lines))

    def _apply_sheet(self) -> None:
        if (sheet := theme.style_sheet(theme.text_scale(self.size()))) != self._sheet:
            self._sheet = sheet
            self.setStyleSheet(sheet)

    def _rescale(self) -> None:
        self._apply_sheet()
        scale = theme.text_scale(self.size())
        for page in (self.play, self.review):
            if page:
                page.panel.setFixedWidth(round(theme.PANEL_WIDTH * scale))

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ApplicationFontChange:
            self._rescale()
        return super().event(event)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    @qt_override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    @qt_override
    def dropEvent(self, event: QDropEvent) -> None:
        if file := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.come_forward(file)

    def quit_now(self) -> None:
        """Close without a question, as when the system is shutting down."""
        self._leaving = True
        self.dialogs.reject_all()
        self.close()

    @qt_override
    def closeEvent(self, event: QCloseEvent) -> None:
        store = self.game.store
        if self._closed:
            return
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
        self._shut_down()

    def _shut_down(self) -> None:
        """Closing is one sequence: take no more input, stop the workers, and close the store."""
        self._closed = True
        self.game.settings.geometry = self.saveGeometry()
        self.closing.emit()
        self.dialogs.reject_all()
        self.pages.show_table()
        self.setEnabled(False)
        self.hide()  # the last backup may take a moment
        for action in self.commands.values():
            action.setEnabled(False)
        self.game.close()


def _dropped_file(data: QMimeData) -> str:
    return next((url.toLocalFile() for url in data.urls() if url.isLocalFile()), "")
