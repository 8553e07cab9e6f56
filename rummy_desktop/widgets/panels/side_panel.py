"""Beside the table: what the hand still needs, what it risks, and what has been seen."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from ...engine.grouping import scoring_shown
from ...engine.hand import Scoring, can_declare, sequences_held
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.table import TableModel
from ...models.worker import Workers
from ...play.aids import is_in_play, is_unaided, penalty_now
from ..style.parts import button, column, holding, label, restyle, row
from ..style.theme import ROOMY_HEIGHT, scale_of
from .seen_panel import SeenPanel

if TYPE_CHECKING:
    from .coach_panel import CoachPanel


class SidePanel(QWidget):
    cheapest_wanted = Signal()

    def __init__(self, model: TableModel, four_colour: bool, workers: Workers) -> None:
        super().__init__()
        self._model, self._four_colour, self._workers = model, four_colour, workers
        self.wild, self.penalty = label(style="muted"), label(style="figure")
        self.penalty.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.penalty.setWordWrap(False)
        self.conditions = [label(), label(), label()]
        needs = column(label(tr("To declare"), "heading"), self.wild, *self.conditions)
        needs.setSpacing(3)
        self._risk_words = label(style="muted")
        figure = row(self._risk_words, self.penalty)
        figure.setStretch(0, 1)
        self.why = label(style="facts")
        self.cheapest = button("", self.cheapest_wanted.emit, "small")
        risk = column(figure, self.why, self.cheapest)
        risk.setSpacing(3)

        self.seen = SeenPanel(model, four_colour)
        self._coach_room = column()
        self._coach_tab = holding(self._coach_room)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.seen, tr("Seen so far"))
        self.tabs.addTab(self._coach_tab, tr("Coach"))
        self.tabs.currentChanged.connect(lambda: self.coach)
        self._tab_before_hint: int | None = None

        self._needs, self._risk = holding(needs, "card"), holding(risk, "card")
        layout = column(self._needs, self._risk)
        layout.addWidget(self.tabs, 1)
        layout.setContentsMargins(6, 6, 8, 6)
        self.setLayout(layout)
        model.changed.connect(self._follow)
        model.hand.dataChanged.connect(self._describe_hand)
        self._follow()

    @cached_property
    def coach(self) -> "CoachPanel":
        """It is made when its tab is first turned to, so that the table appears sooner."""
        from .coach_panel import CoachPanel

        coach = CoachPanel(self._model, self._four_colour, self._workers)
        self._coach_room.addWidget(coach)
        coach.show()
        return coach

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        """On a low screen, a hint matters more than what the hand needs."""
        roomy = self.height() >= ROOMY_HEIGHT * scale_of(self)
        self._needs.setVisible(is_in_play(self._model.view) and (roomy or not self._model.advice))

    def _describe_hand(self) -> None:
        """The cards are judged at their best, and it says so where the groups show less."""
        view, groups = self._model.view, self._model.layout.cards
        aided = is_in_play(view) and not is_unaided(view)
        self.wild.setText(tr("Wild: every {rank}, and the jokers", rank=view.wild))
        held = sequences_held(view.hand, view.wild) if aided else Scoring.NO_PURE_SEQUENCE
        shown = scoring_shown(groups, view.wild)
        ready = aided and can_declare(view.hand, view.wild)
        conditions = (
            (Scoring.ONE_PURE_SEQUENCE, tr("A pure sequence"), tr("Pure sequence, if regrouped")),
            (Scoring.TWO_SEQUENCES, tr("A second sequence"), tr("2nd sequence, if regrouped")),
        )
        lines = [
            (unseen if held >= needed > shown else text, held >= needed, shown >= needed)
            for needed, text, unseen in conditions
        ]
        lines.append((tr("All 13 cards in melds"), ready, ready))
        for line, (text, met, in_sight) in zip(self.conditions, lines, strict=True):
            line.setText(f"{'✓' if met else '○' if aided else '•'}  {text}")
            restyle(line, "met" if met and in_sight else "")
        # Beside a win, a club table's least penalty would read as the price of declaring.
        self._risk.setVisible(aided and not (ready and view.rules.least_penalty))
        if aided:
            self._describe_penalty()

    def _describe_penalty(self) -> None:
        view = self._model.view
        now, reasons = penalty_now(view, self._model.layout.cards), []
        self.penalty.setText(str(now.price))
        words = tr("Your penalty if the computer declared now")
        if view.has_drawn:
            words = tr("Your penalty after the cheapest discard")
        elif view.standings:
            words = tr("Your penalty if someone declared now")
        self._risk_words.setText(words)
        if now.price < now.full_price:
            reasons.append(tr("Half of {points}, until your first draw.", points=now.full_price))
        if now.as_laid is not None:
            reasons.append(
                tr("That is with the best grouping. This one makes {shown}.", shown=now.as_laid)
            )
        elif now.points < now.price:
            reasons.append(tr("A loser always pays at least {price}.", price=now.price))
        elif now.points > view.rules.cap:
            reasons.append(
                tr(
                    "Your cards add up to {points}, but {cap} is the most.",
                    points=now.points,
                    cap=view.rules.cap,
                )
            )
        self.why.setText(" ".join(reasons))
        self.why.setVisible(bool(reasons))
        self.cheapest.setText(tr("Show me the {points}", points=now.points))
        self.cheapest.setVisible(now.as_laid is not None)

    def _follow(self) -> None:
        view = self._model.view
        self._describe_hand()
        if self.tabs.isTabVisible(0) == is_unaided(view):
            self.tabs.setTabVisible(0, not is_unaided(view))
            self.tabs.setCurrentIndex(1 if is_unaided(view) else 0)
            self._tab_before_hint = None
        self._make_room()
        if self._model.advice:  # the coach's tab shows until the move is made
            if self._tab_before_hint is None:
                self._tab_before_hint = self.tabs.currentIndex()
            self.tabs.setCurrentWidget(self._coach_tab)
        elif self._tab_before_hint is not None:
            self.tabs.setCurrentIndex(self._tab_before_hint)
            self._tab_before_hint = None
