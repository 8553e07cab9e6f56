"""The coach's tab: a hint when one is asked for, and what the hand is waiting for."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QSizePolicy, QWidget

from ...coach.waiting import MOST_WAITS, Waiting, waiting_for
from ...models.language import shown, tr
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
        self.winning, *self.outs = (OutsModel(self) for _ in range(1 + MOST_WAITS))
        self.pairs = [label() for _ in self.outs]
        self.title, self.about = label(style="heading"), label(style="muted")
        self._status, self.advice = label(style="muted"), AdviceCard(model, workers)
        self._winning, *self._chips = (
            Chips(outs, model, four_colour, tr("Cards that would win"))
            for outs in (self.winning, *self.outs)
        )
        for one in (self._winning, *self._chips):
            one.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._waits = QFormLayout(verticalSpacing=0)
        for pair, chips in zip(self.pairs, self._chips, strict=True):
            pair.setWordWrap(False)
            self._waits.addRow(pair, chips)
        helping = self.title, self._winning, self._waits, self.about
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

    def _count_outs(self) -> None:
        if not self.isVisible():
            return
        view, chosen = self._model.view, self._model.selected()
        found, thrown = None, chosen[0].card if view.has_drawn and len(chosen) == 1 else None
        if is_in_play(view) and (self._model.advised or not is_unaided(view)):
            found = waiting_for(view, thrown)
        title, about = _words(found) if found else ("", "")
        self.title.setText(
            tr("{title}, without {card}", title=title, card=thrown) if thrown and title else title
        )
        self.about.setText(about)
        self.winning.show(list(found.winning.items()) if found else [])
        self._winning.setVisible(bool(self.winning.items))
        for at, outs in enumerate(self.outs):
            wait = found.waits[at] if found and at < len(found.waits) else None
            outs.show([(card, wait.outs[card]) for card in wait.live] if wait else [])
            self.pairs[at].setText(" ".join(map(shown, wait.pair)) if wait else "")
            self._chips[at].setAccessibleName(self.pairs[at].text())
            self._waits.setRowVisible(at, wait is not None)


def _words(found: Waiting) -> tuple[str, str]:
    if not found.distance:
        return "", tr("This hand is ready to declare.")
    if found.distance == 1:
        return tr("Cards that would win"), tr("Any wild wins too.") if found.wild_wins else ""
    about = tr("You are {count} cards from a win.", count=found.distance)
    return tr("Waiting for") if found.waits else "", about
