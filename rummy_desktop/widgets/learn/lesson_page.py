"""A lesson: the table, and beside it what to do."""

from PySide6.QtGui import QAction

from ...coach.lessons import LESSONS
from ...models.game import Game
from ...models.language import say, tr
from ...models.learn import Learn
from ...play.learn.lesson_exercise import LessonExercise
from ..style.parts import announce, column, holding, keep_at_end, label, restyle, scrolling
from .exercise_page import ExercisePage


class LessonPage(ExercisePage):
    def __init__(
        self, game: Game, learn: Learn, actions: dict[str, QAction], lesson: LessonExercise
    ) -> None:
        super().__init__(game, learn, actions, lesson)
        self.lesson = lesson
        self._count = label(style="muted")
        self.task, self.reply = label(style="teaching"), label()
        self._reply_card = holding(column(self.reply), "card")
        words = scrolling(column(holding(column(self.task), "card"), self._reply_card, None))
        keep_at_end(words)
        self._fill_panel(label(say(lesson.lesson.title), "subtitle"), self._count, words)

    def _follow(self) -> None:
        super()._follow()
        lesson = self.lesson
        self._count.setText(
            tr(
                "Lesson {lesson} of {lessons} · step {step} of {steps}",
                lesson=lesson.index + 1,
                lessons=len(LESSONS),
                step=lesson.at + 1,
                steps=len(lesson.lesson.steps),
            )
        )
        self.task.setText(say(lesson.step.task))
        self.reply.setText(say(lesson.reply) if lesson.reply else "")
        restyle(self.reply, "nudge" if lesson.waiting else "praise")
        self._reply_card.setVisible(lesson.reply is not None)
        if lesson.finished:
            self.next.setText(tr("Next lesson") if LESSONS[lesson.index + 1 :] else tr("Done"))
        announce(self, self.reply.text() or self.task.text())
