"""The buttons beside the menus: what waits, where else to go, and the panel."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar, QWidget

from ..models.game import Game
from ..models.language import tr
from ..models.overrides import qt_override
from ..models.words import format_name
from ..play.commands import Elsewhere
from .style.parts import ActionButton, button, row


class TopBar(QWidget):
    """The keyboard has each of them in a menu, so none takes the focus."""

    def __init__(self, game: Game, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._game = game
        self.to_deal = button(tr("Back to your Classic deal"), game.table.new_deal, "waiting")
        self.to_match = button("", actions["resume"].trigger, "waiting")
        self.again = button("", lambda: game.matches.start(game.settings.last_table), "corner")
        self.match, self.learn, self.panel = (
            ActionButton(actions[name], "corner") for name in ("match", "learn", "panel")
        )
        buttons = self.to_deal, self.to_match, self.again, self.match, self.learn, self.panel
        for one in buttons:
            one.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = row(*buttons)
        layout.setContentsMargins(0, 0, 4, 0)
        layout.setSpacing(0)
        self.setLayout(layout)

    @qt_override
    def event(self, event: QEvent) -> bool:
        bar = self.parentWidget()
        if event.type() == QEvent.Type.LayoutRequest and isinstance(bar, QMenuBar):
            bar.setCornerWidget(self)  # or it keeps the width that it first had
        return super().event(event)

    def follow(self, waiting: Elsewhere, table_shows: bool) -> None:
        settings, in_match = self._game.settings, self._game.table.saved.match is not None
        self.to_match.setVisible(table_shows and waiting.match is not None)
        # There is room for one. From practice, the match's table then offers the deal.
        self.to_deal.setVisible(table_shows and waiting.deal and waiting.match is None)
        nothing_else = not (in_match or waiting.match or waiting.deal)
        self.again.setVisible(table_shows and nothing_else and settings.has_played_match)
        self.panel.setVisible(table_shows)
        if waiting.match:
            self.to_match.setText(tr("Back to your {format}", format=format_name(waiting.match)))
        self.again.setText(tr("{format} again", format=format_name(settings.last_table.format)))
