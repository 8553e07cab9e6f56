"""The coach's word on a decision: a move and one sentence, with the figures behind "More"."""

from itertools import chain

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFormLayout, QFrame, QProgressBar, QScrollArea, QWidget

from ...coach.advice import Advice, NamedChoice
from ...coach.choices import ABOUT_EQUAL, move_name
from ...intervals import interval
from ...models.language import say, tr
from ...models.table import TableModel
from ...models.words import level_name, signed
from ...models.worker import Worker, Workers
from ...opponent.expert.estimate import Estimate
from ..style.parts import announce, button, column, holding, label, row

# The coach's modules bring the expert, which start-up does without, so they are imported late.

CHOICES_SHOWN = 3
GROWN_MS = 30  # by when the layouts around the card, each in its turn, have made room
# Below these, the size of a win or of a loss is lost in the coach's error.
FAINT_CHANCE, SLIGHT_LOSS = 0.1, 8


def _figures(ahead: Estimate, in_match: bool) -> str:
    figures = {"share": round(100 * ahead.win_chance), "lost": round(ahead.loss_size)}
    if ahead.loss_size < SLIGHT_LOSS:
        return tr("Wins this deal {share}%", **figures)
    if in_match or ahead.win_chance < FAINT_CHANCE:
        return tr("Wins this deal {share}% · a loss costs {lost}", **figures)
    won = round(ahead.win_size)
    return tr("Wins {share}% · a win brings {won} · a loss costs {lost}", won=won, **figures)


def _passed_over(advice: Advice) -> str:
    """Why a move with a higher figure is not the hint."""
    first, *others = advice.choices[:CHOICES_SHOWN]
    top = max(others, key=lambda one: one.choice.points, default=first)
    if advice.played or round(top.choice.points, 1) <= round(first.choice.points, 1):
        return ""
    if top.choice.points - first.choice.points <= ABOUT_EQUAL:
        return tr("A gap this small is within the coach's error.")
    return tr(
        "“{move}” scores a little higher. When it is this close, the coach advises the"
        " move with the plainer reason.",
        move=top.name,
    )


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

    def explain(self, advice: Advice, named: NamedChoice, said: set[str]) -> None:
        """Facts in `said` hold for another choice too, and are left out. The rest join them."""
        from ...coach.outlook import outlook
        from ...coach.reasons import reasons

        view, level, choice = advice.view, advice.level, named.choice
        facts = [say(reason) for reason in reasons(view, choice.move)]
        self.title.setText(say(named.name))
        chance = choice.match_chance
        self.points.setText(signed(choice.points, 1) if chance is None else f"{chance:.1%}")
        if ahead := outlook(view, choice.move, level):
            self.figures.setText(_figures(ahead, in_match=chance is not None))
        self.figures.setVisible(ahead is not None)
        self.facts = [fact for fact in facts if fact not in said] or facts[:1]
        said.update(self.facts)
        while self._lines.rowCount():
            self._lines.removeRow(0)
        for fact in self.facts:
            bullet = label("•", "facts")
            bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._lines.addRow(bullet, label(fact, "facts"))


class AdviceCard(QWidget):
    """It shows the model's advice, and hides while there is none."""

    def __init__(self, model: TableModel, workers: Workers) -> None:
        super().__init__()
        self._model, self._worker = model, Worker(workers, self)
        self._advice: Advice | None = None
        self.title, self.sentence, self.equal = (
            label(style="heading"),
            label(),
            label(style="muted"),
        )
        self.better = label(style="heading")
        self.more = button(tr("More"), self._toggle)
        self.choices = [ChoiceCard() for _ in range(CHOICES_SHOWN)]
        self.play_out = button(tr("Play it out"), self._play_out)
        self.verdict, self._basis = label(style="facts"), label(style="muted")
        self._progress = QProgressBar(textVisible=False)
        self.passed_over = label(style="muted")
        playing_out = self.verdict, self._progress, self.play_out
        details = column(self._basis, self.passed_over, *self.choices, *playing_out)
        self.details = holding(details)
        self.details.hide()
        summary = column(self.title, self.better, self.sentence, self.equal, row(None, self.more))
        summary.setSpacing(4)
        layout = column(holding(summary, "card"), self.details)
        summary.setContentsMargins(9, 9, 9, 9)
        for box in (layout, details):
            box.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        model.changed.connect(self._follow)
        self._fill()

    def _follow(self) -> None:
        if self._model.advice is not self._advice:
            self._fill()
            self.setHidden(self._advice is None)

    def _fill(self) -> None:
        self._advice = advice = self._model.advice
        self._worker.cancel()
        if advice:
            self._summarise(advice)
            self._detail(advice)
        else:
            self.hide()

    def _summarise(self, advice: Advice) -> None:
        lines = self.title, self.better, self.sentence, self.equal
        for line, words in zip(
            lines, (advice.title, advice.better, advice.sentence, advice.aside), strict=True
        ):
            line.setText(say(words) if words else "")
            line.setVisible(words is not None)

    def _detail(self, advice: Advice) -> None:
        said: set[str] = set()
        for at, card in enumerate(self.choices):
            if at < len(advice.choices):
                card.explain(advice, advice.choices[at], said)
            card.setVisible(at < len(advice.choices))
        in_match, level = (
            advice.choices[0].choice.match_chance is not None,
            level_name(advice.level),
        )
        self._basis.setText(
            tr("Your chance of winning the match after each move")
            if in_match
            else tr("Expected points if you play on well. Opponent: {level}", level=level)
        )
        self.passed_over.setText(_passed_over(advice))
        self.passed_over.setVisible(bool(self.passed_over.text()))
        # Rollouts count points, which can say the opposite of the match
        self.play_out.setVisible(advice.rival is not None and not in_match)
        self._progress.hide()
        self.verdict.hide()

    def _toggle(self) -> None:
        self.details.setVisible(self.details.isHidden())
        self.more.setText(tr("More") if self.details.isHidden() else tr("Less"))
        QTimer.singleShot(GROWN_MS, self, self._reveal)

    def _reveal(self) -> None:
        """In a low panel, the details would open out of sight. Scroll only until they begin."""
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and self.details.isVisible():
            area.ensureWidgetVisible(self.choices[0], 0, 0)

    def _play_out(self) -> None:
        from ...coach.outlook import BATCHES, leads

        assert self._advice and self._advice.rival
        self._progress.setRange(0, BATCHES)
        self._progress.setValue(0)
        self._progress.show()
        self.verdict.hide()
        self._worker.submit_steps(
            leads(self._advice.view, self._advice.best, self._advice.rival),
            self._report,
            self._progress.hide,
            progressed=self._progress.setValue,
        )

    def _report(self, batches: list[list[int]]) -> None:
        import statistics

        assert self._advice and self._advice.rival
        view, move, rival = self._advice.view, self._advice.best, self._advice.rival
        leads = list(chain(*batches))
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
