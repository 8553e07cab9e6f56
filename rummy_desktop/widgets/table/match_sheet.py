"""The end of a deal in a match, with everyone's cards; and the end of the match."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from ...models.language import tr
from ...models.match_words import stage
from ...models.overrides import qt_override
from ...models.settings import Settings
from ...models.showdown import deal_news, match_news
from ...storage.saved_match import SavedMatch
from ..panels.showdown import Showdown
from ..panels.standings import FinalStandings
from ..style import theme
from ..style.parts import ActionButton, Button, announce, button, column, cycle_focus, label, row

DEAF_MS = 450


class MatchSheet(QFrame):
    def __init__(
        self,
        parent: QWidget,
        settings: Settings,
        actions: dict[str, QAction],
        saved: SavedMatch,
        at_standings: bool,
        today: str,
    ) -> None:
        super().__init__(parent)
        self.setObjectName("sheet")
        match, scale = saved.match, theme.scale_of(parent)
        self.news = news = match_news(saved) if at_standings else deal_news(saved)
        styles = {True: "big_win", False: "big_loss", None: "title"}
        self.headline, self.detail = label(news.headline, styles[news.won]), label(news.detail)
        for line in (self.headline, self.detail):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body: Showdown | FinalStandings = (
            FinalStandings(saved.settled, settings.name, scale)
            if at_standings
            else Showdown(match, settings, scale)
        )
        self.buttons: dict[str, Button] = {
            name: ActionButton(actions[name]) for name in _commands(saved, at_standings)
        }
        if saved.is_out and not saved.finished:
            self.buttons["next"] = button(tr("Watch the rest"), actions["next"].trigger)
            self.buttons["skip"] = button(tr("Skip to the end"), actions["skip"].trigger)
        if saved.may_rejoin:
            text = tr("Rejoin on {total}", total=match.rejoining_total)
            self.buttons["rejoin"] = button(text, actions["rejoin"].trigger)
        *_, self.again = self.buttons.values()
        self.again.set_kind("main")
        where = stage(match)
        foot = row(
            label(today if at_standings else f"{where}\n{today}".strip(), "muted"),
            *self.buttons.values(),
        )
        foot.setStretch(0, 1)
        foot.setSpacing(round(6 * scale))
        layout = column(self.headline, self.detail, self.body, foot)
        layout.setStretchFactor(self.body, 1)
        layout.setContentsMargins(round(12 * scale), 3, round(12 * scale), round(7 * scale))
        layout.setSpacing(round(3 * scale))
        self.setLayout(layout)
        self.detail.setVisible(bool(news.detail))
        self._deaf_ms = 0 if at_standings else settings.duration(DEAF_MS)

    def _take_input(self, taking: bool) -> None:
        for one in self.buttons.values():
            one.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not taking)
        if not taking:
            self.setFocus()
        elif self.hasFocus() or not self._deaf_ms:
            self.again.setFocus()

    def present(self) -> None:
        self.show()
        # A click or a key that was meant for the table must not land on a button that is just up.
        self._take_input(not self._deaf_ms)
        if self._deaf_ms:
            QTimer.singleShot(self._deaf_ms, self, lambda: self._take_input(True))
        lines = [one.accessibleName() for one in self.body.rows]
        announce(self, ". ".join(filter(None, [self.news.headline, self.news.detail, *lines])))

    @qt_override
    def focusNextPrevChild(self, forward: bool) -> bool:
        """The keyboard stays off the cards that the sheet hides."""
        return cycle_focus([one for one in self.buttons.values() if one.isEnabled()], forward)


def _commands(saved: SavedMatch, at_standings: bool) -> list[str]:
    """The last is the one that most people want."""
    if at_standings:
        return ["scoreboard", "match", "rematch"]
    looking_back = ["scoreboard", "review", "replay"]
    if saved.finished:
        return [*looking_back, "standings"]
    if saved.is_out:
        return looking_back
    return [*looking_back, *(["get_up"] if saved.match.format.free_to_leave else []), "next"]
