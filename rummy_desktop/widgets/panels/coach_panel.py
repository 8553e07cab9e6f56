"""The coach's tab: the cards that would help, and a hint when one is asked for."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...coach.outs import Outs, outs
from ...models.language import tr
from ...models.lists import OutsModel
from ...models.overrides import qt_override
from ...models.table import TableModel
from ...models.worker import Workers
from ...play.aids import is_in_play, is_unaided
from ..style.parts import announce, column, label, scrolling
from .advice_card import AdviceCard
from .chips import Chips


class CoachPanel(QWidget):
    def __init__(self, model: TableModel, four_colour: bool, workers: Workers) -> None:
        super().__init__()
        self._model = model
        self.pure, self.outs = OutsModel(self), OutsModel(self)
        self._title, self._about = label(style="heading"), label(style="muted")
        self._pure_title = label(tr("For your first pure sequence"), "heading")
        self._status, self.advice = label(style="muted"), AdviceCard(model, workers)
        self._pure = Chips(self.pure, model, four_colour, self._pure_title.text())
        chips = Chips(self.outs, model, four_colour, tr("Cards that would help"))
        for one in (self._pure, chips):
            one.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        helping = self._pure_title, self._pure, self._title, self._about, chips
        self.area = scrolling(column(self._status, self.advice, *helping, None))
        layout = column(self.area)
        layout.setContentsMargins(2, 8, 0, 0)
        self.setLayout(layout)
        model.changed.connect(self._follow)
        model.selection.selectionChanged.connect(self._count_outs)
        model.hand.dataChanged.connect(self._count_outs)
        self._follow()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._count_outs()

    def _follow(self) -> None:
        view, status = self._model.view, tr("Press Hint for the best move, and why.")
        if not is_in_play(view):
            status = tr("When the deal is over, Review grades your decisions.")
        elif is_unaided(view):
            status = tr(
                "You judge your own hand, so there are no labels, penalty or list of discards. If"
                " you are stuck, the Play menu has a hint."
            )
        self._status.setText(status)
        self._status.setHidden(self._model.advice is not None)
        if self._model.advice:
            self.area.verticalScrollBar().setValue(0)
            announce(self, f"{self.advice.title.text()}. {self.advice.sentence.text()}")
        self._count_outs()

    def _show_outs(self, found: Outs | None) -> None:
        self.pure.outs = self.outs.outs = found
        self.pure.show(list(found.pure.items()) if found else [])
        self.outs.show(list(found.unseen.items()) if found else [])
        for widget in (self._pure_title, self._pure):
            widget.setVisible(bool(self.pure.items))

    def _count_outs(self) -> None:
        if not self.isVisible():
            return
        view, chosen = self._model.view, self._model.selected()
        if not is_in_play(view) or (is_unaided(view) and not self._model.advised):
            self._show_outs(None)
            self._title.clear()
            self._about.clear()
            return
        thrown = chosen[0].card if view.has_drawn and len(chosen) == 1 else None
        found = outs(view, thrown)
        self._show_outs(found)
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
