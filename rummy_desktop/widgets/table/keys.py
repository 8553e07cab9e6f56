"""The arrow keys, Enter and Escape among the table's cards."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ...models.overrides import qt_override
from ...models.table import TableModel
from .hand_view import HandView
from .piles_view import PilesView

_Key = Qt.Key


class Keys(QObject):
    escaped = Signal()

    def __init__(self, table: QWidget, model: TableModel, hand: HandView, piles: PilesView) -> None:
        super().__init__(table)
        self._table, self._model, self._hand, self._piles = table, model, hand, piles
        self._clicked: QObject | None = None  # the card that the mouse gave the focus
        self._unsteered = True  # the focus is where a new deal left it
        for widget in (table, piles.stock, piles.pile, *hand.in_order(), *hand.labels):
            self.watch(widget)
        hand.added.connect(self.watch)

    def watch(self, widget: QWidget) -> None:
        widget.installEventFilter(self)

    def rest_on_cards(self) -> None:
        """Put the focus on the hand. The first arrow key then starts from one of its ends."""
        cards = self._hand.in_order()
        (cards[0] if cards else self._table).setFocus()
        self._unsteered = not (cards and cards[0].ringed)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus():
            by_mouse = event.reason() == Qt.FocusReason.MouseFocusReason
            if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
                self._clicked, self._unsteered = watched if by_mouse else None, False
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._key(watched, event.key())
        return False

    def _key(self, watched: QObject, key: int) -> bool:
        cards, held = self._hand.in_order(), self._hand.held_by(watched)
        piles = [pile for pile in (self._piles.stock, self._piles.pile) if pile.isVisible()]
        if not cards:
            return False
        if key == _Key.Key_Escape:
            self.escaped.emit()
            self._model.selection.clear()
        elif key in (_Key.Key_Return, _Key.Key_Enter) and isinstance(watched, QAbstractButton):
            watched.click()
        elif key in (_Key.Key_Left, _Key.Key_Right):
            if self._model.selected() == [held] and watched is self._clicked:
                self._model.selection.clear()  # the keys take over from the mouse's choice
            line, step = piles if watched in piles else cards, 1 if key == _Key.Key_Right else -1
            start = None if self._unsteered else watched
            at = next((at + step for at, card in enumerate(line) if card is start), min(step, 0))
            self._unsteered = False
            line[at % len(line)].focus_by_key()
        elif key == _Key.Key_Up and piles:
            piles[0].focus_by_key()
        elif key == _Key.Key_Down and not held:
            drawn = self._model.drawn
            (self._hand.widgets[drawn] if drawn else cards[0]).focus_by_key()
        else:
            return key in (_Key.Key_Up, _Key.Key_Down)
        return True
