"""The front page of Learn."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ...coach.lessons import LESSONS
from ...coach.themes import Theme
from ...models.game import Game
from ...models.language import say, tr
from ...models.learn import Learn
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

    def __init__(self, game: Game, learn: Learn) -> None:
        super().__init__()
        self._four_colour, self.model = game.settings.four_colour, learn.home
        self.lessons = [
            self._tile(lesson.cover, at, partial(learn.open_lesson, at))
            for at, lesson in enumerate(LESSONS)
        ]
        self.mistakes, *themed = (
            self._tile(_COVERS[theme], at, partial(learn.open_drills, theme))
            for at, theme in enumerate((None, *Theme))
        )
        self.mistakes.set_kind("next")
        self.themes = dict(zip(Theme, themed, strict=True))
        self.rating, self.daily = RatingCard(), DailyCard(game, learn)
        for lesson in self.lessons:  # there are more of them than of drills
            lesson.beside = {Qt.Key.Key_Right: themed[-1]}
        for lesson, drill in zip(self.lessons, (self.mistakes, *themed), strict=False):
            lesson.beside = {Qt.Key.Key_Right: drill}
            drill.beside = {Qt.Key.Key_Left: lesson, Qt.Key.Key_Right: self.daily.buttons[0]}
        self.rating.theme_chosen.connect(learn.open_drills)
        self.status = label(style="muted")
        self.set_up = button(tr("Set up a hand"), learn.open_form)
        self.back = button(tr("Back to the game"), self.closed.emit)
        lessons = _card(tr("Lessons"), self.lessons)
        drills = _card(tr("Drills"), [self.mistakes, *self.themes.values()])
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
        self._follow()  # before the scroll area styles it, which would then be done twice
        layout = column(top, scrolling(grid))
        layout.setContentsMargins(10, 4, 10, 4)
        self.setLayout(layout)
        self.model.changed.connect(self._follow)

    def start(self) -> None:
        left = self._lessons_left()
        (self.lessons[left[0]] if left else self.mistakes).setFocus()

    def _tile(self, cards: str, place: int, chosen: Callable[[], object]) -> Tile:
        tile = Tile(cards, self._four_colour, place)
        tile.clicked.connect(lambda: chosen())
        return tile

    def _lessons_left(self) -> list[int]:
        return [at for at, one in enumerate(LESSONS) if one.name not in self.model.lessons_done]

    def _follow(self) -> None:
        model, left, due = self.model, self._lessons_left(), self.model.due()
        for at, (lesson, one) in enumerate(zip(LESSONS, self.lessons, strict=True)):
            one.setText(f"{at + 1 if at in left else '✓'}  {say(lesson.title)}")
            one.set_kind("next" if left[:1] == [at] else "line")
        self.mistakes.setText(
            tr("Your mistakes: {count}", count=due.total()) if due else tr("A mix of all")
        )
        for theme, one in self.themes.items():
            one.setText(f"{say(theme.label)}  ({due[theme]})" if due[theme] else say(theme.label))
        self.status.setText(say(model.status) if model.status else "")
        self.rating.present(model.study)
        self.daily.follow()
        for part in (self.rating, self.daily, self.mistakes, *self.themes.values()):
            part.setEnabled(model.problem is None)


def _card(title: str, lines: list[Tile]) -> QFrame:
    layout = column(label(title, "heading"))
    for line in lines:
        layout.addWidget(line, 1)
    layout.setSpacing(0)  # so that all ten lessons fit a low screen with a large font
    return holding(layout, "card")
