"""The seats round a club table, and the card that one of them has drawn."""

from dataclasses import replace

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtWidgets import QWidget

from ...engine.events import Event, Happened
from ...engine.formats import Standings
from ...engine.rules import MOST_SEATS
from ...engine.seats import Status
from ...models.language import tr
from ...models.match_words import drops_text, last_move, total_text, which_deal
from ...models.settings import Settings
from ...models.table import TableModel
from ...models.words import EMBLEMS, format_name, level_name, seat_title
from ..style.art import ASPECT, card_size
from .card import FLIGHT_MS, CardWidget
from .geometry import Geometry
from .seat_plate import Seated, SeatPlate


class SeatsView(QObject):
    def __init__(
        self, table: QWidget, model: TableModel, settings: Settings, places: Geometry
    ) -> None:
        super().__init__(table)
        self._model, self._settings, self.places = model, settings, places
        self.penalty = ""  # for the person's plate, while no panel shows it
        self.plates = [SeatPlate(table, settings.four_colour) for _ in range(MOST_SEATS)]
        self.drawn = CardWidget(table, settings)
        self.drawn.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.drawn.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.drawn.setAccessibleName(tr("One of the computer's cards"))
        model.changed.connect(self.describe)

    def lay_out(self) -> None:
        view = self._model.view
        boxes = self.places.seat_plates(len(view.seats)) if self.places.club else []
        for seat, plate in enumerate(self.plates):
            plate.setVisible(seat < len(boxes))
            if seat < len(boxes):
                plate.setGeometry(boxes[seat])
        self.drawn.hide()
        self.describe()

    def hand_of(self, seat: int) -> QRect:
        """Where that seat's cards come and go."""
        plate = self.plates[seat]
        box = QRect(plate.pos(), card_size(plate.height() / ASPECT))
        box.moveCenter(plate.medallion.center() + plate.pos())
        return box

    def follow(self, event: Event) -> None:
        self.drawn.setVisible(event.is_draw)
        if event.is_draw:
            took = event.kind is Happened.TOOK
            self.drawn.dress(event.card if took else None)
            source = self.places.pile if took else self.places.stock
            self.drawn.glide(self.hand_of(event.seat), FLIGHT_MS, source)
            self.drawn.raise_()

    def describe(self) -> None:
        if standings := self._model.view.standings:
            view = self._model.view
            if standings.format.limit and not view.over:  # a drop counts towards the limit at once
                owed = (
                    total + seat.forfeit
                    for total, seat in zip(standings.totals, view.seats, strict=True)
                )
                standings = replace(standings, totals=tuple(owed))
            for seat in range(len(standings.totals)):
                self.plates[seat].seat(self._seated(seat, standings))

    def _seated(self, seat: int, standings: Standings) -> Seated:
        model, view, limit = self._model, self._model.view, standings.format.limit
        mine, cut = seat == view.seat, model.toss[seat] if model.toss else None
        playing = view.seats[seat].status is Status.PLAYING
        line = last_move(view, seat)
        if mine and playing:
            line = self.penalty or format_name(standings.format.name)
        title = "" if view.over else which_deal(standings)
        return Seated(
            EMBLEMS[seat],
            seat_title(seat, self._settings.name),
            title if mine else level_name(model.levels[seat - 1]),
            total_text(standings, seat),
            drops_text(standings, seat),
            tr("Cut {card}", card=cut) if cut else line,
            seat == view.turn and not view.over,
            playing,
            standings.totals[seat] / limit if limit else None,
            cut,
        )
