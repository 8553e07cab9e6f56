"""The table: felt, the piles and the seats, showing one player's view."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from ...engine.events import Event, Happened
from ...engine.message import Message
from ...engine.moves import DROP
from ...models.language import say, tr
from ...models.overrides import qt_override
from ...models.settings import Settings
from ...models.table import TableModel
from ...models.words import event_text, prompt, seat_name, spoken
from ...play.layout import Held
from ..style import theme
from ..style.felt import felt_pixmap
from ..style.parts import announce, label
from .card import FLIGHT_MS, CardWidget
from .computer_view import ComputerView
from .geometry import Geometry
from .hand_view import HandView
from .piles_view import PilesView

if TYPE_CHECKING:
    from .seats_view import SeatsView

NOTE_MS = 5000
LEAST = QSize(480, 320)  # until it is shown, a widget has no real size


class TableView(QWidget):
    resized = Signal()
    clicked = Signal()  # on the felt

    def __init__(self, model: TableModel, settings: Settings) -> None:
        super().__init__()
        self.model, self.places = model, Geometry(theme.ROOMY, 1)
        self.caption: str | None = None  # in place of the prompt
        self._large = False
        self.setAccessibleName(tr("Table"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.piles = PilesView(self, model, settings, self.places)
        self.computer = ComputerView(self, model, settings, self.places)
        self.seats: SeatsView | None = None  # once a match has been on the table
        self._settings = settings
        self.hand = HandView(self, model, settings, self.places)
        self.hand.tab_from = self.piles.pile
        self._felt = QPixmap()
        self._felt_for: tuple[QSize, float, float] | None = None
        self.note = label(style="note", parent=self)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.note.hide()
        self._note_timer = QTimer(self, singleShot=True, interval=NOTE_MS)
        self._note_timer.timeout.connect(self.note.hide)
        model.dealing.connect(self._deal)
        model.happened.connect(self._move)
        model.changed.connect(self._follow)
        self.hand.fill()
        self.piles.follow()
        self._measure()

    @property
    def prompt(self) -> str:
        return self.caption or prompt(self.model.view, self._settings.knows_turns)

    def enlarge_hand(self, large: bool) -> None:
        if large != self._large:
            self._large = large
            self._measure()

    def show_score(self, corner: str, penalty: str) -> None:
        """Classic has a corner for it, and a club table has the person's plate."""
        if corner != self.computer.score:
            self.computer.score = corner
            self.update(self.places.plates)
        if self.seats:
            self.seats.penalty = penalty
            self.seats.describe()

    def show_note(self, message: Message) -> None:
        self.note.setText(say(message))
        self._place_note()
        self.note.show()
        self.note.raise_()
        self._note_timer.start()
        announce(self, self.note.text())

    def make_read_only(self) -> None:
        """The cards take no clicks and no focus."""
        for card in self.findChildren(CardWidget):
            card.setEnabled(False)
        for one in self.hand.labels:
            one.setEnabled(False)
        self.piles.live = False
        self.piles.follow()
        self.hand.added.connect(lambda card: card.setEnabled(False))

    def deal_in(self) -> None:
        """Deal the cards that are already on the table again, for the eye."""
        self._deal()
        self.hand.lay_out(fresh=self.hand.rows)

    def _deal(self) -> None:
        self.note.hide()
        if self.places.club or self.model.view.standings:
            self._measure(hand=False)
        source = self.places.stock if self.model.just_dealt else None
        self.hand.source, self.piles.source = source, None
        self.computer.lay_out(FLIGHT_MS if source else 0, source)

    def _move(self, event: Event, thrown: Held | None) -> None:
        if self.model.view.seat == event.seat or not self.places.club:
            self.note.hide()
        club = self.places.club
        if event.kind is Happened.REFILLED:
            self.piles.stock.glide(self.places.stock, 2 * FLIGHT_MS, self.places.pile)
            self.show_note(Message("The open pile was shuffled into a new stock"))
        elif event.seat != self.model.view.seat:
            if club and self.seats:
                self.piles.source = self.seats.hand_of(event.seat)
                self.seats.follow(event)
            else:
                self.piles.source = self.computer.backs[-1].face
                self.computer.follow(event)
            announce(self, event_text(event, aloud=True, club=club))
        elif thrown:
            self.piles.source = self.hand.widgets[thrown].face
        else:
            pile = self.piles.stock if event.kind is Happened.DREW else self.piles.pile
            self.hand.source = pile.face
            pile.glide(pile.home, 0)

    def _follow(self) -> None:
        self.setAccessibleDescription(self.prompt)
        if self.model.drawn and not self.model.advised:
            announce(self, tr("You drew {card}", card=spoken(self.model.drawn.card)))
        if self.model.toss and not self.model.advised:
            self.show_note(
                Message(
                    "Highest card, and first to move: {name}", name=seat_name(self.model.view.turn)
                )
            )
        # A drop has no card to carry its mark.
        if self.model.advised == DROP:
            self.show_note(Message("The coach would drop this hand."))
        elif self.model.played == DROP:
            self.show_note(Message("You dropped here."))
        self.update()

    def _lay_out(self, hand: bool) -> None:
        self.piles.places = self.computer.places = self.hand.places = self.places
        self.piles.lay_out(0)
        self.computer.lay_out(0)
        if self.seats:
            self.seats.places = self.places
            self.seats.lay_out()
        if hand:
            self.hand.lay_out(0)
        self._place_note()

    def _place_note(self) -> None:
        room = self.places.note
        self.note.ensurePolished()
        wanted = (
            self.note.fontMetrics().horizontalAdvance(self.note.text()) + 50 * self.places.scale
        )
        width = min(room.width(), round(wanted))
        least = 0
        if self.places.compact:  # where it takes the prompt's place
            width, least = max(width, self.places.prompt.width()), room.height()
        box = QRect(0, 0, width, max(least, self.note.heightForWidth(width)))
        box.moveCenter(room.center())
        box.moveBottom(room.bottom())
        self.note.setGeometry(box)

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._measure()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def _measure(self, hand: bool = True) -> None:
        club = self.model.view.standings is not None
        if club and not self.seats:
            from .seats_view import SeatsView

            self.seats = SeatsView(self, self.model, self._settings, self.places)
        self.places = Geometry(
            self.size().expandedTo(LEAST), theme.scale_of(self), club, self._large
        )
        self._lay_out(hand)
        self.resized.emit()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._felt_for != (wanted := (self.size(), self.devicePixelRatioF(), self.places.scale)):
            rail = self.places.scale * (0.6 if self.places.compact else 1)
            self._felt = felt_pixmap(*wanted[:2], rail, QPointF(self.places.stock.center()))
            self._felt_for = wanted
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._felt)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            dirty, places = event.rect(), self.places
            if dirty.intersects(places.plates) and not places.club:
                self.computer.paint(painter)
            if dirty.top() < places.prompt.top():
                self.piles.paint(painter)
            if dirty.intersects(places.prompt):
                self._paint_prompt(painter)

    def _paint_prompt(self, painter: QPainter) -> None:
        unit, room, mine = self.places.scale, QRectF(self.places.prompt), self.model.view.to_move
        font = theme.fitted(self.prompt, room.width() - 24 * unit, theme.font(14 * unit, bold=mine))
        width = QFontMetricsF(font).horizontalAdvance(self.prompt) + 36 * unit
        spare = max(1, (room.width() - width) / 2)
        box = room.adjusted(spare, 1, -spare, -1)
        painter.setPen(QPen(theme.faded(theme.GOLD, 170 if mine else 0), unit))
        painter.setBrush(QColor(4, 26, 17, 170))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setFont(font)
        painter.setPen(QColor(theme.GOLD if mine else theme.TEXT))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.prompt)
