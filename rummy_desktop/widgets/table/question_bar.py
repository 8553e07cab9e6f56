"""A question about a move, between the piles and the hand, so that both stay in sight."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from ...models.language import say
from ...models.overrides import qt_override
from ...play.guard import Question
from ..style.parts import Button, announce, button, cycle_focus, label, row


class QuestionBar(QFrame):
    """Escape, or Enter at once, gives the last answer."""

    answered = Signal()

    def __init__(self, parent: QWidget, question: Question) -> None:
        super().__init__(parent)
        self.setObjectName("question")
        self.words = label(say(question.text))
        self._buttons = [
            button(say(answer.text), partial(self._answer, answer.act))
            for answer in question.answers
        ]
        if question.offers_win:
            self._buttons[0].set_kind("win")
        layout = row(self.words, *self._buttons)
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 0, 6, 0)
        self.setLayout(layout)
        self.setAccessibleName(self.text())

    def text(self) -> str:
        return self.words.text()

    def buttons(self) -> list[Button]:
        return self._buttons

    def present(self) -> None:
        self.show()
        self._buttons[-1].setFocus()
        announce(self, self.text())

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._buttons[-1].click()
        else:
            super().keyPressEvent(event)

    @qt_override
    def focusNextPrevChild(self, forward: bool) -> bool:
        return cycle_focus(self._buttons, forward)

    def _answer(self, act: Callable[[], object] | None) -> None:
        self.answered.emit()
        if act:
            act()
