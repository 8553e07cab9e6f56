"""Beside the table: what the hand still needs, what it risks, and what has been seen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListView, QSizePolicy, QTabWidget, QWidget

from ...coach.choices import Choice
from ...engine.hand import Scoring, can_declare, penalty, sequences_held
from ...models.language import tr
from ...models.table import TableModel
from ..style.parts import column, holding, keep_at_end, label, restyle, row
from ..style.theme import scale_of
from ..table.geometry import ROOMY_HEIGHT
from .chips import Chips
from .coach_panel import CoachPanel


class SidePanel(QWidget):
    def __init__(self, model: TableModel, four_colour: bool) -> None:
        super().__init__()
        self._model = model
        self.wild, self.penalty = label(style="muted"), label(style="figure")
        self.penalty.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.penalty.setWordWrap(False)
        self.conditions = [label(), label(), label()]
        needs = column(label(tr("To declare"), "heading"), self.wild, *self.conditions)
        needs.setSpacing(3)
        risk = row(label(tr("Your penalty if the computer declared now"), "muted"), self.penalty)
        risk.setStretch(0, 1)

        self.known = Chips(model.known, model, four_colour, tr("The computer's known cards"))
        self.pile = Chips(model.pile, model, four_colour, tr("Open pile"))
        self._none_known = label(
            tr("None yet. Cards it takes from the open pile show here."), "muted"
        )
        self.moves = QListView()
        self.moves.setObjectName("plain")
        self.moves.setAccessibleName(tr("Moves"))
        self.moves.setModel(model.log)
        self.moves.setUniformItemSizes(True)
        self.moves.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.moves.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.moves.setMinimumHeight(24)
        keep_at_end(self.moves)
        keep_at_end(self.pile)
        seen = column(
            label(self.known.accessibleName(), "heading"),
            self._none_known,
            self.known,
            label(tr("Open pile, top card last"), "heading"),
            self.pile,
            label(tr("Moves"), "heading"),
        )
        seen.addWidget(self.moves, 1)
        self.coach = CoachPanel(model, four_colour)
        self.tabs = QTabWidget()
        self.tabs.addTab(holding(seen), tr("Seen so far"))
        self.tabs.addTab(self.coach, tr("Coach"))
        self._tab_before_hint: int | None = None
        seen.setContentsMargins(2, 8, 0, 0)

        self._needs = holding(needs, "card")
        layout = column(self._needs, holding(risk, "card"))
        layout.addWidget(self.tabs, 1)
        layout.setContentsMargins(6, 6, 8, 6)
        self.setLayout(layout)
        model.changed.connect(self._follow)
        self._follow()

    def show_hint(self, choices: list[Choice]) -> None:
        """Turn to the coach until the move is made."""
        self.coach.show_hint(choices)
        if self._tab_before_hint is None:
            self._tab_before_hint = self.tabs.currentIndex()
        self.tabs.setCurrentWidget(self.coach)
        self._needs.setVisible(self.height() >= ROOMY_HEIGHT * scale_of(self))

    def _follow(self) -> None:
        view = self._model.view
        self.wild.setText(tr("Wild: every {rank}, and the jokers", rank=view.wild))
        held = sequences_held(view.hand, view.wild)
        conditions = (
            (tr("A pure sequence"), held >= Scoring.ONE_PURE_SEQUENCE),
            (tr("A second sequence"), held >= Scoring.TWO_SEQUENCES),
            (tr("All 13 cards in melds"), can_declare(view.hand, view.wild)),
        )
        for line, (text, met) in zip(self.conditions, conditions, strict=True):
            line.setText(f"{'✓' if met else '○'}  {text}")
            restyle(line, "met" if met else "")
        self.penalty.setText(str(penalty(view.hand, view.wild)))
        self._none_known.setVisible(not self._model.known.items)
        self.known.setVisible(bool(self._model.known.items))
        if self._tab_before_hint is not None and not self._model.advised:
            self.tabs.setCurrentIndex(self._tab_before_hint)
            self._tab_before_hint = None
            self._needs.show()
