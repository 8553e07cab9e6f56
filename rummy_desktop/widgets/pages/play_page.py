"""The table in play, with its buttons, its side panel and what comes up over it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...engine.hand import penalty
from ...engine.message import Message
from ...engine.seats import Seat, Status
from ...models.game import Game
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.words import signed
from ...play.aids import marked_wins, offers_declare
from ...play.daily import daily_place
from ..panels.side_panel import SidePanel
from ..style import theme
from ..style.parts import ActionButton, button, holding, row
from ..table.card import FLIGHT_MS
from ..table.table_view import TableView
from .game_controls import GameControls

# These are imported when they are needed, so that the table appears sooner.
if TYPE_CHECKING:
    from ..table.intro import Intro
    from ..table.match_sheet import MatchSheet
    from ..table.question_bar import QuestionBar
    from ..table.result_sheet import ResultSheet

RESULT_PAUSE_MS = FLIGHT_MS + 350
BUTTON_GAP = 6
FOLDS_BELOW = 960  # the page's width, times the scale


class PlayPage(QWidget):
    """The table lies at the page's corner, so the two share their coordinates."""

    lessons_chosen = Signal()

    def __init__(self, game: Game, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._game, self._model, self._actions = game, game.model, actions
        self.table = TableView(game.model, game.settings)
        self.panel = SidePanel(game.model, game.settings.four_colour, game.workers)
        self.intro: Intro | None = None
        self.question: QuestionBar | None = None
        self.result: ResultSheet | MatchSheet | None = None
        self._result_timer = QTimer(self, singleShot=True)
        self._result_timer.timeout.connect(self._show_result)
        layout = row(self.table, self.panel)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

        kinds = {"drop": "risk", "discard": "main", "skip": "main"}
        names = [
            "arrange",
            "by_suit",
            "by_rank",
            "group",
            "hint",
            "drop",
            "declare",
            "discard",
            "skip",
        ]
        self.buttons = {name: ActionButton(actions[name], kinds.get(name, "")) for name in names}
        buttons = list(self.buttons.values())
        self._bar = holding(row(*buttons[:4], None, *buttons[4:]))
        self._bar.setParent(self.table)
        self._bar.lower()
        self.unfold = button(tr("Panel"), self._toggle_panel)
        self.unfold.setParent(self.table)
        self.table.hand.tab_to = [*buttons, self.unfold]
        self.table.hand.order_tabs()

        self.controls = GameControls(self, game, self.table, actions)
        actions["intro"].triggered.connect(self.introduce)
        game.noted.connect(self._note)
        game.asked.connect(self._ask)
        game.withdrawn.connect(self._withdraw)
        game.hinted.connect(self._show_hint)
        game.changed.connect(self._follow)
        game.model.dealing.connect(self._deal)
        game.model.happened.connect(self._end_intro)
        self.table.resized.connect(self._place)
        self._dealt, self._hinting, self._unfolded = False, True, False
        self._follow()

    def introduce(self) -> None:
        from ..table.intro import Intro

        if not self.intro:
            self.intro = Intro(self.table)
            self.intro.finished.connect(self._end_intro)
            self.intro.lessons_chosen.connect(self.lessons_chosen)

    def take_focus(self) -> None:
        if self._game.question and not self.question:  # asked before this page was built
            self._ask()
        elif self.result:
            self.result.again.setFocus()
        else:
            self.controls.keys.rest_on_cards()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        if self._model.view.over and not (self.result or self._result_timer.isActive()):
            self._result_timer.start(0)

    def _deal(self) -> None:
        self._dealt = True

    def _follow(self) -> None:
        view = self._model.view
        points = self._game.table.history.points_today()
        self._today = "–" if points is None else signed(points)
        self.controls.enable()
        winning = bool(marked_wins(view))
        self.buttons["declare"].set_kind("win" if winning else "")
        self.buttons["discard"].set_kind("" if winning else "main")
        self._show_buttons()
        self._hinting = self._hinting and self._model.advice is not None
        self._fold()
        self._result_timer.stop()
        if self.result:
            self.result.hide()
            self.result.deleteLater()
            self.result = None
        if self._dealt and not self.intro:
            self.take_focus()
        self._dealt = False
        self.controls.follow_draw()
        if view.over:
            self._result_timer.start(self._game.settings.duration(RESULT_PAUSE_MS))

    def _toggle_panel(self) -> None:
        self._unfolded, self._hinting = self.panel.isHidden(), False
        self._fold()

    def _show_buttons(self) -> None:
        view = self._model.view
        declares = offers_declare(view)
        watching = view.seats[view.seat].status is not Status.PLAYING and view.standings is not None
        left_out = {"skip", "drop" if declares else "declare"}
        if not view.rules.dropping:
            left_out.add("drop")
        shown = {"skip"} if watching else set(self.buttons) - left_out
        needed = sum(self.buttons[name].sizeHint().width() + BUTTON_GAP for name in shown)
        if needed > self.table.places.buttons.width():
            shown -= {"by_suit", "by_rank"}  # they are still in the Hand menu
        for name, one in self.buttons.items():
            one.setVisible(name in shown)

    def _fold(self) -> None:
        """A narrow page shows the panel only when asked, or for a hint."""
        narrow = self.width() < FOLDS_BELOW * theme.scale_of(self)
        folded = narrow and not (self._unfolded or self._hinting)
        self.unfold.setVisible(narrow)
        self.panel.setVisible(not folded)
        view, lines = self._model.view, [tr("Today: {points}", points=self._today)]
        if folded and not view.standings:
            lines.append(tr("Your penalty: {total}", total=penalty(view.hand, view.wild)))
        if place := daily_place(self._game.table.saved):
            lines[0] = tr("Today's deal {place}", place=place)
        elif self._game.table.saved.practice:
            lines.append(tr("Practice"))
        self.table.computer.score = "\n".join(lines)
        self.table.update()

    def _show_result(self) -> None:
        from ..table.flourish import LOSS_MS, WIN_MS, Flourish
        from ..table.result_sheet import ResultSheet

        if not self.isVisible():  # it would take the keyboard from the page that is
            return
        settings, saved = self._game.settings, self._game.table.saved
        self.controls.gestures.cancel()
        if saved.match:
            from ..table.match_sheet import MatchSheet

            self.result = MatchSheet(self, settings.four_colour, self._actions, saved)
            self._place()
            self.result.present()
        else:
            place = daily_place(saved)
            self.result = ResultSheet(self, settings.four_colour, self._actions, bool(place))
            self._place()
            score = tr("Today: {points}", points=self._today)
            if saved.practice:
                score = (
                    tr("Today's deal {place}", place=place)
                    if place
                    else tr("Practice: not counted")
                )
            self.result.present(saved.deal, score)
        if self.question:
            self.question.raise_()
        outcome = saved.deal.outcome
        if outcome and outcome.winner is not None:
            decided = saved.match.winner if saved.match else None
            won = (outcome.winner if decided is None else decided) == Seat.PERSON
            if ms := settings.duration(WIN_MS if won else LOSS_MS):
                Flourish(self.result, self.result.rect(), won, ms)

    def _place(self) -> None:
        places = self.table.places
        self._show_buttons()
        self._bar.setGeometry(places.buttons)
        self.unfold.adjustSize()
        box = self.unfold.rect()
        box.moveBottomRight(places.corner)
        self.unfold.setGeometry(box)
        for widget, box in ((self.result, places.sheet), (self.question, places.question)):
            if widget:
                widget.setGeometry(box)

    def _ask(self) -> None:
        from ..table.question_bar import QuestionBar

        assert self._game.question
        self._withdraw()
        self._asked_from = self.focusWidget()
        self.question = QuestionBar(self, self._game.question)
        self._end_intro()
        self.question.answered.connect(self._game.stop_consulting)
        self._place()
        self.question.present()

    def _withdraw(self) -> None:
        if bar := self.question:
            self.question = None
            if bar.isAncestorOf(self.focusWidget()):
                cards = self.table.hand.in_order()
                (self._asked_from if self._asked_from in cards else self.table).setFocus()
            bar.hide()
            bar.deleteLater()

    def _end_intro(self) -> None:
        if self.intro:
            self._game.settings.introduced = True
            self.intro.dismiss()
            self.intro = None
            self.take_focus()

    def _note(self, message: Message) -> None:
        # The introduction and a question lie where a note goes, and the player has moved on.
        self._end_intro()
        if self.question:
            self._game.stop_consulting()
        self.table.show_note(message)

    def _show_hint(self) -> None:
        self._end_intro()
        self._hinting = True
        self._fold()
