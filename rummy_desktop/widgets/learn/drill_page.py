"""Drills: a position, the player's answer, and then the coach's."""

from functools import partial
from random import Random

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget

from ...coach.choices import Choice, loss, move_name
from ...coach.drills import FRESH_LEVEL
from ...coach.themes import Theme
from ...engine.message import Message, RummyError
from ...engine.seats import Seat
from ...models.game import Game
from ...models.language import say, tr
from ...models.sound import Sound
from ...models.words import level_name
from ...models.worker import Worker
from ...play.learn.drill_exercise import DrillExercise
from ...play.learn.drills import Drill, Drills, fresh, reopened
from ...storage.rows import DrillRow
from ...storage.saved_match import SavedMatch
from ..panels.advice import Advice
from ..panels.seen_panel import SeenPanel
from ..style.parts import announce, column, label, restyle, scrolling
from .exercise_page import ExercisePage


class DrillPage(ExercisePage):
    """Those that are due come first, and then fresh ones. With no `theme`, of every theme."""

    def __init__(
        self, game: Game, actions: dict[str, QAction], drills: Drills, theme: Theme | None
    ) -> None:
        self.exercise = DrillExercise(drills, self)
        super().__init__(game, actions, self.exercise)
        self._drills, self._theme, self._rng = drills, theme, Random()
        self._finder, self._coach = Worker(self), Worker(self)
        self._found: Drill | None = None
        self._wanted = False  # the next drill is to be shown as soon as it is found
        self.table.computer.level = level_name(FRESH_LEVEL)
        self.source, self.verdict = label(style="muted"), label()
        self.advice, self._tabs = Advice(self._coach), QTabWidget()
        self._tabs.addTab(SeenPanel(self.model, game.settings.four_colour), tr("Seen so far"))
        answer = column(self.verdict, self.advice, None)
        self._answer = scrolling(answer)
        answer.setContentsMargins(2, 8, 0, 0)
        self._tabs.addTab(self._answer, tr("Coach"))
        title = label(say(theme.label) if theme else tr("Drills"), "subtitle")
        self._fill_panel(title, self.source, self._tabs)

    def start(self) -> None:
        self._find()
        self._go_on()

    def stop(self) -> None:
        super().stop()
        self._finder.stop()
        self._coach.stop()

    def show_answer(self) -> None:
        drill, move, results = self.exercise.drill, self.exercise.answer, self.exercise.results
        puzzle, right = drill.puzzle, results[-1]
        view, best = puzzle.view, puzzle.best
        rival = puzzle.tempting if right else move
        why, lost = puzzle.why_not(rival), loss(puzzle.choices, rival)
        equals = [one for one in puzzle.right if one != best.move]
        self.model.selection.clear()
        self.model.advise(best.move, move, equals, why.cards)
        facts = {"move": move_name(rival, view), "points": round(lost)}
        self.verdict.setText(
            tr("Well done. The trap was “{move}”, which gives up about {points} points.", **facts)
            if right
            else tr("“{move}” gives up about {points} points.", **facts)
        )
        restyle(self.verdict, "met" if right else "missed")
        names = tuple(one.card or move_name(one, view) for one in equals)
        self.advice.summarise(
            tr("Best: ") + say(move_name(best.move, view)),
            say(why.sentence),
            tr("Also right: {moves}", moves=names) if equals else "",
        )
        other = Choice(rival, puzzle.choices[0].points - lost)
        self.advice.detail(view, puzzle.level, [("", best), ("", other)], (best.move, rival))
        score = tr("{right} of {count} right", right=sum(results), count=len(results))
        self.source.setText(score if self._theme else f"{say(drill.theme.label)} · {score}")
        self._show_coach(True)
        self._game.sounded.emit(Sound.MELD if right else Sound.REFUSAL)
        praise = tr("Right!") if move in puzzle.right else tr("Close enough, but not the best")
        self._follow(praise if right else tr("Not this time. It will come back"))
        announce(self, f"{self.table.caption}. {self.advice.sentence.text()}")
        self._find()  # while the reason is being read

    def _go_on(self) -> None:
        self._coach.cancel()
        self._wanted = True
        self._follow(tr("Finding a position…"))
        self.model.advise(None)
        self.table.setFocus()  # where a second press of the key does nothing
        self.next.setEnabled(False)
        self._show_coach(False)
        self._pose()

    def _find(self) -> None:
        if due := self._drills.due(self._theme):
            self._finder.submit(
                partial(_reopened, due[0]), partial(self._reopen, due[0]), self.closed.emit
            )
        else:
            steps = fresh(self._theme, self._rng)
            self._finder.submit_steps(steps, lambda found: self._take(found[-1]), self.closed.emit)

    def _reopen(self, row: DrillRow, drill: Drill | Message | None) -> None:
        if isinstance(drill, Drill):
            self._take(drill)
            return
        if drill:
            self._game.warn(drill)
        self._drills.retire(row)
        self._find()

    def _take(self, drill: Drill | None) -> None:
        self._found = drill
        self._pose()

    def _pose(self) -> None:
        if not (self._wanted and (drill := self._found)):
            return
        self._wanted, self._found = False, None
        had_own = bool(self.exercise.results) and not self.exercise.drill.fresh
        self.model.levels = drill.saved.levels if isinstance(drill.saved, SavedMatch) else ()
        self.table.computer.level = level_name(drill.saved.level_of(Seat.COMPUTER))
        self.exercise.pose(drill)
        source = (
            tr("You have met this one before") if drill.row.answers else tr("From your own play")
        )
        turn = tr("Turn {turn}", turn=drill.puzzle.view.turn_number)
        self.source.setText(f"{tr('A fresh position') if drill.fresh else source} · {turn}")
        self._follow(self._question())
        if drill.fresh and had_own:
            self.table.show_note(Message("None of your own are left for now. These are fresh."))
        announce(self, self.table.prompt)

    def _show_coach(self, shown: bool) -> None:
        self._tabs.setTabEnabled(1, shown)
        self._tabs.setCurrentIndex(int(shown))
        self._answer.verticalScrollBar().setValue(0)


def _reopened(row: DrillRow) -> Drill | Message | None:
    try:
        return reopened(row)
    except RummyError as error:
        return error.message
