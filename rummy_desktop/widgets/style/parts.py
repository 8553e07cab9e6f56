"""Small widgets and questions, made one way everywhere. Text is always plain, never markup."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QMargins, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QDialog,
    QFrame,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ...models.language import tr
from ...models.overrides import qt_override
from .input import SLIP, InputWatcher, keys_in_use

FRAME = QMargins(8, 32, 8, 8)  # room for a window's frame, which is unknown until it shows
FIRST_PAINT_MS = 120  # by when the table is up

Answer = tuple[str, Callable[[], object] | None]


def label(text: str = "", style: str = "", parent: QWidget | None = None) -> QLabel:
    """`style` is a name from the style sheet."""
    made = QLabel(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    made.setObjectName(style)
    made.setText(text)
    return made


def restyle(widget: QWidget, style: str) -> None:
    if widget.objectName() != style:
        widget.setObjectName(style)
        _polish_again(widget)


def _polish_again(widget: QWidget) -> None:
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):  # or it will be when it shows
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class Button(QPushButton):
    """Enter presses it only while it has the focus, so it is never a dialog's default."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__(text, autoDefault=False)
        self.setProperty("kind", kind)
        self.setProperty("ringed", False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set_kind(self, kind: str) -> None:
        self._dress("kind", kind)

    def follow_input(self) -> None:
        self._dress("ringed", keys_in_use(self))

    def _dress(self, name: str, value: object) -> None:
        if self.property(name) != value:
            self.setProperty(name, value)
            _polish_again(self)

    @qt_override
    def hitButton(self, point: QPoint) -> bool:
        """A press that slips off the edge is still a click."""
        return self.rect().adjusted(-SLIP, -SLIP, SLIP, SLIP).contains(point)

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        self.follow_input()
        super().focusInEvent(event)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, clicked: Callable[[], object], kind: str = "") -> Button:
    made = Button(text, kind)
    made.clicked.connect(lambda: clicked())
    return made


class ActionButton(Button):
    """A button that shows and triggers a menu action."""

    def __init__(self, action: QAction, kind: str = "") -> None:
        super().__init__(kind=kind)
        self._action = action
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setText(self._action.iconText())
        self.setEnabled(self._action.isEnabled())
        keys = key_name(self._action.shortcut())
        self.setToolTip(f"{self._action.text()} ({keys})" if keys else "")


def key_name(keys: QKeySequence | str) -> str:
    """The keys as this system writes them."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def _box(direction: QBoxLayout.Direction, items: Sequence[QWidget | QLayout | None]) -> QBoxLayout:
    layout = QBoxLayout(direction)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: QWidget | QLayout | None) -> QBoxLayout:
    """None stands for stretch."""
    return _box(QBoxLayout.Direction.LeftToRight, items)


def column(*items: QWidget | QLayout | None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items)


def holding(layout: QLayout, style: str = "") -> QFrame:
    frame = QFrame()
    frame.setObjectName(style)
    frame.setLayout(layout)
    if not style:
        layout.setContentsMargins(0, 0, 0, 0)
    return frame


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(holding(layout))
    return area


def keep_at_end(area: QAbstractScrollArea) -> None:
    """Show the newest item whenever the list or its room changes."""
    bar = area.verticalScrollBar()
    bar.rangeChanged.connect(lambda _, end: bar.setValue(end))


def ask(parent: QWidget, text: str, *answers: Answer) -> QMessageBox:
    """Does not block. Enter and Escape give the last answer."""
    box = QMessageBox(parent, text=text, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(tr("Indian Rummy"))
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    then = {box.addButton(name, QMessageBox.ButtonRole.ActionRole): act for name, act in answers}
    box.setDefaultButton(list(then)[-1])
    box.setEscapeButton(list(then)[-1])

    def answered() -> None:
        if act := next((act for one, act in then.items() if one is box.clickedButton()), None):
            act()

    # What an answer does may close the box again.
    box.finished.connect(answered, Qt.ConnectionType.SingleShotConnection)
    box.open()
    InputWatcher(box)
    return box


def show_dialog(dialog: QDialog) -> None:
    """Does not block. The dialog lies wholly on its screen, and is deleted when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    InputWatcher(dialog)
    # Qt opens it no taller than two thirds of the screen, even if that cuts wrapped text.
    dialog.resize(dialog.width(), max(dialog.height(), dialog.heightForWidth(dialog.width())))
    keep_on_screen(dialog)


def after_first_paint(widget: QWidget, work: Callable[[], object]) -> None:
    """Put off what the table can appear without. A widget that closes first needs none of it."""
    QTimer.singleShot(FIRST_PAINT_MS, widget, lambda: widget.isVisible() and work())


def room_on_screen(window: QWidget) -> QRect:
    return window.screen().availableGeometry().marginsRemoved(FRAME)


def keep_on_screen(window: QWidget) -> None:
    room, box = room_on_screen(window), window.geometry()
    if not room.contains(box):
        box.setSize(box.size().boundedTo(room.size()).expandedTo(window.minimumSize()))
        box.moveLeft(max(room.left(), min(box.left(), room.right() + 1 - box.width())))
        box.moveTop(max(room.top(), min(box.top(), room.bottom() + 1 - box.height())))
        window.setGeometry(box)


def tell(parent: QWidget, text: str) -> QMessageBox:
    return ask(parent, text, (tr("OK"), None))


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow, for start-up

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def cycle_focus(widgets: Sequence[QWidget], forward: bool) -> bool:
    """Keep the keyboard among a few widgets, as `focusNextPrevChild`."""
    if not widgets:  # a sheet's buttons can all be disabled
        return False
    at = next((at for at, one in enumerate(widgets) if one.hasFocus()), 0)
    widgets[(at + (1 if forward else -1)) % len(widgets)].setFocus(Qt.FocusReason.TabFocusReason)
    return True
