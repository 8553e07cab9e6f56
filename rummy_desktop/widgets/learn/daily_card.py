"""Today's five deals, with the player's results beside the expert's."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ...engine.seats import Seat
from ...models.game import Game
from ...models.language import tr
from ...models.words import level_name, signed
from ...models.worker import Worker
from ...play.learn.daily import PLACES, daily_deals, daily_place, experts_result
from ...storage.saved_match import Saved
from ..style.parts import button, column, label, row


class DailyCard(QFrame):
    """The expert's result would tell of the cards, so it shows only once the deal is over."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.setObjectName("card")
        self._game, self.worker = game, Worker(self)
        self._deals: list[Saved] = []
        self.buttons = [button(str(place), partial(self._play, place - 1)) for place in PLACES]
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

    def present(self) -> None:
        """Raises `RummyError` if the store cannot be read."""
        store = self._game.store
        self._deals = self._game.table.history.read(lambda: daily_deals(store, date.today()))
        deals = [saved.deal for saved in self._deals]
        self._fill([deal.outcome.net(Seat.PERSON) if deal.outcome else None for deal in deals])
        self._fill([None] * len(deals), experts=True)
        following = next((at for at, deal in enumerate(deals) if not deal.outcome), None)
        for at, one in enumerate(self.buttons):
            one.set_kind("main" if at == following else "")
            if deals[at].events and not deals[at].outcome:
                self.yours[at].setText("…")
        self.leave.setVisible(bool(daily_place(self._game.table.saved)))
        self.worker.submit_steps(
            (experts_result(deal) if deal.outcome else None for deal in deals),
            partial(self._fill, experts=True),
        )

    def _fill(self, results: list[int | None], experts: bool = False) -> None:
        known = [points for points in results if points is not None]
        cells = self.experts if experts else self.yours
        for cell, points in zip(cells, (*results, sum(known) if known else None), strict=True):
            cell.setText("–" if points is None else signed(points))

    def _play(self, at: int) -> None:
        self._game.table.resume(self._deals[at])
