"""The commands that only a real game has."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ...models.game import Game
from ...play.commands import available
from ..table.table_view import TableView
from .controls import Controls

_ONLY_IN_MATCHES = ("skip", "next", "rejoin", "standings", "rematch", "get_up", "abandon")


class GameControls(Controls):
    def __init__(
        self, page: QWidget, game: Game, view: TableView, actions: dict[str, QAction]
    ) -> None:
        table, self._game = game.table, game
        super().__init__(
            page, view, actions, table, game.guard.request, game.refuse, partial(available, table)
        )
        self._handle(
            take_back=game.guard.take_back,
            hint=game.guard.hint,
            skip=partial(game.matches.go_on, table.skip),
            next=partial(game.matches.go_on, table.next_deal),
            rematch=game.matches.rematch,
            rejoin=table.rejoin,
            standings=table.go_to_standings,
            get_up=game.matches.leave,
            abandon=game.matches.leave,
            cheapest=table.lay_cheapest,
        )
        self.keys.escaped.connect(game.stop_consulting)
        view.clicked.connect(game.hurry)
        game.hinted.connect(self._select_hinted)

    def _select_hinted(self) -> None:
        """Discard then means the card that the hint names, by key or by button."""
        move, hand = self._model.advised, self._view.hand
        if held := hand.shown.find_spare(move.card if move else None, self._model.view.wild):
            self._model.selection.clear()
            self._model.select(held, True)
            hand.widgets[held].setFocus()

    def _offer(self, commands: dict[str, bool]) -> None:
        super()._offer(commands)
        for name in _ONLY_IN_MATCHES:
            self._actions[name].setVisible(commands[name])

    def _click_stock(self) -> None:
        if self._model.view.standings and not self._model.view.to_move:
            self._game.hurry()
        else:
            super()._click_stock()
