"""The coach's tab: a hint when one is asked for, and what the hand is waiting for."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QSizePolicy, QWidget

from ...coach.waiting import MOST_ROWS, Waiting, waiting_for
from ...engine.cards import Card
from ...engine.moves import DROP
from ...models.language import shown, tr
from ...models.lists import OutsModel
from ...models.overrides import qt_override
from ...models.table import TableModel
from ...models.worker import Workers
from ...opponent.player import open_card_wins
from ...play.aids import is_in_play, is_unaided
from ..style.parts import announce, column, label, scrolling
from .advice_card import AdviceCard
from .chips import Chips

MOST_OTHERS = 6  # cards; a longer list tells a player nothing


class CoachPanel(QWidget):
    def __init__(self, model: TableModel, four_colour: bool, workers: Workers) -> None:
        super().__init__()
        self._model = model
        self.winning, *self.outs = (OutsModel(self) for _ in range(MOST_ROWS + 2))
        self.pairs = [label() for _ in self.outs]
        self.standing, self.title = label(style="muted"), label(style="heading")
        self.about = label(style="muted")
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
        helping = self.standing, self.title, self._winning, self._waits, self.about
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
        if view.over:
            status = tr("Review grades your decisions.")
        elif not is_in_play(view):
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
        advised, found = self._model.advised, None
        thrown = advised.card if advised else None
        if view.has_drawn and len(chosen) == 1:
            thrown = chosen[0].card
        # Beside advice to drop, a hand's hopes would read as dissent.
        if is_in_play(view) and advised != DROP and (advised or not is_unaided(view)):
            found = waiting_for(view, thrown)
        lines = self.standing, self.title, self.about
        rows = _rows(found) if found else []
        texts = _words(found, thrown, bool(rows)) if found else ("", "", "")
        if found and self._model.open_card_on_offer is not None and open_card_wins(view):
            texts = (tr("The open card wins."), *texts[1:])
        elif found and found.distance == 1 and view.has_drawn and not thrown:
            texts = (tr("It depends on your discard. Select a card to see."), *texts[1:])
        for line, text in zip(lines, texts, strict=True):
            line.setText(text)
            line.setVisible(bool(text))
        self.winning.show(list(found.winning.items()) if found else [])
        self._winning.setVisible(bool(self.winning.items))
        self._show_rows(rows)

    def _show_rows(self, rows: list[tuple[str, dict[Card, int]]]) -> None:
        for at, outs in enumerate(self.outs):
            name, cards = rows[at] if at < len(rows) else ("", {})
            outs.show(list(cards.items()))
            self.pairs[at].setText(name)
            self._chips[at].setAccessibleName(name)
            self._waits.setRowVisible(at, bool(cards))


def _rows(found: Waiting) -> list[tuple[str, dict[Card, int]]]:
    rows = [(" ".join(map(shown, row.cards)), row.outs) for row in found.rows]
    if 0 < len(found.others) <= MOST_OTHERS:
        rows.append((tr("Also") if rows else "", found.others))
    return rows


def _words(found: Waiting, thrown: Card | None, has_rows: bool) -> tuple[str, str, str]:
    """The line above the heading, the heading, and the line below the cards."""
    if not found.distance:
        return tr("This hand is ready to declare."), "", ""
    if found.distance == 1:
        title = tr("Cards that would win")
        if thrown:
            title = tr("Cards that would win if you throw {card}", card=thrown)
        if not (found.winning or found.wild_wins):
            return "", title, tr("None of them is left to draw.")
        return "", title, tr("Any wild wins too.") if found.wild_wins else ""
    standing = tr("You are {count} cards from a win.", count=found.distance)
    if thrown:
        standing = tr(
            "If you throw {card}, you are {count} cards from a win.",
            card=thrown,
            count=found.distance,
        )
    title = tr("For a pure sequence") if found.for_pure_sequence else tr("Waiting for")
    more = ""
    if len(found.others) > MOST_OTHERS:
        more = tr("Many other cards would help too.") if has_rows else tr("Many cards would help.")
    return standing, title if has_rows else "", more
