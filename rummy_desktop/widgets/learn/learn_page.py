"""Learn: its front page, and whichever exercise is open over it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from ...coach.lessons import LESSONS
from ...coach.themes import Theme
from ...engine.view import View
from ...models.game import Game
from .drill_page import DrillPage
from .hand_form import HandForm
from .hand_page import HandPage
from .home import Home
from .lesson_page import LessonPage
from .table_page import TablePage


class LearnPage(QWidget):
    closed = Signal()

    def __init__(self, game: Game, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._game, self._actions = game, actions
        self.home, self.form = Home(game), HandForm(game.settings.four_colour)
        self.exercise: TablePage | None = None
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.home)
        self._pages.addWidget(self.form)
        self.home.closed.connect(self.closed)
        self.home.lesson_chosen.connect(self.open_lesson)
        self.home.drills_chosen.connect(self.open_drills)
        self.home.set_up_chosen.connect(self.open_form)
        game.changed.connect(self._follow_history)
        self.form.closed.connect(self.show_home)
        self.form.filled.connect(self._open_hand)

    @property
    def lesson(self) -> int | None:
        """The index of the one that is open."""
        return self.exercise.index if isinstance(self.exercise, LessonPage) else None

    def show_home(self) -> None:
        self._leave()
        self._pages.setCurrentWidget(self.home)
        self.home.present()

    def open_lesson(self, index: int) -> None:
        if index == len(LESSONS):
            self.show_home()
            return
        page = LessonPage(self._game, self._actions, index)
        page.finished.connect(self.open_lesson)
        self._open(page)

    def open_drills(self, theme: Theme | None) -> None:
        if self.home.drills:
            self._open(DrillPage(self._game, self._actions, self.home.drills, theme))

    def open_form(self) -> None:
        self._leave()
        self._pages.setCurrentWidget(self.form)
        self.form.hand.setFocus()

    def stop(self) -> None:
        self._leave()
        self.home.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self._pages.currentWidget() is self.home:
            self.closed.emit()
        else:
            self.show_home()

    def _leave(self) -> None:
        self.home.pause()
        if page := self.exercise:
            self.exercise = None
            page.stop()
            self._pages.removeWidget(page)
            page.deleteLater()

    def _follow_history(self) -> None:
        """It may have been cleared, or added to from a file."""
        if self.home.isVisible():
            self.show_home()

    def _open_hand(self, view: View) -> None:
        page = HandPage(self._game.settings, view)
        page.changed.connect(self.open_form)
        self._open(page)

    def _open(self, page: TablePage) -> None:
        self._leave()
        self.exercise = page
        page.closed.connect(self.show_home)
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.start()
