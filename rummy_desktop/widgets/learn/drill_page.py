"""Drills: a position, the player's answer, and then the coach's."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget

from ...models.game import Game
from ...models.language import say, tr
from ...models.learn import Learn
from ...play.learn.drill_exercise import DrillExercise
from ..panels.advice_card import AdviceCard
from ..panels.seen_panel import SeenPanel
from ..style.parts import announce, column, label, restyle, scrolling
from .exercise_page import ExercisePage


class DrillPage(ExercisePage):
    def __init__(
        self, game: Game, learn: Learn, actions: dict[str, QAction], drills: DrillExercise
    ) -> None:
        super().__init__(game, learn, actions, drills)
        self.exercise = drills
        self.source, self.verdict = label(style="muted"), label()
        self.advice, self._tabs = AdviceCard(self.model, game.workers), QTabWidget()
        self._tabs.addTab(SeenPanel(self.model, game.settings.four_colour), tr("Seen so far"))
        answer = column(self.verdict, self.advice, None)
        self._answer = scrolling(answer)
        answer.setContentsMargins(2, 8, 0, 0)
        self._tabs.addTab(self._answer, tr("Coach"))
        title = label(say(drills.theme.label) if drills.theme else tr("Drills"), "subtitle")
        self._fill_panel(title, self.source, self._tabs)

    def _follow(self) -> None:
        super()._follow()
        verdict = self.exercise.verdict
        self.source.setText(" · ".join(map(say, self.exercise.notes)))
        self._tabs.setTabEnabled(1, verdict is not None)
        self._tabs.setCurrentIndex(1 if verdict else 0)
        self._answer.verticalScrollBar().setValue(0)
        if verdict:
            self.verdict.setText(say(verdict))
            restyle(self.verdict, "met" if self.exercise.results[-1] else "missed")
            announce(self, f"{self.table.caption}. {self.advice.sentence.text()}")
        elif self.exercise.waiting:
            announce(self, self.table.prompt)
