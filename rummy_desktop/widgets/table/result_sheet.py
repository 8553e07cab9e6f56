"""The end of a deal: both hands in melds, and how the score came about."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from ...engine.deal import Deal
from ...engine.outcome import Ending
from ...engine.seats import Seat
from ...models.ending import explanation, headline
from ...models.language import tr
from ...models.overrides import qt_override
from ..style.parts import (
    ActionButton,
    Button,
    announce,
    button,
    column,
    cycle_focus,
    label,
    restyle,
    row,
)
from .laid_hand import LaidHand


class ResultSheet(QFrame):
    def __init__(
        self, parent: QWidget, four_colour: bool, actions: dict[str, QAction], daily: bool = False
    ) -> None:
        super().__init__(parent)
        self.setObjectName("sheet")
        self.headline, self.explanation = label(style="title"), label()
        self.hands = [LaidHand(four_colour) for _ in Seat]
        self._names = [label(style="heading") for _ in Seat]
        for line in (self.headline, self.explanation, *self._names):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.again: Button
        others: list[Button]
        if daily:
            others = [
                button(tr("Today's deals"), actions["learn"].trigger),
                ActionButton(actions["replay"]),
                button(tr("Back to my own deal"), actions["new"].trigger),
            ]
            self.again = button(tr("Compare with the expert"), actions["review"].trigger, "main")
        else:
            others = [ActionButton(actions[name]) for name in ("review", "replay", "match")]
            self.again = ActionButton(actions["new"], "main")
        self._buttons = [*others, self.again]
        self.score = label(style="heading")
        layout = column(self.headline, self.explanation)
        for seat in reversed(Seat):
            layout.addWidget(self._names[seat])
            layout.addWidget(self.hands[seat], 1)
        foot = row(self.score, *self._buttons, None)
        foot.setStretch(0, 1)
        layout.addLayout(foot)
        layout.setContentsMargins(18, 8, 18, 10)
        layout.setSpacing(3)
        self.setLayout(layout)
        self.hide()

    def present(self, deal: Deal, score: str) -> None:
        outcome = deal.outcome
        assert outcome is not None
        self.headline.setText(headline(outcome))
        restyle(self.headline, "loss" if outcome.net(Seat.PERSON) < 0 else "title")
        self.explanation.setText(explanation(deal, outcome))
        self.score.setText(score)
        declared = outcome.ending is Ending.DECLARED
        for seat, name in zip(Seat, (tr("Your hand"), tr("The computer's hand")), strict=True):
            if declared and seat == outcome.winner:
                name = tr("{hand}: declared", hand=name)
            self._names[seat].setText(name)
            self.hands[seat].lay(deal.hands[seat], deal.wild, priced=declared)
        self.show()
        self.raise_()
        self.again.setFocus()
        announce(self, f"{self.headline.text()}. {self.explanation.text()}")

    @qt_override
    def focusNextPrevChild(self, forward: bool) -> bool:
        """The keyboard stays off the cards that the sheet hides."""
        return cycle_focus(self._buttons, forward)
