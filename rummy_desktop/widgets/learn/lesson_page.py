"""A lesson: the table, and beside it what to do."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction

from ...coach.lessons import LESSON_LEVEL, LESSONS
from ...engine.message import Message
from ...models.game import Game
from ...models.language import say, tr
from ...models.sound import Sound
from ...models.words import level_name
from ...play.learn.lesson_exercise import LessonExercise
from ..style.parts import announce, column, holding, keep_at_end, label, restyle, scrolling
from .exercise_page import ExercisePage


class LessonPage(ExercisePage):
    finished = Signal(int)  # the next lesson's index

    def __init__(self, game: Game, actions: dict[str, QAction], index: int) -> None:
        self.lesson = LessonExercise(LESSONS[index], self)
        super().__init__(game, actions, self.lesson)
        self.index = index
        self.table.computer.level = level_name(LESSON_LEVEL)
        self._count = label(style="muted")
        self.task, self.reply = label(style="teaching"), label()
        self._reply_card = holding(column(self.reply), "card")
        words = scrolling(column(holding(column(self.task), "card"), self._reply_card, None))
        keep_at_end(words)
        self._fill_panel(label(say(LESSONS[index].title), "subtitle"), self._count, words)

    def start(self) -> None:
        self._go_on()

    def refuse(self, reason: Message) -> None:
        """A nudge stays in the panel, to be read at leisure."""
        if reason is self.lesson.step.nudge:
            self._game.sounded.emit(Sound.REFUSAL)
            self.model.selection.clear()
            self._say(tr("Not quite. {why}", why=reason), "nudge")
        else:
            super().refuse(reason)

    def show_answer(self) -> None:
        self._game.sounded.emit(Sound.MELD)
        self._say(say(self.lesson.step.praise), "praise")
        if self.lesson.finished:
            self._game.store.progress.finish_lesson(self.lesson.lesson.name)
            self._game.table.history.report()
            self.next.setText(tr("Next lesson") if LESSONS[self.index + 1 :] else tr("Done"))
        self._follow(tr("Right!"))

    def _go_on(self) -> None:
        if self.lesson.finished:
            self.finished.emit(self.index + 1)
            return
        self._reply_card.hide()
        self.lesson.next_step()
        self._count.setText(
            tr(
                "Lesson {lesson} of {lessons} · step {step} of {steps}",
                lesson=self.index + 1,
                lessons=len(LESSONS),
                step=self.lesson.at + 1,
                steps=len(self.lesson.lesson.steps),
            )
        )
        self.task.setText(say(self.lesson.step.task))
        if self.lesson.waiting:  # or else the meld was there already
            grouping = tr("Click cards to select them, then press Group")
            question = self._question() if self.lesson.offers_drop else None
            self._follow(grouping if self.lesson.is_grouping else question)
            announce(self, self.task.text())

    def _say(self, text: str, style: str) -> None:
        self.reply.setText(text)
        restyle(self.reply, style)
        self._reply_card.show()
        announce(self, text)
