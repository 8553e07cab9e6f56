"""A hand that the player set up: its best arrangement, and the coach's advice."""

from functools import partial

from PySide6.QtCore import Signal

from ...coach.choices import Choice, move_name
from ...coach.hints import weigh
from ...engine.grouping import by_melds
from ...engine.view import View
from ...models.language import say, tr
from ...models.settings import Settings
from ...models.words import level_name
from ...models.worker import Worker
from ...play.layout import Layout
from ..panels.side_panel import SidePanel
from ..style.parts import button
from .table_page import TablePage


class HandPage(TablePage):
    changed = Signal()  # the player wants to change the cards

    def __init__(self, settings: Settings, view: View) -> None:
        super().__init__(settings, view)
        self._level, self._coach = settings.level, Worker(self)
        self.table.caption = tr("The coach is thinking…")
        self.table.computer.level = level_name(self._level)
        self.table.make_read_only()
        self.side = SidePanel(self.model, settings.four_colour, self._coach)
        self.change = button(tr("Change the cards"), self.changed.emit, "main")
        self._assemble(self.side, self.change)

    def start(self) -> None:
        view = self.model.view
        self.model.show(view, Layout.dealt(by_melds(view.hand, view.wild)), None)
        self.change.setFocus()
        self._coach.submit(partial(weigh, view, self._level), self._advise, self.changed.emit)

    def stop(self) -> None:
        self._coach.stop()

    def _advise(self, choices: list[Choice]) -> None:
        self.side.show_hint(choices, self._level)
        assert self.model.advised is not None
        self.table.caption = tr("Best: ") + say(move_name(self.model.advised, self.model.view))
        self.table.update()
