"""Drills being answered, one after another. The move is judged, and not played."""

from collections.abc import Iterator
from random import Random
from threading import Event

from ...coach.choices import choice_of, cost, cost_avoided, move_name
from ...coach.drill_positions import FRESH_LEVEL
from ...coach.themes import Difficulty, Theme
from ...engine.grouping import by_suit
from ...engine.message import Message
from ...engine.moves import Move
from ...storage.rows import DrillRow
from ..display import ExerciseDisplay
from ..layout import Held, Place
from .drills import Drill, fresh, reopened
from .exercise import Exercise
from .schedule import Schedule

TO_MOVE_UP, TO_MOVE_DOWN = 3, 2  # answers in a row


class DrillExercise(Exercise):
    """Those that are due come first, and then fresh ones. With no `theme`, all themes are mixed.

    Its owner runs `search` whenever it `needs_drill`, and hands the last step to `take`.
    """

    def __init__(
        self,
        theme: Theme | None,
        display: ExerciseDisplay,
        difficulty: Difficulty = Difficulty.EASY,
    ) -> None:
        super().__init__(display)
        self.theme, self.difficulty = theme, difficulty
        self._run: list[bool] = []  # the results at this difficulty
        self.schedule: Schedule | None = None  # until the store has been read
        self.levels = (FRESH_LEVEL,)
        self.drill: Drill | None = None
        self.answer: Move | None = None  # until the next drill is asked for
        self.results: list[bool] = []
        self._sought: DrillRow | None = None
        self._found: Drill | None = None
        self._met: set[int | None] = set()  # the numbers of the games shown
        self._hurry = Event()  # the search reads it, on its own thread
        self._hurry.set()

    @property
    def needs_drill(self) -> bool:
        """The next one is looked for while the reason for the last is being read."""
        return not (self.waiting or self._found or self.schedule is None)

    @property
    def can_go_on(self) -> bool:
        return self.answer is not None

    def follow(self, schedule: Schedule) -> None:
        """The store has been read afresh, so a drill that was found before may be out of date."""
        self.schedule, self._found = schedule, None

    def search(self) -> Iterator[Drill | None]:
        """The steps may run on any thread. A damaged drill raises `RummyError`."""
        assert self.schedule is not None
        self._sought = next(iter(self.schedule.due(self.theme)), None)
        if self._sought:
            return map(reopened, [self._sought])
        return fresh(self.theme, self.difficulty, Random(), self._hurry, frozenset(self._met))

    def take(self, drill: Drill | None) -> None:
        """None stands for a stored drill that is not a fair one."""
        if drill is None and self.schedule and self._sought:
            self.schedule.pass_over(self._sought)
        self._found = drill
        self._pose()

    def forget_damaged(self) -> None:
        if self.schedule and self._sought:
            self.schedule.retire(self._sought)

    def pass_over(self) -> bool:
        """Leave the drill that was sought for another visit. False if it was not a stored one."""
        if self.schedule and self._sought:
            self.schedule.rows.pop(self._sought.id, None)
        return self._sought is not None

    def go_on(self) -> None:
        self.answer = self.advice = None
        self._hurry.set()
        self._display.show_progress()
        self._pose()

    @property
    def caption(self) -> Message:
        if self.waiting:
            return self._question()
        if not (self.drill and self.answer):
            return Message("Finding a position…")
        if not self.results[-1]:
            return Message("Not quite. You will meet this one again")
        if self.answer in self.drill.puzzle.right:
            return Message("Right!")
        return Message("Close enough, but not the best")

    @property
    def notes(self) -> list[Message]:
        """Where the position comes from or, once it is answered, the score."""
        if self.drill and self.answer:
            right, count = sum(self.results), len(self.results)
            score = Message("{right} of {count} right", right=right, count=count)
            return [score] if self.theme else [self.drill.theme.label, score]
        if not (self.drill and self.waiting):
            return []
        source = Message("From your own play")
        if self.drill.fresh:
            source = Message("A fresh position")
        elif self.drill.row.answers:
            source = Message("You have met this one before")
        grade = self.drill.puzzle.difficulty or self.difficulty
        return [source, grade.label, Message("Turn {turn}", turn=self.view.turn_number)]

    @property
    def verdict(self) -> Message | None:
        if not (self.drill and self.advice and (rival := self.advice.rival)):
            return None
        choices = self.drill.puzzle.choices
        move, compared = move_name(rival, self.view), (choices[0], choice_of(choices, rival))
        if self.answer in self.drill.puzzle.right:
            return Message(
                "Well done. The tempting move was “{move}”. {cost}",
                move=move,
                cost=cost_avoided(*compared),
            )
        return Message("You chose “{move}”. {cost}", move=move, cost=cost(*compared))

    def _follow_result(self, right: bool) -> None:
        self._run.append(right)
        needed = TO_MOVE_UP if right else TO_MOVE_DOWN
        if self._run[-needed:] == [right] * needed:
            self.difficulty, self._run = self.difficulty.step(1 if right else -1), []

    def _pose(self) -> None:
        if self.answer or self.waiting or not (drill := self._found):
            return
        had_own = self.drill is not None and not self.drill.fresh
        self.drill, self._found, self.waiting, self.levels = drill, None, True, drill.saved.levels
        self._met.add(drill.saved.number)
        view = drill.puzzle.view
        # By suit, since Arrange would put the answer at the end
        self._lay_out(view, drill.saved.deal, by_suit(view.hand, view.wild))
        self._display.show_progress()
        if drill.fresh and had_own:
            self._display.note(Message("None of your own are left for now. These are fresh."))

    def _answer(self, move: Move, held: Held | None, place: Place | None) -> None:
        assert self.drill and self.schedule
        drill, right = self.drill, not self.drill.puzzle.is_wrong(move)
        self.advice = drill.puzzle.advice(move)
        self.answer, self.waiting = move, False
        self._hurry.clear()
        self.results.append(right)
        self._follow_result(right)
        self.sort("none")  # into the groups that the reason speaks of
        # The stored one may have been imported, or cleared away, since this was found.
        if stored := self.schedule.rows.get(drill.row.id):
            self.schedule.answer(stored._replace(theme=drill.row.theme), right)
        elif drill.fresh and not right:
            self.schedule.answer(drill.row, right)
        self._display.show_verdict(right)
        self._display.show_progress()
