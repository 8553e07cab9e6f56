"""The scoreboard, in mid-deal."""

from PySide6.QtWidgets import QDialog, QWidget

from ...engine.match import Match
from ...models.language import tr
from ..panels.scoreboard import Scoreboard
from ..style.parts import button, column, row


class ScoresDialog(QDialog):
    def __init__(self, match: Match, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scoreboard"))
        self.resize(parent.size() * 0.75)
        self.setLayout(column(Scoreboard(match), row(None, button(tr("Close"), self.reject))))
