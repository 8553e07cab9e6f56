"""Learn in Qt's terms: which of its pages is open, and the exercise on its table."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ..coach.advice import Advice
from ..coach.lessons import LESSONS
from ..coach.themes import Difficulty, Theme
from ..engine.events import Event
from ..engine.message import Message
from ..engine.view import View
from ..play.layout import Held
from ..play.learn.exercise import Exercise
from ..play.learn.lesson_exercise import LessonExercise
from ..play.learn.own_hand import OwnHand
from .cues import sounds_of
from .game import Game
from .learn_home import LearnHome
from .sound import Sound
from .table import TableModel
from .worker import Worker

# Drills and hints bring the expert, which the front page does without.
if TYPE_CHECKING:
    from ..play.learn.drill_exercise import DrillExercise
    from ..play.learn.drills import Drill


class Page(Enum):
    HOME = auto()
    LESSON = auto()
    DRILLS = auto()
    FORM = auto()  # where a hand is set up
    HAND = auto()  # the coach's advice on it


class Learn(QObject):
    """It is its exercise's `ExerciseDisplay`."""

    turned = Signal()  # to another page, or another lesson
    progressed = Signal()  # in the exercise
    compared = Signal(object)  # one of today's deals, to be set against the expert
    noted = Signal(object)  # a passing Message

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._worker = game, Worker(game.workers, self)
        self.home, self.page, self.own_hand = LearnHome(game, self), Page.HOME, OwnHand()
        self.lesson: LessonExercise | None = None
        self.drills: DrillExercise | None = None
        self.table = TableModel(game.table.view, self)  # each page that has a table gets a new one
        self.home.loaded.connect(self._follow_store)
        self.home.changed.connect(self._leave_unread_drills)

    def show_home(self) -> None:
        self._leave(Page.HOME)
        self.turned.emit()

    def open_form(self) -> None:
        self._leave(Page.FORM)
        self.turned.emit()

    def open_lesson(self, index: int) -> None:
        self._leave(Page.LESSON)
        self.lesson = LessonExercise(index, self)
        self.lesson.go_on()
        self.turned.emit()

    def open_drills(self, theme: Theme | None) -> None:
        from ..play.learn.drill_exercise import DrillExercise

        self._leave(Page.DRILLS)
        self.drills = DrillExercise(theme, self, Difficulty(self._game.settings.drill_grade))
        self.show_deal()
        self._follow_store()
        self.turned.emit()

    def open_hand(self, view: View) -> None:
        level = self._game.settings.level
        self._leave(Page.HAND)
        self.table.show_arranged(view, levels=(level,))
        self._worker.submit(partial(_hint, view, level), self.table.advise, self.open_form)
        self.turned.emit()

    def play_daily(self, place: int) -> None:
        self._game.table.resume(self.home.daily[place - 1])

    def go_on(self) -> None:
        """Go to the next step, lesson or drill."""
        if not (self.lesson and self.lesson.finished):
            self._exercise.go_on()
        elif self.lesson.index + 1 < len(LESSONS):
            self.open_lesson(self.lesson.index + 1)
        else:
            self.show_home()

    # As the exercise's display

    def show_deal(self) -> None:
        exercise = self._exercise
        self.table.show(exercise.view, exercise.layout, exercise.hand.drawn, exercise.levels)

    def show_move(self, events: Sequence[Event], thrown: Held | None) -> None:
        exercise = self._exercise
        self.table.advance(exercise.view, exercise.layout, exercise.hand.drawn, events, thrown)
        for sound in sounds_of(events, None):
            self._game.sounded.emit(sound)

    def show_layout(self) -> None:
        self.table.rearrange(self._exercise.layout)

    def show_verdict(self, right: bool) -> None:
        self.table.selection.clear()
        self._game.sounded.emit(Sound.MELD if right else Sound.REFUSAL)
        if self.lesson and self.lesson.finished:
            self.home.finish_lesson(self.lesson.lesson.name)
        elif self.drills:
            self._game.settings.drill_grade = self.drills.difficulty.value
            self.home.follow_drills()
            self._find_drill()

    def show_progress(self) -> None:
        if self.table.advice is not self._exercise.advice:
            self.table.advise(self._exercise.advice)
        self.progressed.emit()

    def note(self, message: Message) -> None:
        self.noted.emit(message)

    def refuse(self, reason: Message) -> None:
        self._game.sounded.emit(Sound.REFUSAL)
        self.noted.emit(reason)

    @property
    def _exercise(self) -> Exercise:
        exercise = self.lesson or self.drills
        assert exercise is not None
        return exercise

    def _leave(self, page: Page) -> None:
        """The next page gets a table of its own, so that the last one's widgets see none of it."""
        self._worker.cancel()
        self.table.deleteLater()
        self.page, self.lesson, self.drills = page, None, None
        self.table = TableModel(self.table.view, self)

    def _follow_store(self) -> None:
        if self.drills and self.home.study:
            self.drills.follow(self.home.study.schedule)
            self._find_drill()

    def _leave_unread_drills(self) -> None:
        if self.drills and self.home.problem:
            self.show_home()

    def _find_drill(self) -> None:
        if self.drills and self.drills.needs_drill:
            self._worker.submit_steps(
                self.drills.search(), self._take_drill, self._pass_over, self._skip_drill
            )

    def _take_drill(self, steps: "Sequence[Drill | None]") -> None:
        assert self.drills is not None
        self.drills.take(steps[-1])
        self._find_drill()

    def _pass_over(self) -> None:
        """A fault in one stored drill must not stand in the way of the rest."""
        if self.drills and self.drills.pass_over():
            self._find_drill()
        else:
            self.show_home()

    def _skip_drill(self, reason: Message) -> None:
        self._game.warn(reason)
        assert self.drills is not None
        self.drills.forget_damaged()
        self._find_drill()


def _hint(view: View, level: str) -> Advice:
    from ..coach.hints import hint, weigh

    return hint(view, weigh(view, level), level)
