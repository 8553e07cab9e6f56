"""A hand that the player set up: its best arrangement, and the coach's advice."""

from ...coach.choices import move_name
from ...models.game import Game
from ...models.language import tr
from ...models.learn import Learn
from ..panels.side_panel import SidePanel
from ..style.parts import button
from .table_page import TablePage


class HandPage(TablePage):
    def __init__(self, game: Game, learn: Learn) -> None:
        super().__init__(game.settings, learn)
        self.table.caption = tr("The coach is thinking…")
        self.table.make_read_only()
        self.side = SidePanel(self.model, game.settings.four_colour, game.workers)
        self.change = button(tr("Change the cards"), learn.open_form, "main")
        self._assemble(self.side, self.change)
        self.model.changed.connect(self._follow)

    def start(self) -> None:
        self._follow()
        self.change.setFocus()

    def _follow(self) -> None:
        if best := self.model.advised:
            self.table.caption = tr("Best: {move}", move=move_name(best, self.model.view))
            self.table.update()
