"""Today's five deals, with the player's results beside the expert's."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ...engine.deal import Deal
from ...engine.seats import Seat
from ...models.game import Game
from ...models.language import tr
from ...models.learn import Learn
from ...models.words import level_name, signed
from ...play.daily import PLACES, daily_place
from ..style.parts import Button, button, column, label, row, show_dialog


class DailyCard(QFrame):
    def __init__(self, game: Game, learn: Learn) -> None:
        super().__init__()
        self.setObjectName("card")
        self._game, self._home = game, learn.home
        self.buttons = [button(str(place), partial(learn.play_daily, place)) for place in PLACES]
        self.yours = [
            button("", partial(self._compare, learn, at), "result") for at, _ in enumerate(PLACES)
        ]
        self.experts = [
            button("", partial(self._replay, at), "result") for at, _ in enumerate(PLACES)
        ]
        self.totals = label(), label()
        grid = QGridLayout()
        grid.setSpacing(3)
        total = label(tr("Total"), "muted")
        lines: tuple[Sequence[QWidget], ...] = (
            [*self.buttons, total],
            [*self.yours, self.totals[0]],
            [*self.experts, self.totals[1]],
        )
        for down, (name, line) in enumerate(
            zip(("", tr("You"), level_name("expert")), lines, strict=True)
        ):
            grid.addWidget(label(name, "muted"), down, 0)
            for across, cell in enumerate(line, 1):
                grid.addWidget(cell, down, across)
                grid.setColumnStretch(across, 1)
        for figure in (total, *self.totals):
            figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
            figure.setWordWrap(False)
        for place, one in zip(PLACES, self.buttons, strict=True):
            one.setAccessibleName(tr("Today's deal {place}", place=place))
        self.about = label(style="muted")
        self.leave = button(tr("Back to my own deal"), game.guard.new_deal, "corner")
        top = row(label(tr("Today's deals"), "heading"), self.leave)
        top.setStretch(0, 1)
        layout = column(top, self.about, None, grid, None)
        layout.setSpacing(3)
        self.setLayout(layout)

    def follow(self) -> None:
        daily = self._home.daily
        deals = [saved.deal for saved in daily]
        self.totals[0].setText(_fill(self.yours, deals, tr("You")))
        self.totals[1].setText(_fill(self.experts, self._home.experts, level_name("expert")))
        following = next((at for at, deal in enumerate(deals) if not deal.outcome), None)
        for at, saved in enumerate(daily):
            self.buttons[at].set_kind("main" if at == following else "")
            if saved.entry().has_moves and not saved.deal.outcome:
                self.yours[at].setText("…")
            elif saved.deal.outcome and saved.coached:
                self.yours[at].setText(f"{self.yours[at].text()}*")
        about = tr("The same five for everyone. Your record is not affected.")
        if ended := [saved for saved in daily if saved.deal.outcome]:
            about = tr(
                "Click your result to see where the expert differs, or its result to watch it play."
            )
        if any(saved.coached for saved in ended):
            about += " " + tr("* With help")
        self.about.setText(about)
        self.leave.setVisible(bool(daily_place(self._game.table.saved)))

    def _compare(self, learn: Learn, at: int) -> None:
        learn.compared.emit(self._home.daily[at])

    def _replay(self, at: int) -> None:
        from ..dialogs.replay import ReplayDialog

        if deal := self._home.experts[at]:
            four_colour = self._game.settings.four_colour
            show_dialog(ReplayDialog(deal, four_colour, self.window(), by_expert=True))


def _fill(cells: Sequence[Button], deals: Sequence[Deal | None], name: str) -> str:
    """Gives the total."""
    results = [deal.outcome.net(Seat.PERSON) if deal and deal.outcome else None for deal in deals]
    for place, cell, points in zip(PLACES, cells, results, strict=False):
        cell.setText("–" if points is None else signed(points))
        cell.setEnabled(points is not None)
        cell.setAccessibleDescription(", ".join([name, tr("Today's deal {place}", place=place)]))
    known = [points for points in results if points is not None]
    return signed(sum(known)) if known else "–"
