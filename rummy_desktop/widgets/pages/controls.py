"""Carries the table's commands and gestures to the game, or to an exercise."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ...engine.message import Message, RummyError
from ...engine.moves import DROP, PILE, STOCK, Action, Move
from ...models.language import tr
from ...models.overrides import qt_override
from ...play import commands
from ...play.arranging import Arranging
from ...play.layout import Held, Place
from ..style.input import keys_in_use, set_keys_in_use
from ..table.gestures import Gestures
from ..table.keys import Keys
from ..table.table_view import TableView


class Request(Protocol):
    def __call__(
        self, move: Move, held: Held | None = None, place: Place | None = None
    ) -> None: ...


class Controls(QObject):
    """Pages share the menus' actions, which serve the page that is showing."""

    def __init__(
        self,
        page: QWidget,
        view: TableView,
        actions: dict[str, QAction],
        cards: Arranging,
        request: Request,
        refuse: Callable[[Message], None],
        available: Callable[[Sequence[Held]], dict[str, bool]],
    ) -> None:
        super().__init__(page)
        self._page, self._view, self._actions, self._model = page, view, actions, view.model
        self._cards, self._request, self._refuse = cards, request, refuse
        self._available = available
        self._handlers: dict[QObject, Callable[[], object]] = {}
        self._handle(
            stock=partial(self._draw_by_key, STOCK),
            pile=partial(self._draw_by_key, PILE),
            drop=partial(request, DROP),
            discard=self._discard,
            declare=self._declare,
            undo=cards.undo,
            redo=cards.redo,
            arrange=partial(cards.sort, "none"),
            by_suit=partial(cards.sort, "suit"),
            by_rank=partial(cards.sort, "rank"),
            select=self._select,
            group=lambda: cards.group(self._model.selected()),
            left=partial(self._nudge, -1),
            right=partial(self._nudge, 1),
        )
        parts = view, view.model, view.hand, view.piles
        self.gestures, self.keys = Gestures(*parts, lambda: cards.hand.sorts_draws), Keys(*parts)
        self.gestures.drew.connect(self._draw)
        self.gestures.threw.connect(self._throw)
        self.gestures.placed.connect(cards.move_cards)
        self.gestures.joined.connect(self._join)
        self.gestures.refused.connect(refuse)
        self.keys.escaped.connect(self.gestures.cancel)
        view.piles.stock.clicked.connect(self._click_stock)
        view.piles.pile.clicked.connect(lambda: self._try(self._click_open_pile))
        view.piles.finish.clicked.connect(actions["declare"].trigger)
        view.model.hand.dataChanged.connect(self.enable)
        view.model.selection.selectionChanged.connect(self.enable)
        page.installEventFilter(self)

    def enable(self) -> None:
        if self._page.isVisible():
            price = self._model.view.drop_price
            self._actions["drop"].setIconText(tr("Drop ({price})", price=price))
            self._offer(self._available(self._model.selected()))

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The commands come and go with the page. Minimising the window does not count."""
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._offer(dict.fromkeys(self._available([]), False))
        elif event.type() == QEvent.Type.Show:
            self.enable()
        return False

    def _offer(self, commands: dict[str, bool]) -> None:
        for name, on in commands.items():
            self._actions[name].setEnabled(on)

    def _handle(self, **handlers: Callable[[], object]) -> None:
        for name, handler in handlers.items():
            self._handlers[self._actions[name]] = handler
            self._actions[name].triggered.connect(self._triggered)

    @Slot()
    def _triggered(self) -> None:
        if self._page.isVisible():
            self._try(self._handlers[self.sender()])

    def follow_draw(self) -> None:
        """The keyboard goes to a card just drawn."""
        if self._model.drawn and keys_in_use(self._view) and self._page.isVisible():
            self._view.hand.widgets[self._model.drawn].focus_by_key()

    def _try(self, handler: Callable[[], object]) -> None:
        try:
            handler()
        except RummyError as error:
            self._refuse(error.message)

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
        self._cards.add_to_group(selected, member)

    def _nudge(self, step: int) -> None:
        held = commands.card_meant(self._model.selected(), self._ringed())
        self._cards.nudge(held, step)
        self._view.hand.widgets[held].focus_by_key()
