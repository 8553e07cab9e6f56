"""The table in play, with its buttons and side panel, wired to the game."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ...coach.choices import Choice
from ...engine.grouping import by_melds, by_rank, by_suit
from ...engine.message import Message, RummyError
from ...engine.moves import DROP, PILE, STOCK, Action, Move
from ...models.game import Game
from ...models.language import say, tr
from ...models.words import level_name, signed
from ...play import commands
from ...play.guard import Question
from ...play.layout import Held
from ..panels.side_panel import SidePanel
from ..style.parts import ActionButton, ask, holding, row
from ..table.card import FLIGHT_MS
from ..table.gestures import Gestures
from ..table.intro import Intro
from ..table.result_sheet import ResultSheet
from ..table.table_view import TableView

RESULT_PAUSE_MS = FLIGHT_MS + 350


class PlayPage(QWidget):
    def __init__(self, game: Game, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._game, self._model, self._actions = game, game.model, actions
        self.table = TableView(game.model, game.settings)
        self.panel = SidePanel(game.model, game.settings.four_colour)
        self.result = ResultSheet(self.table, game.settings.four_colour, actions)
        self.intro: Intro | None = None
        self._result_timer = QTimer(self, singleShot=True)
        self._result_timer.timeout.connect(self._show_result)
        self._guard = game.guard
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
            "hint": self._guard.hint,
            "arrange": partial(game.table.sort, by_melds),
            "by_suit": partial(game.table.sort, by_suit),
            "by_rank": partial(game.table.sort, by_rank),
            "select": self._select,
            "group": self._group,
            "left": partial(self._nudge, -1),
            "right": partial(self._nudge, 1),
            "intro": self.introduce,
        }
        for name, handler in self._handlers.items():
            actions[name].triggered.connect(lambda _=False, handler=handler: handler())

        self.gestures = Gestures(self.table, game.model, self.table.hand, self.table.piles)
        self.gestures.asked.connect(self._guard.request)
        self.gestures.noted.connect(self._note)
        self.gestures.placed.connect(game.table.move_card)
        game.noted.connect(self._note)
        game.asked.connect(self._ask)
        game.hinted.connect(self._show_hint)
        game.changed.connect(self._follow)
        game.model.happened.connect(self._end_intro)
        game.model.hand.dataChanged.connect(self.enable_actions)
        game.model.selection.selectionChanged.connect(self.enable_actions)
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
        enabled = commands.available(view, chosen)
        for name in self._handlers:
            self._actions[name].setEnabled(live and enabled.get(name, True))
        self._actions["drop"].setIconText(tr("Drop ({price})", price=view.drop_price))
        self.buttons["declare"].setVisible(commands.selection_wins(view, chosen))

    def _follow(self) -> None:
        game = self._game
        self.table.computer.level = level_name(game.table.saved.level)
        score = tr("Today: {points}", points=signed(game.table.history.points_today()))
        detail = tr("Practice: not counted") if game.table.saved.practice else ""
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
        if game.table.deal.outcome:
            self._result_timer.start(game.settings.duration(RESULT_PAUSE_MS))

    def _show_result(self) -> None:
        self.gestures.cancel()
        self.result.present(self._game.table.deal, self.table.computer.score.strip())

    def _place(self) -> None:
        self._bar.setGeometry(self.table.places.buttons)
        self.result.setGeometry(self.table.places.sheet)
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
        focused = self._in_focus()
        ringed = focused if focused and self.table.hand.widgets[focused].ringed else None
        try:
            return commands.card_meant(self._model.selected(), ringed)
        except RummyError as error:
            self._note(error.message)
            return None

    def _ask(self, question: Question) -> None:
        answers = [(say(answer.text), answer.act) for answer in question.answers]
        box = ask(self, say(question.text), *answers, kind="win" * question.offers_win)
        # The answers fit one position, and a file from a second launch can change it meanwhile.
        self._model.changed.connect(box.reject)

    def _draw(self, move: Move) -> None:
        self._drawing_by_key = True
        self._guard.request(move)

    def _discard(self) -> None:
        if held := self._chosen():
            self._guard.request(Move(Action.DISCARD, held.card), held)

    def _declare(self) -> None:
        self._guard.request(*commands.declaration(self._model.view, self._model.selected()))

    def _select(self) -> None:
        self._model.toggle(self._in_focus() or self.table.hand.rows[0])

    def _group(self) -> None:
        self._game.table.group(self._model.selected())

    def _nudge(self, step: int) -> None:
        if held := self._chosen():
            self._game.table.nudge(held, step)
            self.table.hand.widgets[held].focus_by_key()

    def _show_hint(self, choices: list[Choice]) -> None:
        self._end_intro()
        self.panel.show_hint(choices)
