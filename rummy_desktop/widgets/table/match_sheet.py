"""The end of a deal in a match: the hands shown, the scoreboard and, at last, the places."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from ...engine.deal import Deal
from ...engine.seats import Seat
from ...models.language import tr
from ...models.match_words import deal_headline, match_headline, payment
from ...models.overrides import qt_override
from ...models.words import seat_name
from ...play.aids import shows_hand
from ...storage.saved import Saved
from ..panels.scoreboard import Places, Scoreboard
from ..style import theme
from ..style.parts import ActionButton, announce, column, cycle_focus, label, row, scrolling
from .laid_hand import LaidHand

HAND_HEIGHT = 118  # times the scale


class MatchSheet(QFrame):
    def __init__(
        self, parent: QWidget, four_colour: bool, actions: dict[str, QAction], saved: Saved
    ) -> None:
        super().__init__(parent)
        self.setObjectName("sheet")
        assert saved.match
        match, self._four_colour = saved.match, four_colour
        winner = (
            match.winner if saved.finished else match.deal.outcome and match.deal.outcome.winner
        )
        text = match_headline(match) if saved.finished else deal_headline(match.deal)
        self.headline = label(text, "title" if winner in (None, Seat.PERSON) else "loss")
        self.headline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hands: dict[int, LaidHand] = {}
        self.lines: list[str] = []
        self.tabs = QTabWidget()
        if saved.finished:
            self.tabs.addTab(Places(match), tr("Places"))
        self.tabs.addTab(self._deal_page(match.deal, theme.scale_of(parent)), tr("This deal"))
        self.scoreboard = Scoreboard(match)
        self.tabs.addTab(self.scoreboard, tr("Scoreboard"))
        gone = [seat for seat in match.before.still_in if seat not in match.standings.still_in]
        news = ""
        if match.standings.playoff:
            news = tr("Level on chips: one more deal decides")
        elif gone and not saved.finished:
            news = tr("Out: {names}", names=", ".join(map(seat_name, gone)))
        names = ["review", "replay", "match", "rematch"]
        if not saved.finished:
            names[2:] = ["next", "skip"] if saved.is_out else ["next"]
        self.buttons = {name: ActionButton(actions[name]) for name in names}
        self.again = self.buttons[names[-1]]
        self.again.set_kind("main")
        self.news = label(news, "heading")
        foot = row(self.news, *self.buttons.values())
        foot.setStretch(0, 1)
        layout = column(self.headline, self.tabs, foot)
        layout.setContentsMargins(14, 6, 14, 10)
        layout.setSpacing(4)
        self.setLayout(layout)

    def present(self) -> None:
        self.show()
        self.again.setFocus()
        announce(self, ". ".join([self.headline.text(), *self.lines, self.news.text()]))

    @qt_override
    def focusNextPrevChild(self, forward: bool) -> bool:
        """The keyboard stays off the cards that the sheet hides."""
        enabled = [one for one in self.buttons.values() if one.isEnabled()]
        return cycle_focus([self.tabs.tabBar(), self.tabs.currentWidget(), *enabled], forward)

    def _deal_page(self, deal: Deal, scale: float) -> QWidget:
        outcome, rows = deal.outcome, column()
        assert outcome is not None
        if outcome.winner is None:
            rows.addWidget(label(tr("The stock ran out for the last time, and nobody declared.")))
        dealt_in = [
            seat for seat, hand in enumerate(deal.hands) if hand and outcome.winner is not None
        ]
        # The person, the winner, and then the others in seat order
        for seat in sorted(
            dealt_in, key=lambda seat: (seat != Seat.PERSON, seat != outcome.winner)
        ):
            self.lines.append(payment(deal, seat))
            rows.addWidget(label(self.lines[-1], "met" if seat == outcome.winner else "heading"))
            if shows_hand(deal, seat):
                self.hands[seat] = hand = LaidHand(self._four_colour)
                hand.lay(deal.hands[seat], deal.wild, priced=True)
                hand.setFixedHeight(round(HAND_HEIGHT * scale))
                rows.addWidget(hand)
        rows.addStretch(1)
        rows.setSpacing(2)
        return scrolling(rows)
