"""A table that plays as the game's does, for a lesson or a drill."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from ...models.game import Game
from ...models.language import say, tr
from ...models.learn import Learn
from ...play.learn.exercise import Exercise
from ..pages.controls import Controls
from ..style.parts import ActionButton, button, column, holding
from .table_page import TablePage


class ExercisePage(TablePage):
    def __init__(
        self, game: Game, learn: Learn, actions: dict[str, QAction], exercise: Exercise
    ) -> None:
        super().__init__(game.settings, learn)
        self._learn, self._exercise = learn, exercise
        kinds = {"group": "", "drop": "risk", "declare": "win", "discard": "main"}
        self.buttons = {name: ActionButton(actions[name], kind) for name, kind in kinds.items()}
        self.next = button(tr("Next"), learn.go_on, "main")
        self.controls = Controls(
            self, self.table, actions, exercise, exercise.request, learn.refuse, exercise.available
        )
        self.controls.keys.escaped.connect(self._escape)
        self._had = exercise.waiting, exercise.can_go_on
        learn.noted.connect(self.table.show_note)
        learn.progressed.connect(self._progress)

    def start(self) -> None:
        self._follow()
        self._take_focus()

    def _escape(self) -> None:
        """It leaves only when there is no selection or drag to call off."""
        if not (self.model.selected() or QApplication.mouseButtons()):
            self._learn.show_home()

    def _fill_panel(self, *parts: QWidget) -> None:
        """The last part takes the spare room."""
        layout = column(*parts, self.next)
        layout.setStretch(len(parts) - 1, 1)
        panel = holding(layout)
        layout.setContentsMargins(8, 8, 8, 8)
        self._assemble(panel, *self.buttons.values())
        self.table.hand.tab_to = [*self.buttons.values(), self.back, self.next]

    def _progress(self) -> None:
        if self._learn.table is not self.model:  # this page is on its way out
            return
        had, self._had = self._had, (self._exercise.waiting, self._exercise.can_go_on)
        if not self._exercise.can_go_on and self.next.hasFocus():
            self.table.setFocus()  # or Qt would pass the focus on to "‹ Learn"
        self._follow()
        if self._had != had:  # a wrong try leaves the keyboard on its card
            self._take_focus()

    def _follow(self) -> None:
        exercise, shown = self._exercise, self._exercise.buttons()
        self.table.caption = say(exercise.caption) if exercise.caption else None
        self.table.piles.takes_moves = exercise.takes_moves
        self.table.setAccessibleDescription(self.table.prompt)
        self.table.note.hide()
        self.table.update()
        for name, one in self.buttons.items():
            one.setVisible(name in shown)
        self.buttons["discard"].set_kind("" if "declare" in shown else "main")
        self.next.setEnabled(exercise.can_go_on)
        self.controls.enable()

    def _take_focus(self) -> None:
        if self._exercise.waiting:
            self.controls.keys.rest_on_cards()
        else:
            (self.next if self._exercise.can_go_on else self.table).setFocus()
