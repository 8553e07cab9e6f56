"""The table in play, with its buttons, its side panel and what comes up over it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...engine.deal import Deal
from ...engine.formats import Scheme
from ...engine.message import Message
from ...engine.seats import Seat, Status
from ...models.game import Game
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.words import penalty_in_brief, today_lines
from ...play.aids import is_in_play, is_unaided, marked_wins, offers_declare, penalty_now
from ...play.daily import daily_place
from ...storage.saved_match import SavedMatch
from ..panels.side_panel import SidePanel
from ..style import theme
from ..style.parts import ActionButton, holding, row
from ..table.card import FLIGHT_MS
from ..table.table_view import TableView
from .game_controls import GameControls

# These are imported when they are needed, so that the table appears sooner.
if TYPE_CHECKING:
    from ..table.intro import Intro
    from ..table.match_sheet import MatchSheet
    from ..table.player_card import PlayerCard
    from ..table.question_bar import QuestionBar
    from ..table.result_sheet import ResultSheet

RESULT_PAUSE_MS = FLIGHT_MS + 350
BUTTON_GAP = 6
FOLDS_BELOW = 960  # the page's width, times the scale


class PlayPage(QWidget):
    """The table lies at the page's corner, so the two share their coordinates."""

    lessons_chosen = Signal()
    language_chosen = Signal(str)

    def __init__(self, game: Game, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._game, self._model, self._actions = game, game.model, actions
        self.table = TableView(game.model, game.settings)
        self.panel = SidePanel(game.model, game.settings.four_colour, game.workers)
        self.intro: Intro | None = None
        self.question: QuestionBar | None = None
        self.result: ResultSheet | MatchSheet | None = None
        self.player_card: PlayerCard | None = None  # once a match has been on the table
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
        self.last_deal, self.scores = (
            ActionButton(actions[name], "small") for name in ("last_deal", "scoreboard")
        )
        for one in (self.last_deal, self.scores):
            one.setParent(self.table)
            one.lower()
        self.table.hand.tab_to = [*buttons, self.last_deal, self.scores]
        self.table.hand.order_tabs()

        self.controls = GameControls(self, game, self.table, actions)
        actions["intro"].triggered.connect(self.introduce)
        actions["panel"].triggered.connect(self._toggle_panel)
        self.panel.cheapest_wanted.connect(actions["cheapest"].trigger)
        game.model.hand.dataChanged.connect(self._show_score)
        game.standings_shown.connect(self._show_result)
        game.noted.connect(self._note)
        game.asked.connect(self._ask)
        game.withdrawn.connect(self._withdraw)
        game.hinted.connect(self._show_hint)
        game.changed.connect(self._follow)
        game.model.dealing.connect(self._deal)
        game.model.happened.connect(self._end_intro)
        self.table.resized.connect(self._place)
        self._today: list[str] = []
        self._dealt, self._hinting, self._unfolded = False, True, False
        self._follow()

    def introduce(self) -> None:
        from ..table.intro import Intro

        if not self.intro:
            self.intro = Intro(self.table)
            self.intro.finished.connect(self._end_intro)
            self.intro.lessons_chosen.connect(self.lessons_chosen)
            self.intro.language_chosen.connect(self.language_chosen)

    def take_focus(self) -> None:
        if self._game.question and not self.question:  # asked before this page was built
            self._ask()
        elif self.result:
            self.result.again.setFocus()
        elif self.buttons["skip"].isVisible():
            self.buttons["skip"].setFocus()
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
        self._today = today_lines(self._game.table.history.today())
        self.controls.enable()
        winning = bool(marked_wins(view))
        self.buttons["declare"].set_kind("win" if winning else "")
        self.buttons["discard"].set_kind("" if winning else "main")
        self._show_buttons()
        self._hinting = self._hinting and self._model.advice is not None
        self._fold()
        self._remove_result()
        self._open_plates()
        if self._dealt and not self.intro:
            self.take_focus()
        self._dealt = False
        self.controls.follow_draw()
        if view.over:
            pause = 0 if self._game.table.saved.given_up else RESULT_PAUSE_MS
            self._result_timer.start(self._game.settings.duration(pause))

    def _open_plates(self) -> None:
        if self.table.seats and not self.player_card:
            from ..table.player_card import PlayerCard

            self.player_card = PlayerCard(self, self._game, self.table)
            self.table.hand.tab_to += self.table.seats.plates
            self.table.hand.order_tabs()

    def _remove_result(self) -> None:
        self._result_timer.stop()
        if self.result:
            self.result.hide()
            self.result.deleteLater()
            self.result = None

    @property
    def _narrow(self) -> bool:
        return self.width() < FOLDS_BELOW * theme.scale_of(self)

    def _toggle_panel(self) -> None:
        wanted, self._hinting = self.panel.isHidden(), False
        if self._narrow:
            self._unfolded = wanted
        else:
            self._game.settings.panel = wanted
        self._fold()

    def _show_buttons(self) -> None:
        view = self._model.view
        declares = offers_declare(view)
        watching = view.seats[view.seat].status is not Status.PLAYING and view.standings is not None
        left_out = {"skip", "drop" if declares else "declare"}
        if not view.rules.dropping:
            left_out.add("drop")
        if is_unaided(view):
            left_out |= {"arrange", "hint"}
        shown = set(self.buttons) - left_out
        if watching:  # a second click on Skip must not pass the result by
            shown = set() if view.over else {"skip"}
        needed = sum(self.buttons[name].sizeHint().width() + BUTTON_GAP for name in shown)
        if needed > self.table.places.buttons.width():
            shown -= {"by_suit", "by_rank"}  # they are still in the Hand menu
        starts_watching = "skip" in shown and self.buttons["skip"].isHidden()
        for name, one in self.buttons.items():
            one.setVisible(name in shown)
        if starts_watching and self.isVisible():
            self.buttons["skip"].setFocus()

    def _fold(self) -> None:
        """A narrow page shows the panel only when asked. A hint always brings it out."""
        wanted = self._unfolded if self._narrow else self._game.settings.panel
        self.panel.setVisible(shown := wanted or self._hinting)
        self.table.enlarge_hand(not (self._narrow or shown))
        self._actions["panel"].setText(tr("Hide the panel") if shown else tr("Show the panel"))
        self._actions["panel"].setIconText(tr("Hide panel") if shown else tr("Show panel"))
        self._show_score()

    def _show_score(self) -> None:
        """The table has the penalty while the panel is away."""
        view, saved, penalty = self._model.view, self._game.table.saved, ""
        if self.panel.isHidden() and is_in_play(view) and not is_unaided(view):
            penalty = penalty_in_brief(penalty_now(view, self._model.layout.cards))
        lines = [*self._today, penalty]
        if place := daily_place(saved):
            lines = [tr("Today's deal {place}", place=place), penalty]
        elif saved.practice:
            lines.append(tr("Practice"))
        self.table.show_score("\n".join(filter(None, lines)), penalty)

    def _show_result(self) -> None:
        from ..table.flourish import LOSS_MS, WIN_MS, Flourish

        if not self.isVisible():  # it would take the keyboard from the page that is
            return
        self._remove_result()
        self.controls.gestures.cancel()
        self.controls.enable()
        saved, score = self._game.table.saved, " · ".join(self._today)
        if saved.match and saved.match.format.scheme is Scheme.POOL:  # which wins no points
            score = " · ".join(self._today[1:])
        if place := daily_place(saved):
            score = tr("Today's deal {place}", place=place)
        elif saved.practice:
            score = tr("Practice: not counted")
        if isinstance(saved, SavedMatch):
            won = self._show_match_sheet(saved, score)
        else:
            won = self._show_deal_sheet(saved.deal, score, daily=bool(place))
        if self.question:
            self.question.raise_()
        ms = 0 if won is None else self._game.settings.duration(WIN_MS if won else LOSS_MS)
        if self.result and ms:
            Flourish(self.result, self.result.rect(), bool(won), ms)

    def _show_match_sheet(self, saved: SavedMatch, score: str) -> bool | None:
        """This and the next give whether the person won, or None if there is nothing to feel."""
        from ..table.match_sheet import MatchSheet

        game = self._game
        self.result = MatchSheet(
            self, game.settings, self._actions, saved, game.table.at_standings, score
        )
        self._place()
        self.result.present()
        return self.result.news.won

    def _show_deal_sheet(self, deal: Deal, score: str, daily: bool) -> bool | None:
        from ..table.result_sheet import ResultSheet

        self.result = ResultSheet(self, self._game.settings.four_colour, self._actions, daily)
        self._place()
        self.result.present(deal, score)
        winner = deal.outcome.winner if deal.outcome else None
        return None if winner is None else winner == Seat.PERSON

    def _place(self) -> None:
        places = self.table.places
        self._show_buttons()
        self._bar.setGeometry(places.buttons)
        for one in (self.last_deal, self.scores):
            one.setVisible(places.club)
        if places.club:
            self.last_deal.setGeometry(places.last_deal)
            self.scores.setGeometry(places.scores)
        # Six hands need the panel's room too.
        sheet = self.rect().adjusted(2, 2, -2, -2) if places.club else places.sheet
        for widget, box in ((self.result, sheet), (self.question, places.question)):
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
