"""The mouse on the table's cards. It says what was clicked, and what was dropped where."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QWidget

from ...engine.events import Event
from ...engine.message import Message
from ...engine.moves import PILE, STOCK, Action
from ...models.overrides import qt_override
from ...models.table import TableModel
from ...play.layout import Held, Place
from ..style.art import INDEX_STRIP
from ..style.input import SLIP
from .card import CardWidget
from .group_label import GroupLabel
from .hand_view import HandView
from .piles_view import PilesView
from .targets import place_for_cards, place_for_group

# After either of these in the window, the card in the grip will never hear of its release.
_RELEASE_LOST = QEvent.Type.MouseButtonPress, QEvent.Type.WindowBlocked
LEAST_OVERLAP = 0.2  # of a card, over a pile


class Zone(Enum):
    NOWHERE = auto()
    HAND = auto()  # with no place in it
    PILE = auto()
    FINISH = auto()


@dataclass
class _Grip:
    widget: QAbstractButton  # a card, a pile or a group's label
    pressed_at: QPoint
    furthest: float = 0
    cards: Sequence[Held] = ()  # for a pile, a stand-in for the card to be drawn
    faces: dict[CardWidget, QRect] = field(default_factory=dict)  # as the drag began
    target: Place | Zone = Zone.NOWHERE


class Gestures(QObject):
    """Drags track the mouse and move the widgets, so that a refused drop can slide back."""

    drew = Signal(object, object)  # a Move, and the Place for the card or None
    threw = Signal(object, object)  # an Action, and the Held cards
    placed = Signal(object, object)  # Held cards, and their new Place
    joined = Signal(object)  # a Held card of the group that is to take the selected ones
    refused = Signal(object)  # a Message

    def __init__(
        self,
        table: QWidget,
        model: TableModel,
        hand: HandView,
        piles: PilesView,
        sorts_draws: Callable[[], bool],
    ) -> None:
        super().__init__(table)
        self._table, self._model, self._hand, self._piles = table, model, hand, piles
        self._sorts_draws = sorts_draws
        self._draws = {piles.stock: STOCK, piles.pile: PILE}
        self._grip: _Grip | None = None
        for widget in (*self._draws, *hand.in_order(), *hand.labels):
            self.watch(widget)
        hand.added.connect(self.watch)
        model.dealing.connect(self.cancel)
        model.happened.connect(self._make_way)
        model.hand.dataChanged.connect(self.cancel)
        table.installEventFilter(self)

    def watch(self, widget: QAbstractButton) -> None:
        widget.installEventFilter(self)
        if isinstance(widget, GroupLabel):
            widget.clicked.connect(self._label_clicked)

    def cancel(self) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.faces:
            self._settle()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QWindow):
            if event.type() in _RELEASE_LOST:
                self.cancel()
            return False
        if event.type() == QEvent.Type.WindowDeactivate:
            self.cancel()
        if not (isinstance(event, QMouseEvent) and isinstance(watched, QAbstractButton)):
            return False
        point = self._table.mapFromGlobal(event.globalPosition()).toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self._move(point)
        elif event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._move(point)  # a fast drag ends beyond its last move
            self._release(point)
        elif event.type() == QEvent.Type.MouseButtonPress or self._hand.held_by(watched):
            self._press(watched, point)
        return True

    def _press(self, widget: QAbstractButton, point: QPoint) -> None:
        self.cancel()
        if isinstance(widget, CardWidget):
            if not widget.face.contains(point):
                # The press fell on this card's shadow, and is meant for the card beneath.
                beneath = [card for card in self._hand.in_order() if card.face.contains(point)]
                widget = beneath[-1] if beneath else widget
            widget.setFocus(Qt.FocusReason.MouseFocusReason)
        widget.window().windowHandle().installEventFilter(self)
        self._grip = _Grip(widget, point)

    def _move(self, point: QPoint) -> None:
        if not (grip := self._grip):
            return
        shift = point - grip.pressed_at
        grip.furthest = max(grip.furthest, math.hypot(*shift.toTuple()))
        if not grip.faces and (grip.furthest <= SLIP or not self._pick_up(grip)):
            return
        for widget, face in grip.faces.items():
            widget.hold_at(face.translated(shift))
        target = self._target(grip, point)
        if target != grip.target:
            grip.target = target
            self._preview(grip)

    def _pick_up(self, grip: _Grip) -> bool:
        hand, widget = self._hand, grip.widget
        if isinstance(widget, GroupLabel):
            grip.cards = widget.cards
            grip.faces = {hand.widgets[held]: hand.homes[held] for held in grip.cards}
        elif held := hand.held_by(widget):
            selected, face = self._model.selected(), hand.widgets[held].home
            grip.cards = selected if held in selected else [held]
            step = round(INDEX_STRIP * face.width())
            grip.faces = {
                hand.widgets[one]: face.translated(step * (at - grip.cards.index(held)), 0)
                for at, one in enumerate(grip.cards)
            }
        elif isinstance(widget, CardWidget) and widget in self._draws:
            if reason := self._model.view.refusal(self._draws[widget]):
                self._grip = None
                self.refused.emit(reason)
                return False
            grip.cards, grip.faces = [Held(self._model.view.pile[-1])], {widget: widget.home}
        hand.carry(grip.cards)
        self._preview(grip)
        return bool(grip.faces)

    def _target(self, grip: _Grip, point: QPoint) -> Place | Zone:
        hand, places = self._hand, self._hand.places
        if isinstance(grip.widget, GroupLabel):
            return place_for_group(point.x(), grip.cards, hand.shown, hand.homes)
        assert isinstance(grip.widget, CardWidget)
        face, drawing = grip.widget.face, grip.widget in self._draws
        if not drawing and point.y() < places.hand.top() - places.lift:
            slots = {Zone.PILE: places.pile}
            if self._piles.finish.isVisible():
                slots[Zone.FINISH] = places.finish
            zone = max(slots, key=lambda zone: _pull(slots[zone], face, point, places.lift))
            if _pull(slots[zone], face, point, places.lift) >= LEAST_OVERLAP:
                return zone
        if max(point.y(), face.bottom() - places.lift) < places.hand.top():
            # Carrying a card half way to the hand is intent enough; putting it back is not.
            half_way = drawing and face.top() > grip.widget.home.center().y()
            return Zone.HAND if half_way else Zone.NOWHERE
        if drawing and self._sorts_draws():
            return Zone.HAND
        return place_for_cards(point.x(), grip.cards, hand.shown, hand.homes)

    def _preview(self, grip: _Grip) -> None:
        place = grip.target if isinstance(grip.target, Place) else None
        self._hand.preview(grip.cards, place, face_up=grip.widget is not self._piles.stock)
        if grip.target is Zone.HAND:
            self._hand.preview_whole()
        self._piles.invite(grip.target is Zone.PILE)
        self._piles.finish.invite(grip.target is Zone.FINISH)
        for widget in grip.faces:
            widget.raise_()

    def _release(self, point: QPoint) -> None:
        grip, self._grip = self._grip, None
        if not grip:
            return
        # A hand that trembles out a little way and back has still only clicked.
        came_back = math.hypot(*(point - grip.pressed_at).toTuple()) <= SLIP / 2
        if not grip.faces or (came_back and grip.furthest <= 2 * SLIP):
            self._settle()
            grip.widget.click()
            return
        self._drop(grip)
        self._settle()

    def _drop(self, grip: _Grip) -> None:
        target = grip.target
        if isinstance(grip.widget, CardWidget) and (draw := self._draws.get(grip.widget)):
            if target is Zone.NOWHERE:
                self.refused.emit(Message("To draw, drag the card down to your hand, or click it."))
            else:
                self.drew.emit(draw, target if isinstance(target, Place) else None)
        elif isinstance(target, Place):
            self.placed.emit(grip.cards, target)
        elif target is Zone.NOWHERE:
            self.refused.emit(
                Message("Drop a card on the open pile to discard it, or in your hand.")
            )
        else:
            self.threw.emit(Action.DECLARE if target is Zone.FINISH else Action.DISCARD, grip.cards)

    def _settle(self) -> None:
        self._hand.let_go()
        self._piles.invite(False)
        self._piles.finish.invite(False)
        self._piles.lay_out()

    def _make_way(self, event: Event) -> None:
        """A move made by key can take the card that the mouse holds, or the one that it pressed."""
        if self._grip and (self._grip.widget in self._draws or event.seat == self._model.view.seat):
            self.cancel()

    def _label_clicked(self) -> None:
        label = self.sender()
        if isinstance(label, GroupLabel) and label.offering:
            self.joined.emit(label.cards[0])


def _pull(slot: QRect, face: QRect, pointer: QPoint, slack: int) -> float:
    """The share of a card that lies over a slot; more if the pointer is in the slot too."""
    shared = face.intersected(slot.adjusted(-slack, -slack, slack, slack))
    return shared.width() * shared.height() / (face.width() * face.height()) + slot.contains(
        pointer
    )
