"""Whether the computer gets more wilds than the player, or than chance would give."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from ...engine.seats import Seat
from ...models.language import tr
from ...models.words import seat_name
from ...storage.fairness import Fairness, Wilds
from ..style.parts import label


class FairnessCard(QFrame):
    def __init__(self, fairness: Fairness) -> None:
        super().__init__()
        self.setObjectName("card")
        titles = tr("Who got the wilds"), tr("Dealt"), tr("Drawn from the stock")
        self.rows = [
            [
                label(seat_name(seat, club=False)),
                *(label(_figure(wilds[seat])) for wilds in (fairness.dealt, fairness.drawn)),
            ]
            for seat in Seat
        ]
        grid = QGridLayout(self)
        grid.setVerticalSpacing(2)
        for down, line in enumerate([[label(title, "heading") for title in titles], *self.rows]):
            for across, cell in enumerate(line):
                cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.addWidget(cell, down, across)
        note = tr(
            "Latest deals counted: {count}. With a fair shuffle, a figure falls outside its range"
            " about one time in 20.",
            count=fairness.deals,
        )
        grid.addWidget(foot := label(note, "muted"), len(self.rows) + 1, 0, 1, len(titles))
        foot.setAlignment(Qt.AlignmentFlag.AlignCenter)


def _figure(wilds: Wilds) -> str:
    low, high = wilds.usual
    return tr("{count} (chance gives {low} to {high})", count=wilds.count, low=low, high=high)
