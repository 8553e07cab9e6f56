"""The front page of Learn."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ...coach.lessons import LESSONS
from ...coach.themes import Theme
from ...engine.message import RummyError
from ...models.game import Game
from ...models.language import say, tr
from ...models.worker import Worker
from ...play.learn.drills import Drills
from ...play.learn.study import Finding, Study, findings
from ...storage.store import passed_over
from ..style.parts import button, column, holding, label, row, scrolling
from .daily_card import DailyCard
from .rating_card import RatingCard
from .tile import Tile

_COVERS = {
    None: "AS QH 7C",
    Theme.PURE_SEQUENCE: "7D 8D 9D",
    Theme.WILDS: "JK JK",
    Theme.MELDS: "9S 9H 9C",
    Theme.HIGH_CARDS: "QS KH",
    Theme.OPEN_PILE: "2C 8H",
    Theme.DANGER: "8C 10C",
    Theme.DROPPING: "KC QD",
}


class Home(QWidget):
    closed = Signal()
    lesson_chosen = Signal(int)
    drills_chosen = Signal(object)  # a Theme, or None for all
    set_up_chosen = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self.worker = game, Worker(self)
        self.drills: Drills | None = None  # None while the store cannot be read
        self.lessons = [
            self._tile(lesson.cover, partial(self.lesson_chosen.emit, at))
            for at, lesson in enumerate(LESSONS)
        ]
        self.mistakes, *themed = (
            self._tile(_COVERS[theme], partial(self.drills_chosen.emit, theme))
            for theme in (None, *Theme)
        )
        self.mistakes.set_kind("next")
        self.themes = dict(zip(Theme, themed, strict=True))
        self.rating, self.daily = RatingCard(), DailyCard(game)
        for lesson, drill in zip(self.lessons, (self.mistakes, *themed), strict=False):
            lesson.beside = {Qt.Key.Key_Right: drill}
            drill.beside = {Qt.Key.Key_Left: lesson, Qt.Key.Key_Right: self.daily.buttons[0]}
        self.rating.theme_chosen.connect(self.drills_chosen)
        self.status = label(style="muted")
        self.set_up = button(tr("Set up a hand"), self.set_up_chosen.emit)
        self.back = button(tr("Back to the game"), self.closed.emit)
        lessons = _card(tr("Lessons"), tr("From the very start, on the table."), self.lessons)
        drills = _card(
            tr("Drills"),
            tr("Misses come back later."),
            [self.mistakes, *self.themes.values()],
        )
        grid = QGridLayout()
        for at, card in enumerate((lessons, drills)):
            grid.addWidget(card, 0, at, 2, 1)
        for at, card in enumerate((self.rating, self.daily)):
            grid.addWidget(card, at, 2)
            grid.setRowStretch(at, 1)
        for at, share in enumerate((8, 7, 11)):
            grid.setColumnStretch(at, share)
        top = row(label(tr("Learn"), "subtitle"), self.status, self.set_up, self.back)
        top.setStretch(1, 1)
        top.setSpacing(10)
        layout = column(top, scrolling(grid))
        layout.setContentsMargins(10, 4, 10, 8)
        self.setLayout(layout)

    def present(self) -> None:
        history = self._game.table.history
        self._show_lessons(set())
        self._show_due()
        try:
            self._show_lessons(history.read(history.store.progress.lessons_done))
            self.drills = Drills(history)
            self.daily.present()
            self._go_through(Study(history, self.drills))
        except RummyError as error:
            self.status.setText(say(error.message))
        for part in (self.rating, self.daily, self.mistakes, *self.themes.values()):
            part.setEnabled(self.drills is not None)

    def pause(self) -> None:
        self.worker.cancel()
        self.daily.worker.cancel()

    def stop(self) -> None:
        self.worker.stop()
        self.daily.worker.stop()

    def _tile(self, cards: str, chosen: Callable[[], object]) -> Tile:
        tile = Tile(cards, self._game.settings.four_colour)
        tile.clicked.connect(lambda: chosen())
        return tile

    def _show_lessons(self, done: set[str]) -> None:
        left = [at for at, lesson in enumerate(LESSONS) if lesson.name not in done]
        for at, (lesson, one) in enumerate(zip(LESSONS, self.lessons, strict=True)):
            one.setText(f"{at + 1 if at in left else '✓'}  {say(lesson.title)}")
            one.set_kind("next" if left[:1] == [at] else "line")
        (self.lessons[left[0]] if left else self.mistakes).setFocus()

    def _show_due(self) -> None:
        due = Counter(row.theme for row in self.drills.due()) if self.drills else Counter[str]()
        self.mistakes.setText(
            tr("Your mistakes: {count}", count=due.total()) if due else tr("A mix of all")
        )
        for theme, one in self.themes.items():
            one.setText(say(theme.label) + f"  ({due[theme]})" * bool(due[theme]))

    def _go_through(self, study: Study) -> None:
        self.rating.present(study)
        self._show_due()
        if not study.left:
            self.status.setText(say(passed_over(study.damaged)) if study.damaged else "")
            return
        self.status.setText(tr("Reviewing your deals. Left: {count}", count=study.left))
        self.worker.submit_steps(findings(study.next_row()), partial(self._keep, study))

    def _keep(self, study: Study, found: list[Finding | None]) -> None:
        study.keep(found)
        try:
            self._go_through(study)
        except RummyError as error:
            self.status.setText(say(error.message))


def _card(title: str, about: str, lines: list[Tile]) -> QFrame:
    layout = column(label(title, "heading"), label(about, "muted"))
    layout.addSpacing(4)
    for line in lines:
        layout.addWidget(line, 1)
    layout.setSpacing(2)
    return holding(layout, "card")
