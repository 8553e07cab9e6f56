"""What is known of a player, beside their plate while it is pointed at or has been clicked."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from ...engine.message import RummyError
from ...engine.seats import Seat
from ...models.game import Game
from ...models.language import say, tr
from ...models.lists import CardsModel
from ...models.match_words import habit_text, rivalry_text
from ...models.overrides import qt_override
from ...models.words import level_name, spoken
from ...play.aids import is_unaided
from ...play.opponents import trail
from ..panels.chips import Chips
from ..style import theme
from ..style.parts import announce, column, label
from .seat_plate import SeatPlate
from .table_view import TableView

POINTING_MS = 250  # so that a pointer which only passes opens nothing
WIDTH = 284  # times the scale
LATEST = 14  # cards of each kind, which is two rows
_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


class PlayerCard(QFrame):
    """It takes no clicks, so it never stands between the person and a move."""

    def __init__(self, page: QWidget, game: Game, table: TableView) -> None:
        super().__init__(page)
        self.setObjectName("player")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        assert table.seats is not None
        self._page, self._game, self._table, self._plates = page, game, table, table.seats.plates
        self.seat, self._pinned = 0, False
        self.title, self.habit, self.record = label(style="heading"), label(), label(style="muted")
        self.took, self.threw = CardsModel(self), CardsModel(self)
        self._titles = label(style="muted"), label(style="muted")
        self._chips = [
            Chips(cards, game.model, game.settings.four_colour, name)
            for cards, name in ((self.took, tr("Took")), (self.threw, tr("Threw")))
        ]
        layout = column(self.title)
        for title, chips in zip(self._titles, self._chips, strict=True):
            chips.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            layout.addWidget(title)
            layout.addWidget(chips)
        layout.addWidget(self.habit)
        layout.addWidget(self.record)
        layout.setSpacing(2)
        self.setLayout(layout)
        self.hide()
        self._pointing = QTimer(self, singleShot=True, interval=POINTING_MS)
        self._pointing.timeout.connect(self._open)
        for seat, plate in enumerate(self._plates):
            plate.take_input()
            plate.installEventFilter(self)
            plate.clicked.connect(partial(self._click, seat))
            if seat != Seat.PERSON:
                QShortcut(QKeySequence(str(seat)), plate).activated.connect(plate.click)
        game.model.dealing.connect(self.put_away)
        game.model.changed.connect(self._follow)
        game.asked.connect(self.put_away)

    def put_away(self) -> None:
        self._pointing.stop()
        self._pinned = False
        self.hide()
        if handle := self.window().windowHandle():
            handle.removeEventFilter(self)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, SeatPlate):
            return self._at_plate(watched, event)
        # The window is watched while the card shows: any other key or click puts it away.
        plate = self._plates[self.seat]
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            if not plate.rect().contains(plate.mapFromGlobal(event.globalPosition().toPoint())):
                self.put_away()
        elif key := _key_pressed(event):
            if not (key in (Qt.Key.Key_Space, *_ENTER) and plate.hasFocus()):
                self.put_away()
        elif event.type() == QEvent.Type.Resize:
            self.put_away()
        return False

    def _at_plate(self, plate: SeatPlate, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter and plate is not self._shown_for:
            self.put_away()
            self.seat = self._plates.index(plate)
            self._pointing.start()
        elif event.type() == QEvent.Type.Leave and not self._pinned:
            self.put_away()
        elif _key_pressed(event) in _ENTER:
            plate.click()
            return True
        return False

    @property
    def _shown_for(self) -> SeatPlate | None:
        return self._plates[self.seat] if self.isVisible() else None

    def _click(self, seat: int, _checked: bool = False) -> None:
        was_pinned = self._pinned and seat == self.seat
        self.put_away()
        if not was_pinned:
            self.seat, self._pinned = seat, True
            self._open()
            announce(self, self.accessibleName())

    def _open(self) -> None:
        seat, habit, record = self.seat, "", ""
        title = self._plates[seat].seated.name
        if seat != Seat.PERSON:
            level = self._game.table.saved.level_of(seat)
            title = f"{title} · {level_name(level)}"
            try:
                rivalry = self._game.table.history.rivalry_with(seat)
                habit, record = habit_text(seat, level, rivalry), rivalry_text(seat, rivalry)
            except RummyError as error:
                record = say(error.message)
        for line, text in ((self.title, title), (self.habit, habit), (self.record, record)):
            line.setText(text)
            line.setVisible(bool(text))
        self.show()
        self.raise_()
        self.window().windowHandle().installEventFilter(self)
        self._follow()

    def _follow(self) -> None:
        view = self._game.model.view
        if not self.isVisible():
            return
        if view.over:
            self.put_away()
            return
        took, threw = ([], []) if is_unaided(view) else trail(view, self.seat)
        titles = [
            tr("Took from the open pile") if took else tr("Took nothing from the open pile"),
            tr("Threw, in order") if threw else "",
        ]
        if is_unaided(view):
            titles = [tr("You judge for yourself, so the discards are yours to remember."), ""]
        self.took.show(took := took[-LATEST:])
        self.threw.show(threw := threw[-LATEST:])
        aloud = [self.title.text()]
        self.setFixedWidth(round(WIDTH * theme.scale_of(self)))
        for chips, cards, line, title in zip(
            self._chips, (took, threw), self._titles, titles, strict=True
        ):
            line.setText(title)
            line.setVisible(bool(title))
            chips.setVisible(bool(cards))
            chips.setFixedWidth(self.width() - 20)
            chips.setFixedHeight(chips.sizeHint().height())
            aloud += [title, ", ".join(map(spoken, cards))]
        self.setAccessibleName(
            ". ".join(filter(None, [*aloud, self.habit.text(), self.record.text()]))
        )
        self._place()

    def _place(self) -> None:
        """It lies under a plate in the top row, and otherwise beside it, towards the middle."""
        plate, page = self._plates[self.seat].geometry(), self._page.rect()
        self.setFixedHeight(self.heightForWidth(self.width()))
        box = self.rect()
        roomy = page.height() >= theme.ROOMY_HEIGHT * theme.scale_of(self)
        if roomy and self.seat != Seat.PERSON:
            box.moveTopLeft(QPoint(plate.center().x() - box.width() // 2, plate.bottom() + 4))
        elif plate.center().x() < self._table.width() // 2:
            box.moveTopLeft(plate.topRight() + QPoint(4, 0))
        else:
            box.moveTopRight(plate.topLeft() - QPoint(4, 0))
        if not roomy:
            box.moveTop(2)  # so that the hand stays in sight
        box.moveLeft(max(0, min(box.left(), page.width() - box.width())))
        box.moveTop(max(0, min(box.top(), page.height() - box.height())))
        self.move(box.topLeft())


def _key_pressed(event: QEvent) -> int | None:
    if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
        return event.key()
    return None
