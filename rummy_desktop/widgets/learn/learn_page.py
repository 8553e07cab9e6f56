"""Learn: its front page, and whichever page its model has open over that."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from ...models.game import Game
from ...models.learn import Learn, Page
from ...models.overrides import qt_override
from ...models.worker import delete_later
from .home import Home

# The other pages are imported when they are opened, so that the front page appears sooner.
if TYPE_CHECKING:
    from .hand_form import HandForm
    from .table_page import TablePage


class LearnPage(QWidget):
    closed = Signal()

    def __init__(self, game: Game, learn: Learn, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._game, self.model, self._actions = game, learn, actions
        self.home = Home(game, learn)
        self.form: HandForm | None = None
        self.exercise: TablePage | None = None
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.home)
        self.home.closed.connect(self.closed)
        learn.turned.connect(self.follow)

    def follow(self) -> None:
        """Show the page that the model is on, with the keyboard where it is needed."""
        if old := self.form or self.exercise:
            self.form = self.exercise = None
            self._pages.removeWidget(old)
            delete_later(old)
        page = self._page()
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.start()

    def _page(self) -> "Home | HandForm | TablePage":
        game, learn = self._game, self.model
        if learn.page is Page.HOME:
            return self.home
        if learn.page is Page.FORM:
            from .hand_form import HandForm

            self.form = HandForm(learn, game.settings.four_colour)
            return self.form
        if learn.lesson:
            from .lesson_page import LessonPage

            self.exercise = LessonPage(game, learn, self._actions, learn.lesson)
        elif learn.drills:
            from .drill_page import DrillPage

            self.exercise = DrillPage(game, learn, self._actions, learn.drills)
        else:
            from .hand_page import HandPage

            self.exercise = HandPage(game, learn)
        return self.exercise

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self.model.page is Page.HOME:
            self.closed.emit()
        else:
            self.model.show_home()
