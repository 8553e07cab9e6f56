"""A deal's review: a chart of its decisions, and each one on the table."""

from collections import Counter

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from ...coach.choices import Choice, Grade, move_name
from ...coach.comparison import compare
from ...coach.review import Review, decisions
from ...engine.deal import Deal
from ...engine.grouping import by_melds
from ...engine.seats import Seat
from ...models.language import say, tr
from ...models.settings import Settings
from ...models.table import TableModel
from ...models.words import level_name, signed
from ...models.worker import Worker
from ...play.aids import aided
from ...play.commands import moves_of_person
from ...play.layout import Layout
from ...storage.saved_match import Saved, SavedMatch
from ..panels.advice import Advice
from ..panels.chart import Chart
from ..style.parts import announce, button, column, holding, label, row, scrolling
from ..table.table_view import TableView


class ReviewPage(QWidget):
    closed = Signal()
    retried = Signal(object)  # what to play on from, as practice

    def __init__(self, saved: Saved, settings: Settings) -> None:
        super().__init__()
        self._saved = saved
        self._positions = {len(deal.events): deal for deal in saved.deal.positions()}
        standings = saved.match.before if isinstance(saved, SavedMatch) else None
        self.review: Review | None = None
        self.model = TableModel(self._positions[0].view(Seat.PERSON), self)
        self.model.levels = saved.levels if isinstance(saved, SavedMatch) else ()
        self._show_position(self._positions[0])
        self.table = TableView(self.model, settings)
        self.table.caption = tr("Reviewing…")
        self.table.computer.level = level_name(saved.level_of(Seat.COMPUTER))
        self.table.make_read_only()

        self.chart = Chart(tr("Expected points across the deal"))
        self.chart.setMaximumHeight(260)
        self.chart.picked.connect(self._show_decision)
        self.progress = QProgressBar()
        self.summary = QGridLayout()
        self.summary.setColumnStretch(0, 1)
        self.summary.setVerticalSpacing(1)
        self.grades = label(style="muted")
        self.worker = Worker(self)
        self.advice = Advice(self.worker)
        layout = column(label(self.chart.accessibleName(), "heading"), self.progress)
        layout.addWidget(self.chart, 2)
        layout.addLayout(self.summary)
        layout.addWidget(self.grades)
        layout.addLayout(column(self.advice, None), 3)
        self.panel = scrolling(layout)
        layout.setContentsMargins(6, 8, 8, 6)

        self.back = button(tr("Cancel"), self.closed.emit)
        self.retry = button(tr("Try again from here"), self._retry, "main")
        self._steps = [
            button(tr("‹ Previous"), lambda: self._step(-1)),
            button(tr("Next ›"), lambda: self._step(1)),
            button(tr("Next slip"), self._next_slip),
        ]
        self._bar = holding(row(self.back, None, *self._steps, None, self.retry))
        self._bar.setParent(self.table)
        self.table.resized.connect(self._place)
        for widget in (self.advice, self.retry, *self._steps):
            widget.hide()
        whole = row(self.table, self.panel)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.setStretch(0, 1)
        self.setLayout(whole)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(self.closed)

        self.progress.setRange(0, moves_of_person(saved.deal))
        self.worker.submit_steps(
            decisions(saved.deal, Seat.PERSON, standings, saved.level_faced),
            lambda done: self._present(Review.of(saved.deal, tuple(done))),
            self.closed.emit,
            self.progress.setValue,
        )

    def stop(self) -> None:
        self.worker.stop()

    def _place(self) -> None:
        self._bar.setGeometry(self.table.places.buttons)
        names = tr("‹ Previous"), tr("Next ›")
        for step, name, arrow in zip(self._steps, names, "‹›", strict=False):
            step.setAccessibleName(name)
            step.setText(arrow if self.table.places.compact else name)

    def _show_position(self, deal: Deal) -> None:
        view = aided(self._saved.at(deal).view(Seat.PERSON))
        layout = Layout.dealt(by_melds(view.hand, view.wild))
        self.model.show(view, layout, layout.find(deal.just_drawn) if view.has_drawn else None)

    def _present(self, review: Review) -> None:
        self.review = review
        flags = [decision.grade.flagged for decision in review.decisions]
        self.progress.hide()
        self.back.setText(tr("Back to the game"))
        for widget in (self.retry, *self._steps):
            widget.show()
        self._steps[-1].setEnabled(any(flags))
        values = [*(decision.best.points for decision in review.decisions), review.result]
        self.chart.plot(values, (tr("dealt"), tr("result")), flags)
        lines = (
            (tr("Luck of the deal"), review.dealt, "facts"),
            (tr("Your decisions"), -review.lost, "facts"),
            (tr("Luck of the draws"), review.luck, "facts"),
            (tr("Result"), review.result, "heading"),
        )
        for at, (name, points, style) in enumerate(lines):
            self.summary.addWidget(label(name, style), at, 0)
            figure = label(signed(points, 1), style)
            figure.setWordWrap(False)
            self.summary.addWidget(figure, at, 1, Qt.AlignmentFlag.AlignRight)
        counts = Counter(decision.grade for decision in review.decisions)
        tally = [f"{say(grade.label)}\u00a0{counts[grade]}" for grade in Grade if counts[grade]]
        self.grades.setText(" · ".join(tally))
        losses = [decision.loss * decision.grade.flagged for decision in review.decisions]
        self.chart.pick(losses.index(max(losses)))
        self.chart.setFocus()

    def _step(self, step: int) -> None:
        self.chart.pick((self.chart.current or 0) + step)

    def _next_slip(self) -> None:
        assert self.review is not None
        slips = [at for at, one in enumerate(self.review.decisions) if one.grade.flagged]
        self.chart.pick(next((at for at in slips if at > (self.chart.current or 0)), slips[0]))

    def _show_decision(self, index: int) -> None:
        assert self.review is not None
        decision = self.review.decisions[index]
        view, grade, best = decision.view, decision.grade, decision.best
        facts = {"turn": decision.turn, "grade": say(grade.label), "points": f"{decision.loss:.1f}"}
        self.table.caption = {
            Grade.BEST: tr("Turn {turn} · You made the best move", **facts),
            Grade.GOOD: tr("Turn {turn} · A good move, too close to the best to call", **facts),
        }.get(grade, tr("Turn {turn} · {grade}: {points} points lost", **facts))
        self._show_position(self._positions[len(view.events)])
        self.worker.cancel()
        why = compare(view, decision.move, best.move, decision.level) if grade.flagged else None
        self.model.advise(best.move, decision.move, lit=why.cards if why else ())
        title = tr("You: ") + say(move_name(decision.move, view))
        close = tr("About equal: {moves}", moves=move_name(best.move, view))
        self.advice.summarise(
            title, say(why.sentence) if why else "", close * (grade is Grade.GOOD)
        )
        shown = [(tr("You: "), Choice(decision.move, best.points - decision.loss))]
        if grade is Grade.BEST:
            self.advice.detail(view, decision.level, shown, None)
        else:
            shown.append((tr("Best: "), best))
            self.advice.detail(view, decision.level, shown, (best.move, decision.move))
        QTimer.singleShot(0, self, self._reveal)
        announce(self, self.table.caption)

    def _reveal(self) -> None:
        """On a low screen, the move matters more than the chart."""
        if self.table.places.compact:
            self.panel.verticalScrollBar().setValue(self.advice.y())

    def _retry(self) -> None:
        self.retried.emit(
            self._saved.at(self._positions[len(self.model.view.events)]).as_practice()
        )
