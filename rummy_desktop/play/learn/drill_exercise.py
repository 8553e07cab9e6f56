"""Drills being answered, one after another. The move is judged, and not played."""

from ...engine.moves import Move
from ..layout import Held, Place
from .drills import Drill, Drills
from .exercise import Exercise, Viewer


class DrillExercise(Exercise):
    drill: Drill
    answer: Move

    def __init__(self, drills: Drills, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._drills = drills
        self.results: list[bool] = []

    def pose(self, drill: Drill) -> None:
        self.drill, self.waiting = drill, True
        self._lay_out(drill.puzzle.view, drill.saved.deal)

    def _answer(self, move: Move, held: Held | None, place: Place | None) -> None:
        self.answer, self.waiting = move, False
        self.results.append(not self.drill.puzzle.is_wrong(move))
        self._drills.answer(self.drill, self.results[-1])
        self._viewer.show_answer()
