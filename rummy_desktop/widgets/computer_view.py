"""The computer's seat at the table: its card backs, its name and its last move."""

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from ..engine.hand import HAND_SIZE
from ..engine.moves import Action, Step
from ..models.language import tr
from ..models.table import TableModel
from ..storage.settings import Settings
from . import theme
from .card import DEAL_STAGGER_MS, FLIGHT_MS, GLIDE_MS, CardWidget
from .spots import Spots


class ComputerView(QObject):
    def __init__(self, table: QWidget, model: TableModel, settings: Settings, spots: Spots) -> None:
        super().__init__(table)
        self._model, self.spots = model, spots
        self.level = self.score = ""
        self.backs = [CardWidget(table, settings) for _ in range(HAND_SIZE + 1)]
        for back in self.backs:
            back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            back.setAccessibleName(tr("One of the computer's cards"))
            back.unsetCursor()

    def lay_out(self, ms: int = GLIDE_MS, deal_from: QRect | None = None) -> None:
        view = self._model.view
        drawn = view.steps and view.steps[-1].seat != view.seat and not view.steps[-1].move.card
        homes = self.spots.computer_cards(HAND_SIZE + bool(drawn and not view.over))
        # A card from the open pile is public, and lies face up until the computer discards.
        took = drawn and view.steps[-1].move.action is Action.PILE
        self.backs[-1].dress(view.steps[-1].card if took else None)
        self.backs[-1].setVisible(len(homes) > HAND_SIZE)
        for at, (back, home) in enumerate(zip(self.backs, homes, strict=False)):
            back.glide(home, ms, deal_from, DEAL_STAGGER_MS * at if deal_from else 0)
            back.raise_()

    def follow(self, step: Step) -> None:
        self.lay_out()
        if step.move.action in (Action.STOCK, Action.PILE):
            source = self.spots.stock if step.move.action is Action.STOCK else self.spots.pile
            self.backs[-1].glide(self.backs[-1].home, FLIGHT_MS, source)

    def paint(self, painter: QPainter) -> None:
        unit, seat = self.spots.scale, self.spots.computer
        fan = self.spots.computer_cards(HAND_SIZE + 1)
        plate = QRect(
            seat.x(), seat.y(), fan[0].x() - seat.x() - round(14 * unit), round(66 * unit)
        )
        left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        name = tr("Computer · {level}", level=self.level)
        self._plate(
            painter, plate.adjusted(round(6 * unit), 0, 0, 0), left, name, self._last_turn()
        )
        plate.moveRight(seat.right() - round(6 * unit))
        title, _, rest = self.score.partition("\n")
        self._plate(painter, plate, right, title, rest)

    def _plate(
        self, painter: QPainter, box: QRect, side: Qt.AlignmentFlag, title: str, rest: str
    ) -> None:
        unit = self.spots.scale
        painter.setFont(theme.font(14 * unit, bold=True))
        painter.setPen(QColor(theme.GOLD))
        painter.drawText(box, side, title)
        painter.setFont(theme.font(12 * unit))
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(box.adjusted(0, round(21 * unit), 0, 0), side, rest)

    def _last_turn(self) -> str:
        view = self._model.view
        theirs = [step for step in view.steps if step.seat != view.seat]
        lines = []
        for _, move, card in theirs[-(2 - len(theirs) % 2) :]:
            if move.action is Action.STOCK:
                lines.append(tr("Drew from the stock"))
            elif move.action is Action.PILE:
                lines.append(tr("Took {card}", card=card))
            elif move.card:
                lines.append(tr("Discarded {card}", card=card))
        return "\n".join(lines)
