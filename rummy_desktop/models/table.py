"""All that the table shows of one player's view, as item models."""

from collections import Counter

from PySide6.QtCore import QItemSelectionModel, QObject, Signal

from ..engine.cards import Card
from ..engine.grouping import Groups, arranged, reconciled
from ..engine.moves import Move
from ..engine.view import View
from .hand import HandModel, Held, Place
from .lists import CardsModel, MovesModel


class TableModel(QObject):
    dealing = Signal()  # before the models take on another deal or position
    moving = Signal(object, object)  # before they follow a Step; and the Held card that leaves
    changed = Signal()  # after either, and when the advice changes

    def __init__(self, view: View, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.view = view
        self.hand = HandModel(self)
        self.selection = QItemSelectionModel(self.hand, self)
        self.pile, self.known, self.moves = CardsModel(self), CardsModel(self), MovesModel(self)
        self.drawn: Held | None = None  # in this turn
        self.advised: Move | None = None
        self.played: Move | None = None  # in a review

    def show(self, view: View, groups: Groups, drawn: Card | None) -> None:
        self.view, self.drawn = view, None
        self.dealing.emit()
        self.hand.deal(reconciled(groups, view.hand), view.wild)
        self.drawn = self.find(drawn)
        self._follow()

    def advance(self, view: View, thrown: Held | None, place: Place | None, arrange: bool) -> None:
        """Follow one move. `thrown` tells twins apart, and `place` is where a draw was dropped."""
        gained = Counter(view.hand) - Counter(self.view.hand)
        self.view, step = view, view.steps[-1]
        if thrown not in self.hand.held:
            thrown = self.find(step.move.card if step.seat == view.seat else None)
        self.moving.emit(step, thrown)
        self.drawn = Held(next(iter(gained))) if gained else None
        if self.drawn and arrange:
            self.hand.regroup(arranged(view.hand, view.wild), self.drawn)
        elif self.drawn:
            self.hand.put(self.drawn, place)
        elif thrown:
            self.hand.remove(thrown)
        self._follow()

    def advise(self, best: Move | None, played: Move | None = None) -> None:
        self.advised, self.played = best, played
        self.changed.emit()

    def selected(self) -> list[Held]:
        return [self.hand.at(index) for index in self.selection.selectedIndexes()]

    def toggle(self, held: Held) -> None:
        self.selection.select(self.hand.index_of(held), QItemSelectionModel.SelectionFlag.Toggle)

    def find(self, card: Card | None) -> Held | None:
        """Of twins, the one further right, where loose cards lie."""
        return next((held for held in reversed(self.hand.held) if held.card == card), None)

    def _follow(self) -> None:
        self.pile.show(self.view.pile)
        self.known.show(self.view.known_cards())
        self.moves.show(self.view.steps)
        self.advise(None)
