"""The table in play, with its buttons and side panel, wired to the game."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ..coach.hints import Choice
from ..engine.grouping import arranged, by_rank, by_suit
from ..engine.message import Message
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..models.game import Game
from ..models.hand import Held
from ..models.language import tr
from ..models.words import level_name, signed
from .card import FLIGHT_MS
from .gestures import Gestures
from .intro import Intro
from .move_guard import MoveGuard
from .parts import ActionButton, holding, row
from .result_sheet import ResultSheet
from .side_panel import SidePanel
from .table import Table

RESULT_PAUSE_MS = FLIGHT_MS + 350


class PlayPage(QWidget):
    def __init__(self, game: Game, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._game, self._model, self._actions = game, game.table, actions
        self.table = Table(game.table, game.settings)
        self.panel = SidePanel(game.table, game.settings.four_colour)
        self.result = ResultSheet(self.table, game.settings.four_colour, actions)
        self.intro: Intro | None = None
        self._result_timer = QTimer(self, singleShot=True)
        self._result_timer.timeout.connect(self._show_result)
        self._guard = MoveGuard(self, game, self._show_hint)
        layout = row(self.table, self.panel)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

        kinds = {"drop": "risk", "discard": "main", "declare": "win"}
        names = "arrange", "by_suit", "by_rank", "group", "hint", "drop", "declare", "discard"
        self.buttons = {name: ActionButton(actions[name], kinds.get(name, "")) for name in names}
        buttons = list(self.buttons.values())
        self._bar = holding(row(*buttons[:4], None, *buttons[4:]))
        self._bar.setParent(self.table)
        self._bar.lower()
        for before, after in pairwise([self.table.hand.in_order()[-1], *buttons]):
            self.setTabOrder(before, after)
        self._drawing_by_key = False

        self._handlers: dict[str, Callable[[], object]] = {
            "stock": partial(self._draw, STOCK),
            "pile": partial(self._draw, PILE),
            "drop": partial(self._guard.request, DROP),
            "discard": self._discard,
            "declare": self._declare,
            "hint": partial(game.consult, self._show_hint),
            "arrange": partial(game.sort, arranged),
            "by_suit": partial(game.sort, by_suit),
            "by_rank": partial(game.sort, by_rank),
            "select": self._select,
            "group": self._group,
            "left": partial(self._nudge, -1),
            "right": partial(self._nudge, 1),
            "intro": self.introduce,
        }
        for name, handler in self._handlers.items():
            actions[name].triggered.connect(lambda _=False, handler=handler: handler())

        self.gestures = Gestures(self.table, game.table, self.table.hand, self.table.piles)
        self.gestures.asked.connect(self._guard.request)
        self.gestures.noted.connect(self._note)
        self.gestures.moved_by_hand.connect(game.moved_by_hand)
        game.noted.connect(self._note)
        game.changed.connect(self._follow)
        game.table.moving.connect(self._end_intro)
        game.table.hand.modelReset.connect(self.enable_actions)
        game.table.selection.selectionChanged.connect(self.enable_actions)
        self.table.resized.connect(self._place)
        self._follow()

    def introduce(self) -> None:
        if not self.intro:
            self.intro = Intro(self.table)
            self.intro.finished.connect(self._end_intro)

    def take_focus(self) -> None:
        (self.table if self.result.isHidden() else self.result.again).setFocus()

    def enable_actions(self) -> None:
        view, chosen = self._model.view, self._model.selected()
        live = not view.over and not self.isHidden()
        drawing = live and view.to_move and not view.has_drawn
        winning = view.winning_cards() if live else ()
        enabled = {
            **dict.fromkeys(("stock", "pile", "drop"), drawing),
            "discard": live and view.has_drawn,
            "declare": bool(winning),
            "hint": live and view.to_move,
            "group": live and len(chosen) > 1,
        }
        for name in self._handlers:
            self._actions[name].setEnabled(enabled.get(name, live))
        self._actions["drop"].setIconText(tr("Drop ({price})", price=view.drop_price))
        self.buttons["declare"].setVisible(len(chosen) == 1 and chosen[0].card in winning)

    def _follow(self) -> None:
        game = self._game
        self.table.computer.level = level_name(game.saved.level)
        today = game.today()
        score = tr("Today: {points}", points=signed(sum(entry.points for entry in today)))
        detail = tr("Practice: not counted") if game.saved.practice else ""
        self.table.computer.score = f"{score}\n{detail}"
        self.table.update()
        self.enable_actions()
        self._result_timer.stop()
        if not self.result.isHidden():
            self.table.setFocus()
        self.result.hide()
        piles, drawn = self.table.piles, self._model.drawn
        if drawn and (self._drawing_by_key or piles.stock.ringed or piles.pile.ringed):
            self.table.hand.widgets[drawn].focus_by_key()
        self._drawing_by_key = False
        if game.deal.outcome:
            self._result_timer.start(game.settings.duration(RESULT_PAUSE_MS))

    def _show_result(self) -> None:
        self.gestures.cancel()
        self.result.present(self._game.deal, self.table.computer.score.strip())

    def _place(self) -> None:
        self._bar.setGeometry(self.table.spots.buttons)
        self.result.setGeometry(self.table.spots.sheet)
        self.result.raise_()

    def _end_intro(self) -> None:
        if self.intro:
            self._game.settings.introduced = True
            self.intro.dismiss()
            self.intro = None
            self.table.setFocus()

    def _note(self, message: Message) -> None:
        # The introduction's bubble lies where a note goes, and the player has begun anyway.
        self._end_intro()
        self.table.show_note(message)

    def _in_focus(self) -> Held | None:
        return self.table.hand.held_by(self.window().focusWidget())

    def _chosen(self) -> Held | None:
        """The one selected card or, with none selected, the one that the keyboard is on."""
        chosen, focused = self._model.selected(), self._in_focus()
        if not chosen and focused and self.table.hand.widgets[focused].ringed:
            return focused
        if len(chosen) == 1:
            return chosen[0]
        self._note(
            Message("Select only one card.") if chosen else Message("Select one card first.")
        )
        return None

    def _draw(self, move: Move) -> None:
        self._drawing_by_key = True
        self._guard.request(move)

    def _discard(self) -> None:
        if held := self._chosen():
            self._guard.request(Move(Action.DISCARD, held.card), held)

    def _declare(self) -> None:
        """Every winning card scores the same, so the key needs none selected."""
        winning = self._model.view.winning_cards()
        held = next((held for held in self._model.selected() if held.card in winning), None)
        self._guard.request(Move(Action.DECLARE, held.card if held else winning[0]), held)

    def _select(self) -> None:
        self._model.toggle(self._in_focus() or self._model.hand.held[0])

    def _group(self) -> None:
        self._model.hand.group(self._model.selected())
        self._game.moved_by_hand()

    def _nudge(self, step: int) -> None:
        if held := self._chosen():
            self._model.hand.nudge(held, step)
            self.table.hand.widgets[held].focus_by_key()
            self._game.moved_by_hand()

    def _show_hint(self, choices: list[Choice]) -> None:
        self._end_intro()
        self.panel.show_hint(choices)
