"""Beside the table: what the hand still needs, what it risks, and what has been seen."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from ...engine.hand import Scoring, can_declare, penalty, sequences_held
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.table import TableModel
from ...models.worker import Workers
from ...play.aids import is_unaided
from ..style.parts import column, holding, label, restyle, row
from ..style.theme import ROOMY_HEIGHT, scale_of
from .seen_panel import SeenPanel

if TYPE_CHECKING:
    from .coach_panel import CoachPanel


class SidePanel(QWidget):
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
        risk = row(self._risk_words, self.penalty)
        risk.setStretch(0, 1)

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
        self._needs.setVisible(roomy or self._model.advice is None)

    def _follow(self) -> None:
        view = self._model.view
        self.wild.setText(tr("Wild: every {rank}, and the jokers", rank=view.wild))
        aided, club = bool(view.hand) and not is_unaided(view), view.standings is not None
        held = sequences_held(view.hand, view.wild) if aided else Scoring.NO_PURE_SEQUENCE
        conditions = (
            (tr("A pure sequence"), held >= Scoring.ONE_PURE_SEQUENCE),
            (tr("A second sequence"), held >= Scoring.TWO_SEQUENCES),
            (tr("All 13 cards in melds"), aided and can_declare(view.hand, view.wild)),
        )
        for line, (text, met) in zip(self.conditions, conditions, strict=True):
            line.setText(f"{'✓' if met else '○' if aided else '•'}  {text}")
            restyle(line, "met" if met else "")
        mine = view.seats[view.seat]
        self._risk.setVisible(aided and not (club and mine.forfeit))
        if aided:
            price = view.rules.losers_price(penalty(view.hand, view.wild), mine.draws > 0)
            self.penalty.setText(str(price))
        self._risk_words.setText(
            tr("Your penalty if someone declared now")
            if club
            else tr("Your penalty if the computer declared now")
        )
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
