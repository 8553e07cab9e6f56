"""The coach's word on a decision: a move and one sentence, with the figures behind "More"."""

import re
from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QFrame, QProgressBar, QWidget

from ...coach.choices import Choice, move_name
from ...engine.formats import Scheme
from ...engine.moves import Move
from ...engine.view import View
from ...intervals import interval
from ...models.language import say, tr
from ...models.words import level_name, signed
from ...models.worker import Worker
from ..style.parts import announce, button, column, holding, label, row

CHOICES_SHOWN = 3

# The coach's modules bring the expert, which start-up does without, so they are imported late.


class ChoiceCard(QFrame):
    """A move, its worth in points, and the facts behind it."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.title, self.points = label(style="heading"), label(style="heading")
        self.figures = label(style="muted")
        self.facts: list[str] = []
        self._lines = QFormLayout(horizontalSpacing=4, verticalSpacing=2)
        self.points.setWordWrap(False)
        top = row(self.title, self.points)
        top.setStretch(0, 1)
        layout = column(top, self.figures, self._lines)
        layout.setSpacing(3)
        self.setLayout(layout)

    def explain(self, view: View, choice: Choice, prefix: str, level: str, said: set[str]) -> None:
        """Facts in `said` hold for another choice too, and are left out. The rest join them."""
        from ...coach.outlook import outlook
        from ...coach.reasons import reasons

        facts = [say(reason) for reason in reasons(view, choice.move)]
        self.title.setText(prefix + say(move_name(choice.move, view)))
        self.points.setText(signed(choice.points, 1))
        if ahead := outlook(view, choice.move, level):
            self.figures.setText(
                tr(
                    "Wins {share}% · a win brings {won} · a loss costs {lost}",
                    share=round(100 * ahead.win_chance),
                    won=round(ahead.win_size),
                    lost=round(ahead.loss_size),
                )
            )
        self.figures.setVisible(ahead is not None)
        self.facts = [fact for fact in facts if fact not in said] or facts[:1]
        said.update(self.facts)
        while self._lines.rowCount():
            self._lines.removeRow(0)
        for fact in self.facts:
            bullet = label("•", "facts")
            bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._lines.addRow(bullet, label(fact, "facts"))


class Advice(QWidget):
    """Whoever moves on from the position cancels `worker`, on which moves are played out."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self._disputed: tuple[View, Move, Move] | None = None
        self.title, self.sentence, self.equal = (
            label(style="heading"),
            label(),
            label(style="muted"),
        )
        self.more = button(tr("More"), self._toggle)
        self.choices = [ChoiceCard() for _ in range(CHOICES_SHOWN)]
        self.play_out = button(tr("Play it out"), self._play_out)
        self.verdict, self._basis = label(style="facts"), label(style="muted")
        self._progress = QProgressBar(textVisible=False)
        details = column(self.play_out, self._progress, self.verdict, self._basis, *self.choices)
        self.details = holding(details)
        self.details.hide()
        summary = column(self.title, self.sentence, self.equal, row(None, self.more))
        summary.setSpacing(4)
        layout = column(holding(summary, "card"), self.details)
        summary.setContentsMargins(9, 9, 9, 9)
        for box in (layout, details):
            box.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def summarise(self, title: str, sentence: str, equal: str = "") -> None:
        move, *why = re.split(": |：", sentence, maxsplit=1)
        if why and title.endswith(move):  # the title has just named it
            sentence = why[0][:1].upper() + why[0][1:]
        for line, text in ((self.title, title), (self.sentence, sentence), (self.equal, equal)):
            line.setText(text)
            line.setVisible(bool(text))
        self.show()

    def detail(
        self,
        view: View,
        level: str,
        choices: Sequence[tuple[str, Choice]],
        disputed: tuple[Move, Move] | None,
    ) -> None:
        """Each choice comes with a prefix to its name. `disputed` can be played out."""
        said: set[str] = set()
        for at, card in enumerate(self.choices):
            if at < len(choices):
                card.explain(view, choices[at][1], choices[at][0], level, said)
            card.setVisible(at < len(choices))
        self._basis.setText(
            tr("What each move is worth to the match, in points")
            if view.standings and view.standings.format.scheme is not Scheme.POINTS
            else tr("Expected points with expert play, against: {level}", level=level_name(level))
        )
        self._disputed = (view, *disputed) if disputed else None
        self.play_out.setVisible(disputed is not None)
        self._progress.hide()
        self.verdict.hide()

    def _toggle(self) -> None:
        self.details.setVisible(self.details.isHidden())
        self.more.setText(tr("More") if self.details.isHidden() else tr("Less"))

    def _play_out(self) -> None:
        from ...coach.outlook import BATCHES, leads

        assert self._disputed is not None
        self._progress.setRange(0, BATCHES)
        self._progress.setValue(0)
        self._progress.show()
        self.verdict.hide()
        self._worker.submit_steps(
            leads(*self._disputed), self._report, self._progress.hide, self._progress.setValue
        )

    def _report(self, batches: list[list[int]]) -> None:
        import statistics

        assert self._disputed is not None
        (view, move, rival), leads = self._disputed, list(chain(*batches))
        self.verdict.setText(
            tr(
                "In {count} deals between experts, “{move}” scored {lead} ± {interval} points"
                " against “{rival}”.",
                count=len(leads),
                move=move_name(move, view),
                rival=move_name(rival, view),
                lead=signed(statistics.fmean(leads), 1),
                interval=f"{interval(leads):.1f}",
            )
        )
        self._progress.hide()
        self.verdict.show()
        announce(self, self.verdict.text())
