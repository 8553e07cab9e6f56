"""Plays the real window with mouse events, for the self-test, the benchmarks and the tests."""

from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton, QWidget

from ..engine.cards import Card
from ..engine.moves import PILE, STOCK, Action, Move
from ..opponent.player import Player
from ..widgets.dialogs.history_dialog import HistoryDialog
from ..widgets.main_window import MainWindow
from ..widgets.table.card import CardWidget
from ..widgets.table.question_bar import QuestionBar
from ..widgets.table.table_view import TableView

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
DRAG_STEPS = 4


def pause(ms: int) -> None:
    """Let the window run."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop, loop.quit)
    loop.exec()
    QApplication.processEvents()  # whatever a slow last event left waiting
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(ready: Callable[[], object], what: str, seconds: int = 30) -> None:
    deadline = QDeadlineTimer(1000 * seconds)
    while not ready():
        if deadline.hasExpired():
            raise TimeoutError(f"gave up waiting for {what}")
        pause(1)


class Robot:
    """Points are in the window's coordinates, and Qt finds the widget under them."""

    def __init__(self, window: MainWindow) -> None:
        self.window, self.game = window, window.game
        self.table = window.game.table

    @property
    def shown_table(self) -> TableView:
        learn = self.window.learn
        return learn.exercise.table if learn and learn.exercise else self.window.play.table

    def press(self, point: QPoint) -> None:
        self._send(QEvent.Type.MouseButtonPress, point, LEFT, LEFT)

    def move(self, point: QPoint) -> None:
        self._send(QEvent.Type.MouseMove, point, NONE, LEFT)

    def release(self, point: QPoint) -> None:
        self._send(QEvent.Type.MouseButtonRelease, point, LEFT, NONE)

    def click(self, widget: QWidget) -> None:
        point = self.grip(widget)
        self.press(point)
        self.release(point)

    def drag(self, widget: QWidget, to: QPoint) -> None:
        """Take hold of a card or a label, and let go with the pointer at a point on the table."""
        start, end = self.grip(widget), self.on_window(to)
        self.press(start)
        for step in range(1, DRAG_STEPS + 1):
            self.move(start + (end - start) * step / DRAG_STEPS)
        self.release(end)

    def on_window(self, point: QPoint) -> QPoint:
        return self.shown_table.mapTo(self.window, point)

    def grip(self, widget: QWidget) -> QPoint:
        """A point of the widget that nothing covers: for a card, on its index."""
        if isinstance(widget, CardWidget):
            face = widget.face
            point = face.topLeft() + QPoint(face.width() // 7, face.height() // 3)
            return self.on_window(point)
        return widget.mapTo(self.window, widget.rect().center())

    def card(self, card: Card | None) -> CardWidget:
        held = self.shown_table.hand.shown.find(card)
        assert held is not None, f"{card} is not in the hand"
        return self.shown_table.hand.widgets[held]

    def open_history(self) -> HistoryDialog:
        dialog = self.window.dialogs.show_history()
        wait_until(lambda: not dialog.worker.busy, "the history")
        return dialog

    def question(self) -> QMessageBox | QuestionBar | None:
        boxes = (box for box in self.window.findChildren(QMessageBox) if box.isVisible())
        return next(boxes, self.window.play.question)

    def answer(self, text: str | None = None) -> None:
        """Press the named button of the question that is up, or its first."""
        box = self.question()
        assert box is not None, "no question was asked"
        next(one for one in box.buttons() if text in (None, one.text())).click()

    def settle(self) -> None:
        """Wait until the computer has moved and every card is at rest."""
        cards = self.window.play.table.findChildren
        wait_until(
            lambda: (
                not self.game.computer.thinking and not any(c.gliding for c in cards(CardWidget))
            ),
            "the table to settle",
        )

    def play(self, move: Move) -> None:
        table = self.shown_table
        if move.action is Action.DISCARD:
            self.drag(self.card(move.card), table.places.pile.center())
        elif move.action is Action.DECLARE:
            self.drag(self.card(move.card), table.places.finish.center())
        else:
            targets = {STOCK: table.piles.stock, PILE: table.piles.pile}
            self.click(targets.get(move) or self._drop_button())

    def finish_deal(self, player: Player) -> None:
        self.settle()
        while self.table.deal.outcome is None:
            if not self.table.view.to_move:  # the person has dropped, or is out
                self.click(self.window.play.buttons["skip"])
                self.settle()
                continue
            before, move = self.table.deal, player.choose(self.table.view)
            self.play(move)
            if self.question():
                self.answer()
            if self.table.deal.moves[len(before.moves) :][:1] != (move,):
                raise RuntimeError(f"the table did not take the move {move}")
            self.settle()
        wait_until(lambda: self.window.play.result, "the result")

    def finish_match(self, player: Player) -> None:
        self.finish_deal(player)
        while not self.table.saved.finished:
            assert self.window.play.result is not None
            self.window.play.result.again.click()
            self.finish_deal(player)

    def _drop_button(self) -> QWidget:
        text = self.window.commands["drop"].iconText()
        return next(b for b in self.shown_table.findChildren(QPushButton) if b.text() == text)

    def _send(
        self, kind: QEvent.Type, point: QPoint, button: Qt.MouseButton, held: Qt.MouseButton
    ) -> None:
        at, on_screen = QPointF(point), QPointF(self.window.mapToGlobal(point))
        event = QMouseEvent(kind, at, at, on_screen, button, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.window.windowHandle(), event)
