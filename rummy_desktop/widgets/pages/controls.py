"""Carries the table's commands and gestures to the game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ...engine.message import RummyError
from ...engine.moves import DROP, PILE, STOCK, Action, Move
from ...models.game import Game
from ...play import commands
from ...play.layout import Held, Place
from ..style.input import keys_in_use, set_keys_in_use
from ..table.gestures import Gestures
from ..table.keys import Keys
from ..table.table_view import TableView

_ONLY_IN_MATCHES = ("skip", "next", "rematch", "abandon")


class Controls(QObject):
    def __init__(
        self, page: QWidget, game: Game, view: TableView, actions: dict[str, QAction]
    ) -> None:
        super().__init__(page)
        self._page, self._game, self._view, self._actions = page, game, view, actions
        self._model, self._request, table = game.model, game.guard.request, game.table
        handlers: dict[str, Callable[[], object]] = {
            "stock": partial(self._draw_by_key, STOCK),
            "pile": partial(self._draw_by_key, PILE),
            "drop": partial(self._request, DROP),
            "discard": self._discard,
            "declare": self._declare,
            "take_back": table.take_back,
            "hint": game.guard.hint,
            "skip": table.skip,
            "next": table.next_deal,
            "rematch": game.matches.rematch,
            "abandon": game.matches.abandon,
            "undo": table.undo,
            "redo": table.redo,
            "arrange": partial(table.sort, "none"),
            "by_suit": partial(table.sort, "suit"),
            "by_rank": partial(table.sort, "rank"),
            "select": self._select,
            "group": lambda: table.group(self._model.selected()),
            "left": partial(self._nudge, -1),
            "right": partial(self._nudge, 1),
        }
        for name, handler in handlers.items():
            actions[name].triggered.connect(lambda _=False, handler=handler: self._try(handler))

        parts = view, game.model, view.hand, view.piles
        self.gestures, self.keys = Gestures(*parts, lambda: table.hand.sorts_draws), Keys(*parts)
        self.gestures.drew.connect(self._draw)
        self.gestures.threw.connect(self._throw)
        self.gestures.placed.connect(table.move_cards)
        self.gestures.joined.connect(self._join)
        self.gestures.refused.connect(game.refuse)
        self.keys.escaped.connect(self.gestures.cancel)
        self.keys.escaped.connect(game.stop_consulting)
        view.clicked.connect(game.hurry)
        view.piles.stock.clicked.connect(self._click_stock)
        view.piles.pile.clicked.connect(lambda: self._try(self._click_open_pile))
        view.piles.finish.clicked.connect(actions["declare"].trigger)
        game.model.hand.dataChanged.connect(self.enable)
        game.model.selection.selectionChanged.connect(self.enable)

    def enable(self) -> None:
        for name, on in commands.available(self._game.table, self._model.selected()).items():
            self._actions[name].setEnabled(on and not self._page.isHidden())
            if name in _ONLY_IN_MATCHES:
                self._actions[name].setVisible(on)

    def follow_draw(self) -> None:
        """The keyboard goes to a card just drawn."""
        if self._model.drawn and keys_in_use(self._view):
            self._view.hand.widgets[self._model.drawn].focus_by_key()

    def _try(self, handler: Callable[[], object]) -> None:
        try:
            handler()
        except RummyError as error:
            self._game.refuse(error.message)

    def _in_focus(self) -> Held | None:
        return self._view.hand.held_by(self._view.window().focusWidget())

    def _ringed(self) -> Held | None:
        return self._in_focus() if keys_in_use(self._view) else None

    def _draw(self, move: Move, place: Place | None) -> None:
        self._request(move, None, place)

    def _draw_by_key(self, move: Move) -> None:
        set_keys_in_use(self._view, True)
        self._request(move)

    def _throw(self, action: Action, cards: Sequence[Held]) -> None:
        self._try(lambda: self._request(*commands.throw(action, cards)))

    def _click_stock(self) -> None:
        if self._model.view.standings and not self._model.view.to_move:
            self._game.hurry()
        else:
            self._request(STOCK)

    def _click_open_pile(self) -> None:
        self._request(*commands.open_pile_click(self._model.view, self._model.selected()))

    def _discard(self) -> None:
        self._throw(Action.DISCARD, [commands.card_meant(self._model.selected(), self._ringed())])

    def _declare(self) -> None:
        model = self._model
        self._request(*commands.declaration(model.view, model.selected(), self._ringed()))

    def _select(self) -> None:
        hand = self._view.hand
        hand.widgets[self._in_focus() or hand.rows[0]].toggle()

    def _join(self, member: Held) -> None:
        selected = self._model.selected()
        self._view.hand.widgets[selected[0]].setFocus()
        self._game.table.add_to_group(selected, member)

    def _nudge(self, step: int) -> None:
        held = commands.card_meant(self._model.selected(), self._ringed())
        self._game.table.nudge(held, step)
        self._view.hand.widgets[held].focus_by_key()
