"""Small widgets and questions, made one way everywhere. Text is always plain, never markup."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ...models.language import tr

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
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class Button(QPushButton):
    """Enter presses it only while it has the focus, so it is never a dialog's default."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__(text, autoDefault=False)
        self.setProperty("kind", kind)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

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
        self.setToolTip(f"{self._action.text()} ({self._action.shortcut().toString()})")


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


def ask(parent: QWidget, text: str, *answers: Answer, kind: str = "") -> QMessageBox:
    """Does not block. Enter and Escape give the last answer. `kind` styles the first."""
    box = QMessageBox(parent, text=text, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(tr("Indian Rummy"))
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    then = {box.addButton(name, QMessageBox.ButtonRole.ActionRole): act for name, act in answers}
    next(iter(then)).setProperty("kind", kind)
    box.setDefaultButton(list(then)[-1])
    box.setEscapeButton(list(then)[-1])

    def answered() -> None:
        if act := next((act for one, act in then.items() if one is box.clickedButton()), None):
            act()

    # What an answer does may close the box again.
    box.finished.connect(answered, Qt.ConnectionType.SingleShotConnection)
    box.open()
    return box


def tell(parent: QWidget, text: str) -> QMessageBox:
    return ask(parent, text, (tr("OK"), None))


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
