"""A lesson being played, step by step."""

from collections.abc import Sequence

from ...coach.lesson import Position, Step, objection
from ...coach.lessons import LESSON_LEVEL, LESSONS
from ...engine.cards import parse_cards
from ...engine.deal import Deal
from ...engine.melds import lay_out, meld_kind
from ...engine.message import Message
from ...engine.moves import Move, parse_moves
from ..display import ExerciseDisplay
from ..layout import Held, Layout, Place
from .exercise import Exercise


class LessonExercise(Exercise):
    _deal: Deal
    _position: Position

    def __init__(self, index: int, display: ExerciseDisplay) -> None:
        lesson = LESSONS[index]
        super().__init__(display)
        self.lesson, self.index, self.at, self.levels = lesson, index, -1, (LESSON_LEVEL,)
        self.reply: Message | None = None  # to the last try at this step

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]

    @property
    def finished(self) -> bool:
        return not self.waiting and self.at + 1 == len(self.lesson.steps)

    @property
    def caption(self) -> Message | None:
        if not self.waiting:
            return Message("Right!")
        if self.is_grouping:
            return Message("Click cards to select them, then press Group")
        return self._question() if self.offers_drop else None

    @property
    def is_grouping(self) -> bool:
        return self.at >= 0 and bool(self.step.meld)

    @property
    def offers_drop(self) -> bool:
        return self.lesson.teaches_dropping

    def available(self, selected: Sequence[Held]) -> dict[str, bool]:
        """Sorting would find the meld for them."""
        sorts = ("arrange", "by_suit", "by_rank") if self.is_grouping else ()
        return super().available(selected) | dict.fromkeys(sorts, False)

    def go_on(self) -> None:
        self.at, self.waiting, self.reply = self.at + 1, True, None
        if position := self.step.position:
            self._position, self._deal = position, position.deal()
            self._lay_out(position.view(self._deal), self._deal, position.groups)
        for move in parse_moves(self.step.computers):
            self._show(self._deal.play(move), None)
        self._display.show_progress()
        self._look_for_meld()

    def group(self, chosen: Sequence[Held]) -> None:
        """A wrong group is not made, so that the learner has nothing to undo."""
        if self.waiting and self.step.meld and not self._is_meld(chosen):
            self._judge(right=False)
        else:
            super().group(chosen)

    def _answer(self, move: Move, held: Held | None, place: Place | None) -> None:
        if move not in parse_moves(self.step.right):
            self._judge(right=False, why=objection(self.view, move, self.step))
            return
        after = self._deal.play(move)
        self.waiting = False
        self._show(after, self._follow_move(move, after, held, place or self._home_for(after)))
        self._judge(right=True)

    def _home_for(self, after: Deal) -> Place | None:
        """A card that is drawn goes where it completes or extends a meld."""
        if (card := after.just_drawn) is None:
            return None
        for group, cards in zip(self.layout.groups, self.layout.cards, strict=True):
            if meld_kind((*cards, card), self.view.wild) and not card.is_wild(self.view.wild):
                at = lay_out((*cards, card), self.view.wild).index(card)
                return Place(group[max(0, at - 1)], after=at > 0)
        return None

    def _judge(self, right: bool, why: Message | None = None) -> None:
        self.waiting, why = not right, why or self.step.nudge
        self.reply = self.step.praise if right else Message("Not quite. {why}", why=why)
        self._display.show_verdict(right)
        self._display.show_progress()

    def _show(self, after: Deal, thrown: Held | None) -> None:
        events, self._deal = after.events.since(len(self._deal.events)), after
        self.view = self._position.view(after)
        self._display.show_move(events, thrown)

    def _lay(self, layout: Layout) -> None:
        """Cards may be dragged anywhere, but another meld than the one asked for gets a word."""
        made = [group for group in layout.cards if group not in self.layout.cards]
        super()._lay(layout)
        if self.waiting and self.is_grouping and any(meld_kind(g, self.view.wild) for g in made):
            self._judge(right=False)

    def _rearranged(self) -> None:
        super()._rearranged()
        self._look_for_meld()

    def _look_for_meld(self) -> None:
        if self.waiting and any(map(self._is_meld, self.layout.groups)):
            self._judge(right=True)

    def _is_meld(self, cards: Sequence[Held]) -> bool:
        return sorted(held.card for held in cards) == sorted(parse_cards(self.step.meld))
