"""The coach's tab: the cards that would help, and a hint when one is asked for."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QFrame, QSizePolicy, QWidget

from ...coach.choices import Choice, move_name
from ...coach.outs import outs
from ...engine.formats import Scheme
from ...engine.view import View
from ...models.language import say, tr
from ...models.lists import OutsModel
from ...models.table import TableModel
from ...models.words import signed
from ...play.aids import is_unaided
from ..style.parts import announce, column, label, row, scrolling
from .chips import Chips

CHOICES_SHOWN = 3


class ChoiceCard(QFrame):
    """A move, its worth in points, and the facts behind it."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.title, self.points = label(style="heading"), label(style="heading")
        self.facts: list[str] = []
        self._lines = QFormLayout(horizontalSpacing=4, verticalSpacing=2)
        self.points.setWordWrap(False)
        top = row(self.title, self.points)
        top.setStretch(0, 1)
        layout = column(top, self._lines)
        layout.setSpacing(3)
        self.setLayout(layout)

    def explain(self, view: View, choice: Choice, prefix: str, said: set[str]) -> None:
        """Facts in `said` hold for another choice too, and are left out. The rest join them."""
        from ...coach.reasons import reasons  # it brings the expert, which start-up does without

        facts = [say(reason) for reason in reasons(view, choice.move)]
        self.title.setText(prefix + say(move_name(choice.move, view)))
        self.points.setText(signed(choice.points, 1))
        self.facts = [fact for fact in facts if fact not in said] or facts[:1]
        said.update(self.facts)
        while self._lines.rowCount():
            self._lines.removeRow(0)
        for fact in self.facts:
            bullet = label("•", "facts")
            bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._lines.addRow(bullet, label(fact, "facts"))
        self.show()


class CoachPanel(QWidget):
    def __init__(self, model: TableModel, four_colour: bool) -> None:
        super().__init__()
        self._model = model
        self.outs = OutsModel(self)
        self._title, self._about = label(style="heading"), label(style="muted")
        self._status = label(style="muted")
        self.choices = [ChoiceCard() for _ in range(CHOICES_SHOWN)]
        chips = Chips(self.outs, model, four_colour, tr("Cards that would help"))
        chips.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        layout = column(
            scrolling(column(self._status, *self.choices, self._title, self._about, chips, None))
        )
        layout.setContentsMargins(2, 8, 0, 0)
        self.setLayout(layout)
        model.changed.connect(self._follow)
        model.selection.selectionChanged.connect(self._count_outs)
        model.hand.dataChanged.connect(self._count_outs)
        self._follow()

    def show_hint(self, choices: list[Choice]) -> None:
        self._model.advise(choices[0].move)
        standings = self._model.view.standings
        self._status.setText(
            tr("What each move is worth to the match, in points")
            if standings and standings.format.scheme is not Scheme.POINTS
            else tr("Expected points, if everyone plays on like the expert")
        )
        said: set[str] = set()
        for place, (card, choice) in enumerate(zip(self.choices, choices, strict=False), 1):
            card.explain(self._model.view, choice, f"{place}. ", said)
        announce(self, self.choices[0].title.text())

    def showEvent(self, event: QShowEvent) -> None:
        self._count_outs()

    def _follow(self) -> None:
        self._status.setText(
            tr("Press Review to have your decisions graded.")
            if self._model.view.over
            else tr("Press Hint to have your choices ranked and explained.")
        )
        for card in self.choices:
            card.hide()
        self._count_outs()

    def _count_outs(self) -> None:
        if not self.isVisible():
            return
        view, chosen = self._model.view, self._model.selected()
        if not view.hand or (is_unaided(view) and not self._model.advised):
            self.outs.show([])
            self._title.clear()
            self._about.clear()
            return
        thrown = chosen[0].card if view.has_drawn and len(chosen) == 1 else None
        found = outs(view, thrown)
        self.outs.show(list(found.unseen.items()))
        wins = found.distance == 1
        self._title.setText(tr("Cards that would win") if wins else tr("Cards that would help"))
        counts = {"count": found.distance, "live": sum(found.unseen.values())}
        if not found.distance:
            self._about.setText(tr("This hand is ready to declare."))
        elif thrown:
            self._about.setText(
                tr(
                    "Without {card}, cards still needed: {count}. Unseen cards that help: {live}",
                    card=thrown,
                    **counts,
                )
            )
        else:
            self._about.setText(
                tr("Cards still needed: {count}. Unseen cards that help: {live}", **counts)
            )
