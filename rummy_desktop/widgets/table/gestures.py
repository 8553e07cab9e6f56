"""The mouse and the keyboard on the table's cards."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from ...engine.cards import JOKER
from ...engine.message import Message
from ...engine.moves import PILE, STOCK, Action, Move
from ...models.table import TableModel
from ...play.commands import open_pile_click
from ...play.layout import Held, Place
from .card import CardWidget
from .hand_view import HandView
from .piles_view import PilesView

# After either of these in the window, the card in the grip will never hear of its release.
_RELEASE_LOST = QEvent.Type.MouseButtonPress, QEvent.Type.WindowBlocked


@dataclass
class _Grip:
    widget: CardWidget
    held: Held  # for a pile, a stand-in for the card to be drawn
    pressed_at: QPoint
    offset: QPoint
    dragging: bool = False


class Gestures(QObject):
    """Drags track the mouse and move the widget, so that a refused drop can slide back."""

    asked = Signal(object, object, object)  # a Move, the Held card thrown, the Place for a draw
    placed = Signal(object, object)  # a Held card, and its new Place
    noted = Signal(object)

    def __init__(self, table: QWidget, model: TableModel, hand: HandView, piles: PilesView) -> None:
        super().__init__(table)
        self._table, self._model, self._hand, self._piles = table, model, hand, piles
        self._draws = {piles.stock: STOCK, piles.pile: PILE}
        self._grip: _Grip | None = None
        for widget in (*self._draws, *hand.in_order()):
            self.watch(widget)
        hand.added.connect(self.watch)
        model.dealing.connect(self.cancel)
        model.happened.connect(self._make_way)
        table.installEventFilter(self)

    def watch(self, widget: CardWidget) -> None:
        widget.installEventFilter(self)
        widget.clicked.connect(self._clicked)

    def cancel(self) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.dragging:
            self._settle()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QWindow):
            if event.type() in _RELEASE_LOST:
                self.cancel()
            return False
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._key(watched, event)
        if event.type() == QEvent.Type.WindowDeactivate:
            self.cancel()
        if not (isinstance(event, QMouseEvent) and isinstance(watched, CardWidget)):
            return False
        point = self._table.mapFromGlobal(event.globalPosition()).toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self._move(point)
        elif event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._release()
        elif event.type() == QEvent.Type.MouseButtonPress or watched not in self._draws:
            self._press(watched, point)
        return True

    def _press(self, widget: CardWidget, point: QPoint) -> None:
        self.cancel()
        if not widget.face.contains(point):
            # The press fell on this card's shadow, and is meant for the card beneath.
            beneath = [card for card in self._hand.in_order() if card.face.contains(point)]
            widget = beneath[-1] if beneath else widget
        held = self._hand.held_by(widget)
        if held or widget in self._draws:
            widget.setFocus(Qt.FocusReason.MouseFocusReason)
            widget.window().windowHandle().installEventFilter(self)
            self._grip = _Grip(widget, held or Held(JOKER), point, point - widget.face.topLeft())

    def _move(self, point: QPoint) -> None:
        if not (grip := self._grip):
            return
        if not grip.dragging:
            if (point - grip.pressed_at).manhattanLength() < QApplication.startDragDistance():
                return
            draw = self._draws.get(grip.widget)
            if draw and (reason := self._model.view.refusal(draw)):
                self._grip = None
                self.noted.emit(reason)
                return
            grip.dragging = True
        face = grip.widget.home.translated(point - grip.offset - grip.widget.home.topLeft())
        grip.widget.hold_at(face)
        self._hand.carry(grip.held, self._place(grip))
        grip.widget.raise_()
        self._piles.invite(grip.widget not in self._draws and self._hand.places.over_pile(face))

    def _release(self) -> None:
        grip, self._grip = self._grip, None
        if not grip:
            return
        if not grip.dragging:
            grip.widget.click()
            return
        face, place, places = grip.widget.face, self._place(grip), self._hand.places
        if draw := self._draws.get(grip.widget):
            # Carrying a card half way to the hand is intent enough; putting it back is not.
            if place or face.y() > grip.widget.home.center().y():
                self.asked.emit(draw, None, place)
            else:
                self.noted.emit(Message("To draw, drag the card down to your hand, or click it."))
        elif places.over_pile(face):
            self.asked.emit(Move(Action.DISCARD, grip.held.card), grip.held, None)
        elif place:
            self.placed.emit(grip.held, place)
        else:
            self.noted.emit(Message("Drop a card on the open pile to discard it, or in your hand."))
        self._settle()

    def _place(self, grip: _Grip) -> Place | None:
        face = grip.widget.face
        return self._hand.place_near(grip.held, face) if self._hand.places.over_hand(face) else None

    def _settle(self) -> None:
        self._hand.let_go()
        self._piles.invite(False)
        self._piles.lay_out()

    def _make_way(self, event: object, thrown: Held | None) -> None:
        """A move made by key can take the card that the mouse holds, or the one that it pressed."""
        if self._grip and (self._grip.widget in self._draws or thrown):
            self.cancel()

    def _clicked(self) -> None:
        widget = self.sender()
        if held := self._hand.held_by(widget):
            self._model.toggle(held)
        elif widget is self._piles.pile:
            self.asked.emit(*open_pile_click(self._model.view, self._model.selected()), None)
        elif widget is self._piles.stock:
            self.asked.emit(STOCK, None, None)

    def _key(self, watched: QObject, event: QKeyEvent) -> bool:
        key, cards = event.key(), self._hand.in_order()
        piles = [widget for widget in self._draws if widget.isVisible()]
        held = self._hand.held_by(watched)
        if key == Qt.Key.Key_Escape:
            self.cancel()
            self._model.selection.clear()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(watched, CardWidget):
            watched.click()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            line, step = piles if watched in piles else cards, 1 if key == Qt.Key.Key_Right else -1
            at = next((at + step for at, card in enumerate(line) if card is watched), min(step, 0))
            line[at % len(line)].focus_by_key()
        elif key == Qt.Key.Key_Up and piles:
            piles[0].focus_by_key()
        elif key == Qt.Key.Key_Down and not held:
            (
                self._hand.widgets[self._model.drawn] if self._model.drawn else cards[0]
            ).focus_by_key()
        else:
            return key in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        return True
