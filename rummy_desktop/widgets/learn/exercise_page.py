"""A table that plays as the game's does, for a lesson or a drill."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from ...engine.events import Event
from ...engine.message import Message
from ...models.cues import sounds_of
from ...models.game import Game
from ...models.language import tr
from ...models.sound import Sound
from ...play.aids import offers_declare
from ...play.layout import Held
from ...play.learn.exercise import Exercise
from ..pages.controls import Controls
from ..style.parts import ActionButton, button, column, holding
from .table_page import TablePage


class ExercisePage(TablePage):
    """It is its exercise's `Viewer`."""

    def __init__(self, game: Game, actions: dict[str, QAction], exercise: Exercise) -> None:
        super().__init__(game.settings, exercise.view)
        self._game, self._exercise = game, exercise
        kinds = {"group": "", "drop": "risk", "declare": "win", "discard": "main"}
        self.buttons = {name: ActionButton(actions[name], kind) for name, kind in kinds.items()}
        self.next = button(tr("Next"), self._go_on, "main")
        self.controls = Controls(
            self, self.table, actions, exercise, exercise.request, self.refuse, exercise.available
        )
        self.controls.keys.escaped.connect(self._escape)

    def stop(self) -> None:
        self.controls.disable()

    def show_deal(self) -> None:
        exercise = self._exercise
        self.model.show(exercise.view, exercise.layout, exercise.hand.drawn)

    def show_move(self, events: Sequence[Event], thrown: Held | None) -> None:
        exercise = self._exercise
        self.model.advance(exercise.view, exercise.layout, exercise.hand.drawn, events, thrown)
        for sound in sounds_of(events, None):
            self._game.sounded.emit(sound)

    def show_layout(self) -> None:
        self.model.rearrange(self._exercise.layout)

    def refuse(self, reason: Message) -> None:
        self._game.sounded.emit(Sound.REFUSAL)
        self.table.show_note(reason)

    def _escape(self) -> None:
        """It leaves only when there is no selection or drag to call off."""
        if not (self.model.selected() or QApplication.mouseButtons()):
            self.closed.emit()

    def _question(self) -> str:
        if self.model.view.has_drawn:
            return tr("Which card goes?")
        return tr("Draw, take or drop?") if self._exercise.offers_drop else tr("Draw or take?")

    def _go_on(self) -> None:
        raise NotImplementedError

    def _fill_panel(self, *parts: QWidget) -> None:
        """The last part takes the spare room."""
        layout = column(*parts, self.next)
        layout.setStretch(len(parts) - 1, 1)
        panel = holding(layout)
        layout.setContentsMargins(8, 8, 8, 8)
        self._assemble(panel, *self.buttons.values())
        self.table.hand.tab_to = [*self.buttons.values(), self.back, self.next]

    def _follow(self, caption: str | None) -> None:
        """After a question is put, or answered."""
        waiting, declares = self._exercise.waiting, offers_declare(self.model.view)
        self.table.caption = caption
        self.table.piles.takes_moves = self._exercise.takes_moves
        self.table.setAccessibleDescription(self.table.prompt)
        self.table.note.hide()
        self.table.update()
        moves = {"discard", "declare" if declares else "drop"}
        shown = {"group"} if self._exercise.is_grouping else moves
        for name, one in self.buttons.items():
            one.setVisible(name in shown and (name != "drop" or self._exercise.offers_drop))
        self.buttons["discard"].set_kind("" if declares else "main")
        self.next.setEnabled(not waiting)
        self.controls.enable()
        if waiting:
            self.controls.keys.rest_on_cards()
        else:
            self.next.setFocus()
