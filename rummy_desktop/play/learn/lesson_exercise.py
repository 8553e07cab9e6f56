"""A lesson being played, step by step."""

from collections.abc import Sequence

from ...coach.lesson import Lesson, Step, parse_moves
from ...engine.cards import parse_cards
from ...engine.deal import Deal
from ...engine.moves import Move
from ...engine.seats import Seat
from ..layout import Held, Place
from .exercise import Exercise, Viewer


class LessonExercise(Exercise):
    _deal: Deal

    def __init__(self, lesson: Lesson, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.lesson, self.at = lesson, -1

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]

    @property
    def finished(self) -> bool:
        return not self.waiting and self.at + 1 == len(self.lesson.steps)

    @property
    def is_grouping(self) -> bool:
        return self.at >= 0 and bool(self.step.meld)

    def available(self, selected: Sequence[Held]) -> dict[str, bool]:
        """Arrange would find the meld for them."""
        commands = super().available(selected)
        return commands | {"arrange": commands["arrange"] and not self.is_grouping}

    def next_step(self) -> None:
        self.at, self.waiting = self.at + 1, True
        if position := self.step.position:
            self._deal = deal = position.deal()
            groups = tuple(map(parse_cards, position.hand.split("|"))) if self.step.meld else ()
            self._lay_out(deal.view(Seat.PERSON), deal, groups)
        for move in parse_moves(self.step.computers):
            self._show(self._deal.play(move), None)
        self._look_for_meld()

    def group(self, chosen: Sequence[Held]) -> None:
        """A wrong group is not made, so that the learner has nothing to undo."""
        if self.waiting and self.step.meld and not self._is_meld(chosen):
            self._viewer.refuse(self.step.nudge)
        else:
            super().group(chosen)

    def _answer(self, move: Move, held: Held | None, place: Place | None) -> None:
        if move not in parse_moves(self.step.right):
            self._viewer.refuse(self.step.nudge)
            return
        after = self._deal.play(move)
        self.waiting = False
        self._show(after, self._follow_move(move, after, held, place))
        self._viewer.show_answer()

    def _show(self, after: Deal, thrown: Held | None) -> None:
        events, self._deal = after.events.since(len(self._deal.events)), after
        self.view = after.view(Seat.PERSON)
        self._viewer.show_move(events, thrown)

    def _rearranged(self) -> None:
        super()._rearranged()
        self._look_for_meld()

    def _look_for_meld(self) -> None:
        if self.waiting and any(map(self._is_meld, self.layout.groups)):
            self.waiting = False
            self._viewer.show_answer()

    def _is_meld(self, cards: Sequence[Held]) -> bool:
        return sorted(held.card for held in cards) == sorted(parse_cards(self.step.meld))
