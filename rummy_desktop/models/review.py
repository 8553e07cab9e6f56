"""A deal's review in Qt's terms: its decisions, and the one that is on the table."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from ..coach.choices import Grade, percentages
from ..coach.review import Decision, Review
from ..engine.deal import Deal
from ..engine.message import Message
from ..engine.seats import Seat
from ..play.aids import aided
from ..play.commands import moves_of_person
from ..play.daily import experts_deal
from ..play.reviewing import decisions_in, positions_in
from ..storage.saved import Saved
from .table import TableModel
from .worker import Worker, Workers


class ReviewModel(QObject):
    progressed = Signal(int)  # the decisions weighed so far, of `length`
    changed = Signal()  # the review is ready, or another decision is shown
    failed = Signal()

    def __init__(
        self, saved: Saved, workers: Workers, parent: QObject, comparing: bool = False
    ) -> None:
        """While `comparing`, every move that the expert would not have made is a slip."""
        super().__init__(parent)
        self._saved, self._positions = saved, positions_in(saved)
        self.comparing = comparing
        self.length = moves_of_person(saved.deal)
        self.review: Review | None = None
        self.current = 0  # the place of the decision that is shown
        self.table = TableModel(self._positions[0].view(Seat.PERSON), self)
        self._show_position(0)
        self.experts_result: int | None = None  # with the same cards, while comparing
        if comparing and saved.deal.outcome:
            Worker(workers, self).submit(partial(experts_deal, saved.deal), self._take_experts)
        Worker(workers, self).submit_steps(
            decisions_in(saved), self._take, self.failed.emit, progressed=self.progressed.emit
        )

    @property
    def slips(self) -> list[int]:
        decisions = self.review.decisions if self.review else ()
        return [
            at
            for at, one in enumerate(decisions)
            if one.grade.flagged or (self.comparing and one.loss)
        ]

    @property
    def caption(self) -> Message:
        if not self.review:
            return Message("Reviewing…")
        decision = self.review.decisions[self.current]
        grade = decision.grade
        facts = {"turn": decision.turn, "grade": grade.label, "points": f"{decision.loss:.1f}"}
        if grade.flagged and (chance := decision.best.match_chance) is not None:
            better, worse = percentages(chance, chance - decision.chance_lost)
            return Message(
                "Turn {turn} · {grade}: your chance in the match fell from {better} to {worse}",
                better=better,
                worse=worse,
                **facts,
            )
        if decision.overstayed and not grade.flagged:
            return Message("Turn {turn} · A sound way to play on", **facts)
        return {
            Grade.BEST: Message("Turn {turn} · You made the best move", **facts),
            Grade.GOOD: Message(
                "Turn {turn} · A good move, too close to the best to call", **facts
            ),
        }.get(grade, Message("Turn {turn} · {grade}: {points} points lost", **facts))

    def show_decision(self, index: int) -> None:
        assert self.review is not None
        self.current = max(0, min(index, len(self.review.decisions) - 1))
        decision = self.review.decisions[self.current]
        self._show_position(len(decision.view.events))
        self.table.advise(decision.advice())
        self.changed.emit()

    def step(self, step: int) -> None:
        self.show_decision(self.current + step)

    def next_slip(self) -> None:
        slips = self.slips
        self.show_decision(next((at for at in slips if at > self.current), slips[0]))

    def practice_from_here(self) -> Saved:
        return self._positions[len(self.table.view.events)].as_practice()

    def _take(self, decisions: list[Decision]) -> None:
        self.review = Review.of(self._saved.deal, tuple(decisions))
        worst = max(self.slips, key=lambda at: decisions[at].loss, default=0)
        self.show_decision(min(self.slips, default=0) if self.comparing else worst)

    def _take_experts(self, deal: Deal) -> None:
        assert deal.outcome is not None
        self.experts_result = deal.outcome.net(Seat.PERSON)
        self.changed.emit()

    def _show_position(self, events: int) -> None:
        saved = self._positions[events]
        view = aided(saved.view(Seat.PERSON))
        drawn = saved.deal.just_drawn if view.has_drawn else None
        self.table.show_arranged(view, drawn, saved.levels)
