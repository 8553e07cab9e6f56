"""The coach's tab: the cards that would help, and a hint when one is asked for."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...coach.choices import Choice, about_equal, move_name
from ...coach.outs import Outs, outs
from ...engine.moves import DROP
from ...models.language import say, tr
from ...models.lists import OutsModel
from ...models.table import TableModel
from ...models.worker import Worker
from ...play.aids import is_unaided
from ..style.parts import announce, column, label, scrolling
from .advice import Advice
from .chips import Chips


class CoachPanel(QWidget):
    def __init__(self, model: TableModel, four_colour: bool, worker: Worker) -> None:
        super().__init__()
        self._model = model
        self.pure, self.outs = OutsModel(self), OutsModel(self)
        self._title, self._about = label(style="heading"), label(style="muted")
        self._pure_title = label(tr("For your first pure sequence"), "heading")
        self._status, self.advice = label(style="muted"), Advice(worker)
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

    def show_hint(self, choices: list[Choice], level: str) -> None:
        from ...coach.comparison import compare  # it brings the expert, which start-up does without

        view = self._model.view
        best, *equals = about_equal(view, choices)
        worse = [choice for choice in choices if choice != best and choice not in equals]
        # Beside two good draws, nobody is thinking of a drop.
        rival = next((c.move for c in worse if not (equals and c.move == DROP)), None)
        why = compare(view, rival, best.move, level) if rival else None
        self._model.advise(best.move, None, [c.move for c in equals], why.cards if why else ())
        names = tuple(c.move.card or move_name(c.move, view) for c in equals)
        self._status.hide()
        self.advice.summarise(
            say(move_name(best.move, view)),
            say(why.sentence) if why else "",
            tr("About equal: {moves}", moves=names) if equals else "",
        )
        ranked = [("", choice) for choice in (best, *equals, *worse)]
        against = rival or next((choice.move for choice in equals), None)
        self.advice.detail(view, level, ranked, (best.move, against) if against else None)
        self.area.verticalScrollBar().setValue(0)
        announce(self, f"{self.advice.title.text()}. {self.advice.sentence.text()}")

    def showEvent(self, event: QShowEvent) -> None:
        self._count_outs()

    def _follow(self) -> None:
        self._status.setText(
            tr("Press Review to have your decisions graded.")
            if self._model.view.over
            else tr("Press Hint for the best move, and why.")
        )
        self._status.show()
        self.advice.hide()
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
        if not view.hand or (is_unaided(view) and not self._model.advised):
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
