"""Today's five deals, with the player's results beside the expert's."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from ...engine.seats import Seat
from ...models.game import Game
from ...models.language import tr
from ...models.learn import Learn
from ...models.words import level_name, signed
from ...play.daily import PLACES, daily_place
from ..style.parts import button, column, label, row


class DailyCard(QFrame):
    def __init__(self, game: Game, learn: Learn) -> None:
        super().__init__()
        self.setObjectName("card")
        self._game, self._home = game, learn.home
        self.buttons = [button(str(place), partial(learn.play_daily, place)) for place in PLACES]
        self.yours, self.experts = ([label() for _ in range(len(PLACES) + 1)] for _ in "ab")
        grid = QGridLayout()
        grid.setSpacing(3)
        total = label(tr("Total"), "muted")
        lines: tuple[Sequence[QWidget], ...] = [*self.buttons, total], self.yours, self.experts
        for down, (name, line) in enumerate(
            zip(("", tr("You"), level_name("expert")), lines, strict=True)
        ):
            grid.addWidget(label(name, "muted"), down, 0)
            for across, cell in enumerate(line, 1):
                grid.addWidget(cell, down, across)
                grid.setColumnStretch(across, 1)
        for figure in (total, *self.yours, *self.experts):
            figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
            figure.setWordWrap(False)
        for place, one in zip(PLACES, self.buttons, strict=True):
            one.setAccessibleName(tr("Today's deal {place}", place=place))
        about = label(tr("The same five for everyone. Your record is not affected."), "muted")
        self.leave = button(tr("Back to my own deal"), game.guard.new_deal, "corner")
        top = row(label(tr("Today's deals"), "heading"), self.leave)
        top.setStretch(0, 1)
        layout = column(top, about, None, grid, None)
        layout.setSpacing(3)
        self.setLayout(layout)

    def follow(self) -> None:
        deals = [saved.deal for saved in self._home.daily]
        _fill(
            self.yours, [deal.outcome.net(Seat.PERSON) if deal.outcome else None for deal in deals]
        )
        _fill(self.experts, self._home.experts)
        following = next((at for at, deal in enumerate(deals) if not deal.outcome), None)
        for at, (one, deal) in enumerate(zip(self.buttons, deals, strict=False)):
            one.set_kind("main" if at == following else "")
            if self._home.daily[at].entry().has_moves and not deal.outcome:
                self.yours[at].setText("…")
        self.leave.setVisible(bool(daily_place(self._game.table.saved)))


def _fill(cells: Sequence[QLabel], results: Sequence[int | None]) -> None:
    """The last cell gets the total."""
    known = [points for points in results if points is not None]
    for cell, points in zip(cells, results, strict=False):
        cell.setText("–" if points is None else signed(points))
    cells[-1].setText(signed(sum(known)) if known else "–")
