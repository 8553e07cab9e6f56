"""The computer's seat at the table: its card backs, its name and its last move."""

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from ...engine.events import Event, Happened
from ...engine.rules import HAND_SIZE
from ...engine.seats import Seat
from ...models.language import tr
from ...models.settings import Settings
from ...models.table import TableModel
from ...models.words import level_name
from ...play.opponents import opponent
from ..style import theme
from .card import DEAL_STAGGER_MS, FLIGHT_MS, GLIDE_MS, CardWidget
from .geometry import Geometry


class ComputerView(QObject):
    def __init__(
        self, table: QWidget, model: TableModel, settings: Settings, places: Geometry
    ) -> None:
        super().__init__(table)
        self._model, self.places = model, places
        self.score = ""
        self.backs = [CardWidget(table, settings) for _ in range(HAND_SIZE + 1)]
        for back in self.backs:
            back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            back.setAccessibleName(tr("One of the computer's cards"))
            back.unsetCursor()

    @property
    def level(self) -> str:
        return level_name(self._model.levels[0])

    def lay_out(self, ms: int = GLIDE_MS, deal_from: QRect | None = None) -> None:
        for back in self.backs:
            back.setVisible(not self.places.club)
        if self.places.club:
            return
        shown = opponent(self._model.view, Seat.COMPUTER)
        homes = self.places.computer_cards(shown.cards)
        self.backs[-1].dress(shown.face_up)
        self.backs[-1].setVisible(len(homes) > HAND_SIZE)
        for at, (back, home) in enumerate(zip(self.backs, homes, strict=False)):
            back.glide(home, ms, deal_from, DEAL_STAGGER_MS * at if deal_from else 0)
            back.raise_()

    def follow(self, event: Event) -> None:
        self.lay_out()
        if event.is_draw:
            source = self.places.stock if event.kind is Happened.DREW else self.places.pile
            self.backs[-1].glide(self.backs[-1].home, FLIGHT_MS, source)

    def paint(self, painter: QPainter) -> None:
        left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        name = tr("Computer · {level}", level=self.level)
        self._plate(painter, self.places.plates, left, name, self._last_turn())
        title, _, rest = self.score.partition("\n")
        self._plate(painter, self.places.plates, right, title, rest)

    def _plate(
        self, painter: QPainter, box: QRect, side: Qt.AlignmentFlag, title: str, rest: str
    ) -> None:
        unit = self.places.scale
        painter.setFont(theme.font(14 * unit, bold=True))
        painter.setPen(QColor(theme.GOLD))
        painter.drawText(box, side, title)
        painter.setFont(theme.font(12 * unit))
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(box.adjusted(0, round(20 * unit), 0, 0), side, rest)

    def _last_turn(self) -> str:
        lines = []
        for event in opponent(self._model.view, Seat.COMPUTER).last_turn:
            if event.kind is Happened.DREW:
                lines.append(tr("Drew from the stock"))
            elif event.kind is Happened.TOOK:
                lines.append(tr("Took {card}", card=event.card))
            elif event.is_throw:
                lines.append(tr("Discarded {card}", card=event.card))
        return "\n".join(lines)
