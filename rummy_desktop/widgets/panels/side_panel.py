"""Beside the table: what the hand still needs, what it risks, and what has been seen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QListView, QSizePolicy, QTabWidget, QWidget

from ...coach.choices import Choice
from ...engine.hand import Scoring, can_declare, penalty, sequences_held
from ...models.language import tr
from ...models.table import TableModel
from ...models.words import seat_name
from ...models.worker import Worker
from ...play.aids import is_unaided
from ..style.parts import column, holding, keep_at_end, label, restyle, row, scrolling
from ..style.theme import scale_of
from ..table.geometry import ROOMY_HEIGHT
from .chips import Chips
from .coach_panel import CoachPanel


class SidePanel(QWidget):
    def __init__(self, model: TableModel, four_colour: bool, worker: Worker) -> None:
        super().__init__()
        self._model = model
        self.wild, self.penalty = label(style="muted"), label(style="figure")
        self.penalty.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.penalty.setWordWrap(False)
        self.conditions = [label(), label(), label()]
        needs = column(label(tr("To declare"), "heading"), self.wild, *self.conditions)
        needs.setSpacing(3)
        self._risk_words = label(style="muted")
        risk = row(self._risk_words, self.penalty)
        risk.setStretch(0, 1)

        self.known = Chips(model.known, model, four_colour, tr("The computer's known cards"))
        self.pile = Chips(model.pile, model, four_colour, tr("Open pile"))
        self._none_known = label(tr("None yet. Cards taken from the open pile show here."), "muted")
        self.moves = QListView()
        self.moves.setObjectName("plain")
        self.moves.setAccessibleName(tr("Moves"))
        self.moves.setModel(model.log)
        self.moves.setUniformItemSizes(True)
        self.moves.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.moves.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.moves.setMinimumHeight(60)
        keep_at_end(self.moves)
        keep_at_end(self.pile)
        self._known_title, self._by_seat = label(style="heading"), QFormLayout(verticalSpacing=0)
        self._four_colour = four_colour
        self.known_by_seat: dict[int, Chips] = {}  # made as they are needed
        seen = column(
            self._known_title,
            self._none_known,
            self.known,
            self._by_seat,
            label(tr("Open pile, top card last"), "heading"),
            self.pile,
            label(tr("Moves"), "heading"),
        )
        seen.addWidget(self.moves, 1)
        self.coach = CoachPanel(model, four_colour, worker)
        self.tabs = QTabWidget()
        self.tabs.addTab(scrolling(seen), tr("Seen so far"))
        self.tabs.addTab(self.coach, tr("Coach"))
        self._tab_before_hint: int | None = None
        seen.setContentsMargins(2, 8, 0, 0)

        self._needs, self._risk = holding(needs, "card"), holding(risk, "card")
        layout = column(self._needs, self._risk)
        layout.addWidget(self.tabs, 1)
        layout.setContentsMargins(6, 6, 8, 6)
        self.setLayout(layout)
        model.changed.connect(self._follow)
        self._follow()

    def show_hint(self, choices: list[Choice], level: str) -> None:
        """Turn to the coach until the move is made."""
        self.coach.show_hint(choices, level)
        if self._tab_before_hint is None:
            self._tab_before_hint = self.tabs.currentIndex()
        self.tabs.setCurrentWidget(self.coach)
        self._needs.setVisible(self.height() >= ROOMY_HEIGHT * scale_of(self))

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
        self._risk.setVisible(aided)
        self.penalty.setText(str(penalty(view.hand, view.wild)) if aided else "")
        self._risk_words.setText(
            tr("Your penalty if someone declared now")
            if club
            else tr("Your penalty if the computer declared now")
        )
        self.tabs.setTabVisible(0, not is_unaided(view))
        self._show_known(club)
        if self._tab_before_hint is not None and not self._model.advised:
            self.tabs.setCurrentIndex(self._tab_before_hint)
            self._tab_before_hint = None
            self._needs.show()

    def _show_known(self, club: bool) -> None:
        model = self._model
        self._known_title.setText(tr("Known cards") if club else self.known.accessibleName())
        self._none_known.setVisible(not model.known.items)
        self.known.setVisible(bool(model.known.items) and not club)
        for seat, cards in enumerate(model.known_by_seat[1:], 1):
            if club and seat not in self.known_by_seat:
                chips = self.known_by_seat[seat] = Chips(
                    cards, model, self._four_colour, seat_name(seat)
                )
                chips.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
                self._by_seat.addRow(label(seat_name(seat), "muted"), chips)
            if seat in self.known_by_seat:
                self._by_seat.setRowVisible(self.known_by_seat[seat], club and bool(cards.items))
