"""What holds for the mouse and the keys in every window."""

import sys
import time
from typing import ClassVar

import shiboken6
from PySide6.QtCore import QEvent, QKeyCombination, QObject, QPointF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent, QShortcut, QTouchEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QMenuBar,
    QPushButton,
    QWidget,
)

from ...models.overrides import qt_override

SLIP = 16  # pixels that a press may wander, and still be a click

_Key, _Type = Qt.Key, QEvent.Type
_MOVING_KEYS = (
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_Tab, _Key.Key_Backtab),
)
# A held one would answer whatever its first press brought up.
_PRESSING_KEYS = _Key.Key_Return, _Key.Key_Enter, _Key.Key_Escape
_NO_KEY = 0, _Key.Key_unknown
_AFTER_LATIN = 0x370  # in Unicode, where Greek begins
# The letters and seat numbers of a US keyboard, by scan code on a PC and by virtual key on a Mac
_PC_ROWS = {2: "123456", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 45: "NM"}
_X11_OFFSET = 8


def keys_in_use(widget: QWidget) -> bool:
    """Whether the player last steered this window by keyboard, and so needs to see the focus."""
    return bool(widget.window().property("keys_in_use"))


def set_keys_in_use(widget: QWidget, in_use: bool) -> None:
    window = widget.window()
    if in_use != keys_in_use(window):
        window.setProperty("keys_in_use", in_use)
        if follow := getattr(window.focusWidget(), "follow_input", None):
            follow()


class InputWatcher(QObject):
    """Sees a window's input before its widgets do."""

    # The button last pressed in any window, with where and when
    _pressed: ClassVar[tuple[QPushButton, QPointF, float] | None] = None

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._swallowing = window, False
        if parent := window.parentWidget():
            set_keys_in_use(window, keys_in_use(parent))
        if handle := window.windowHandle():  # a system's own dialog has none
            handle.installEventFilter(self)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QTouchEvent) and kind == _Type.TouchBegin:
            _scroll_by_finger(self._window)
        if isinstance(event, QKeyEvent) and event.isAutoRepeat() and event.key() in _PRESSING_KEYS:
            event.accept()  # or a shortcut could still take it
            return True
        if isinstance(event, QKeyEvent) and kind in (_Type.KeyPress, _Type.ShortcutOverride):
            if event.key() in _MOVING_KEYS and kind == _Type.KeyPress:
                set_keys_in_use(self._window, True)
            return kind == _Type.KeyPress and self._trigger_by_position(event)
        if not isinstance(event, QMouseEvent) or kind == _Type.MouseMove:
            return False
        if kind == _Type.MouseButtonPress:
            set_keys_in_use(self._window, False)
            self._swallowing = self._is_stray(event)
        return self._swallowing

    def _is_stray(self, press: QMouseEvent) -> bool:
        """Whether this is a double click's second half, on what its first half uncovered."""
        under = self._window.childAt(press.position().toPoint())
        if InputWatcher._pressed:
            button, where, when = InputWatcher._pressed
            soon = 1000 * (time.monotonic() - when) < QApplication.doubleClickInterval()
            near = (press.globalPosition() - where).manhattanLength() <= SLIP
            if soon and near and not (shiboken6.isValid(button) and button is under):
                return True
        InputWatcher._pressed = None
        if isinstance(under, QPushButton):
            InputWatcher._pressed = under, press.globalPosition(), time.monotonic()
        return False

    def _trigger_by_position(self, event: QKeyEvent) -> bool:
        """A key that gives a letter of another script reaches a shortcut by where its key lies."""
        # Some layouts leave a key empty, and Indian ones give vowel signs that Qt has no key for.
        is_foreign = _AFTER_LATIN <= event.key() < _Key.Key_Escape or event.key() in _NO_KEY
        if not is_foreign or event.isAutoRepeat() or not (letter := _letter_at(event)):
            return False
        keys = QKeySequence(QKeyCombination(event.modifiers(), _Key(ord(letter))))
        for action in self._window.findChildren(QAction):
            if keys in action.shortcuts() and action.isEnabled():
                action.trigger()
                return True
        for shortcut in self._window.findChildren(QShortcut):
            owner = shortcut.parent()
            if shortcut.key() == keys and isinstance(owner, QWidget) and owner.isVisible():
                shortcut.activated.emit()
                return True
        for bar in self._window.findChildren(QMenuBar):
            for menu in bar.actions():
                if QKeySequence.mnemonic(menu.text()) == keys and bar.isVisible():
                    bar.setActiveAction(menu)
                    return True
        return False


def _scroll_by_finger(window: QWidget) -> None:
    """It is set up as a touch begins, so that a list made at any time has it."""
    from PySide6.QtWidgets import QScroller

    for area in window.findChildren(QAbstractScrollArea):
        if area.isVisible() and not QScroller.hasScroller(area.viewport()):
            QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
            if isinstance(area, QAbstractItemView):
                area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)


def _letter_at(event: QKeyEvent) -> str:
    rows, code = _PC_ROWS, event.nativeScanCode()
    if sys.platform == "darwin":
        rows, code = _MAC_ROWS, event.nativeVirtualKey()
    elif sys.platform != "win32":
        code -= _X11_OFFSET
    return next((row[code - at] for at, row in rows.items() if 0 <= code - at < len(row)), "")
