"""A match's scoreboard, and the hands of any deal in it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget

from ...models.language import tr
from ...models.match_words import stage
from ...models.settings import Settings
from ...models.showdown import deal_headline
from ...models.words import game_name
from ...play.commands import moves_of_person
from ...storage.saved_match import SavedMatch
from ..panels.scoreboard import Scoreboard
from ..panels.showdown import Showdown
from ..style import theme
from ..style.parts import announce, button, column, holding, label, row


class ScoresDialog(QDialog):
    # Each carries the match as one of its deals left it.
    replayed = Signal(object)
    reviewed = Signal(object)
    practised = Signal(object)

    def __init__(self, saved: SavedMatch, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._saved, self._settings, self._scale = saved, settings, theme.scale_of(parent)
        self.setWindowTitle(tr("Scores"))
        self.resize((parent.size() * 0.92).expandedTo(theme.SMALLEST.boundedTo(parent.size())))
        self.scoreboard = Scoreboard(saved.settled, settings.name)
        self.scoreboard.opened.connect(self.show_deal)
        self.showdown: Showdown | None = None
        about = label(f"{stage(saved.match)} · {game_name(saved)}", "muted")
        about.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        foot = row(about, button(tr("Close"), self.reject))
        foot.setStretch(0, 1)
        self._pages = QStackedLayout()
        self._pages.addWidget(holding(column(self.scoreboard, foot)))
        layout = column(self._pages)
        layout.setContentsMargins(8, 4, 8, 6)
        self.setLayout(layout)

    def show_deal(self, index: int) -> None:
        self._show_scores()
        then = self._saved.at_deal(index)
        title = f"{tr('Deal {count}', count=index + 1)} · {deal_headline(then.deal)}"
        (headline := label(title, "subtitle")).setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.showdown = Showdown(then.match, self._settings, self._scale)
        self.back = button(tr("‹ Scores"), self._show_scores)
        self.replay = button(tr("Replay"), partial(self.replayed.emit, then))
        self.review = button(tr("Review"), partial(self.reviewed.emit, then))
        self.again = button(tr("Play it again"), partial(self.practised.emit, then))
        self.review.setEnabled(moves_of_person(then.deal) > 0)
        close = button(tr("Close"), self.reject, "main")
        ended = sum(deal.outcome is not None for deal in self._saved.match.deals)
        self.steps = [
            button(text, partial(self.show_deal, index + step))
            for text, step in ((tr("‹ Previous"), -1), (tr("Next ›"), 1))
        ]
        for step, possible in zip(self.steps, (index > 0, index + 1 < ended), strict=True):
            step.setEnabled(possible)
        foot = row(self.back, None, *self.steps, None, self.again, self.review, self.replay, close)
        layout = column(headline, self.showdown, foot)
        layout.setStretch(1, 1)
        layout.setSpacing(3)
        self._pages.setCurrentIndex(self._pages.addWidget(holding(layout)))
        close.setFocus()
        announce(self, ". ".join([title, *(one.accessibleName() for one in self.showdown.rows)]))

    def _show_scores(self) -> None:
        if page := self._pages.widget(1):
            self._pages.removeWidget(page)
            page.deleteLater()
        self.showdown = None
        self.scoreboard.setFocus()
