"""A deal's review: a chart of its decisions, and each one on the table."""

from collections import Counter

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from ...coach.choices import Grade
from ...coach.review import Review
from ...models.game import Game
from ...models.language import say, tr
from ...models.review import ReviewModel
from ...models.review_summary import summary_of
from ...models.words import signed
from ..panels.advice_card import AdviceCard
from ..panels.chart import Chart
from ..style.parts import announce, button, column, holding, label, row, scrolling
from ..table.table_view import TableView


class ReviewPage(QWidget):
    closed = Signal()

    def __init__(self, game: Game, model: ReviewModel) -> None:
        super().__init__()
        self.model = model
        self.table = TableView(model.table, game.settings)
        self.table.caption = say(model.caption)
        self.table.make_read_only()

        self.chart = Chart("")
        self.chart.setMaximumHeight(260)
        self.chart.picked.connect(model.show_decision)
        self.progress = QProgressBar()
        self.summary = QGridLayout()
        self.summary.setColumnStretch(0, 1)
        self.summary.setVerticalSpacing(1)
        self.grades = label(style="muted")
        self.experts = label(style="facts")
        self.experts.hide()
        self.advice = AdviceCard(model.table, game.workers)
        self._title = label(style="heading")
        layout = column(self._title, self.progress)
        layout.addWidget(self.chart, 2)
        layout.addLayout(self.summary)
        layout.addWidget(self.experts)
        layout.addWidget(self.grades)
        layout.addLayout(column(self.advice, None), 3)
        self.panel = scrolling(layout)
        layout.setContentsMargins(6, 8, 8, 6)

        self.back = button(tr("Cancel"), self.closed.emit)
        self.retry = button(
            tr("Try again from here"), lambda: game.table.resume(model.practice_from_here()), "main"
        )
        self._steps = [
            button(tr("‹ Previous"), lambda: model.step(-1)),
            button(tr("Next ›"), lambda: model.step(1)),
            button(tr("Next difference") if model.comparing else tr("Next slip"), model.next_slip),
        ]
        self._bar = holding(row(self.back, None, *self._steps, None, self.retry))
        self._bar.setParent(self.table)
        self.table.resized.connect(self._place)
        for widget in (self.retry, *self._steps):
            widget.hide()
        whole = row(self.table, self.panel)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.setStretch(0, 1)
        self.setLayout(whole)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(self.closed)

        self.progress.setRange(0, model.length)
        model.progressed.connect(self.progress.setValue)
        model.changed.connect(self.follow)

    def follow(self) -> None:
        if not (review := self.model.review):
            return
        if not self.chart.values:
            self._present(review)
        if (points := self.model.experts_result) is not None:
            self.experts.setText(tr("The expert, with your cards: {points}", points=signed(points)))
            self.experts.show()
        self.chart.mark(self.model.current)
        self._steps[-1].setEnabled(bool(set(self.model.slips) - {self.model.current}))
        self.table.caption = say(self.model.caption)
        self.table.update()
        QTimer.singleShot(0, self, self._reveal)
        announce(self, self.table.caption)

    def _place(self) -> None:
        self._bar.setGeometry(self.table.places.buttons)
        names = tr("‹ Previous"), tr("Next ›")
        for step, name, arrow in zip(self._steps, names, "‹›", strict=False):
            step.setAccessibleName(name)
            step.setText(arrow if self.table.places.compact else name)

    def _present(self, review: Review) -> None:
        flags = [decision.grade.flagged for decision in review.decisions]
        self.progress.hide()
        self.back.setText(tr("‹ Learn") if self.model.comparing else tr("Back to the game"))
        for widget in (self.retry, *self._steps):
            widget.show()
        summary = summary_of(review)
        self._title.setText(summary.title)
        self.chart.setAccessibleName(summary.title)
        self.chart.plot(summary.values, (tr("dealt"), tr("result")), flags)
        for at, (name, text) in enumerate(summary.lines):
            style = "heading" if at == len(summary.lines) - 1 else "facts"
            self.summary.addWidget(label(name, style), at, 0)
            figure = label(text, style)
            figure.setWordWrap(False)
            self.summary.addWidget(figure, at, 1, Qt.AlignmentFlag.AlignRight)
        counts = Counter(decision.grade for decision in review.decisions)
        tally = [f"{say(grade.label)}\u00a0{counts[grade]}" for grade in Grade if counts[grade]]
        if self.model.comparing and not self.model.slips:
            tally = [tr("The expert agrees with every move that you made.")]
        self.grades.setText(" · ".join(tally))
        self.chart.setFocus()

    def _reveal(self) -> None:
        """On a low screen, the move matters more than the chart."""
        if self.table.places.compact:
            self.panel.verticalScrollBar().setValue(self.advice.y())
