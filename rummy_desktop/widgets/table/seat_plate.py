"""One seat of a club table: who sits there, their total and their last move."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from ...engine.cards import Card
from ...models.overrides import qt_override
from ..style import art, theme
from ..style.input import keys_in_use
from ..style.writing import LEFT, RIGHT, write

NEARLY_OUT = 0.75  # of a Pool's limit
TALL = 52  # times the scale: room for the bar of a Pool


class Seated(NamedTuple):
    emblem: str
    name: str
    level: str
    total: str
    drops: str
    last_move: str
    to_move: bool
    playing: bool
    used: float | None  # the share of a Pool's limit
    cut: Card | None  # at the toss


class SeatPlate(QAbstractButton):
    """It takes no input until something has a use for that."""

    def __init__(self, table: QWidget, four_colour: bool) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._four_colour = four_colour
        self.seated = Seated("", "", "", "", "", "", False, True, None, None)

    def seat(self, seated: Seated) -> None:
        if seated != self.seated:
            self.seated = seated
            self.setAccessibleName(", ".join(filter(None, seated[1:6])))
            self.update()

    def take_input(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def follow_input(self) -> None:
        self.update()

    @property
    def medallion(self) -> QRect:
        side = min(self.height() - 8, self.width() // 4)
        return QRect(4, (self.height() - side) // 2 - 1, side, side)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        seated, unit = self.seated, theme.scale_of(self)
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = QColor(theme.GOLD) if seated.to_move else theme.faded(theme.EDGE, 200)
            ringed = self.hasFocus() and keys_in_use(self)
            painter.setPen(
                QPen(QColor("white") if ringed else edge, 2 if seated.to_move or ringed else 1)
            )
            painter.setBrush(QColor(74, 58, 14, 235) if seated.to_move else QColor(4, 26, 17, 190))
            painter.drawRoundedRect(box, 8 * unit, 8 * unit)
            painter.setOpacity(1 if seated.playing else 0.35)
            self._paint_emblem(painter)
            painter.setOpacity(1 if seated.playing else 0.75)
            tall = self.height() >= TALL * unit
            words = box.adjusted(
                self.medallion.right() + 4 * unit, 1, -6 * unit, -5 if tall else -1
            )
            self._paint_words(painter, words, unit)
            if seated.used is not None and tall:
                bar = QRectF(words.x(), box.bottom() - 5, words.width(), 3)
                painter.fillRect(bar, QColor(255, 255, 255, 45))
                bar.setWidth(bar.width() * min(seated.used, 1))
                painter.fillRect(bar, QColor(theme.CORAL if self._nearly_out else theme.MINT))

    @property
    def _nearly_out(self) -> bool:
        return (self.seated.used or 0) > NEARLY_OUT

    def _paint_emblem(self, painter: QPainter) -> None:
        place = self.medallion
        if self.seated.cut:
            card = QRect(
                place.topLeft(), art.card_size(min(place.width(), (self.height() - 6) / art.ASPECT))
            )
            card.moveCenter(place.center())
            art.paint_card(painter, card, self.seated.cut, None, self._four_colour)
        elif self.seated.emblem:
            art.paint_emblem(painter, place, self.seated.emblem)

    def _paint_words(self, painter: QPainter, box: QRectF, unit: float) -> None:
        """Each line has a figure at its right, and gives the rest of its width to the left."""
        seated, small = self.seated, 11 * unit
        line = QRectF(box.x(), box.y(), box.width(), box.height() / 3)

        def before(taken: float) -> QRectF:
            return line.adjusted(0, 0, -taken - 4 * unit, 0)

        total = seated.total
        if theme.text_width(seated.name + total, 12.5 * unit) > line.width():
            total = total.partition("/")[0]  # a Pool's limit gives way to the name
        taken = write(painter, line, total, RIGHT, 12.5 * unit, theme.TEXT, bold=True)
        write(painter, before(taken), seated.name, LEFT, 12.5 * unit, theme.GOLD, bold=True)
        line.translate(0, line.height())
        taken = write(
            painter,
            line,
            seated.drops,
            RIGHT,
            small,
            theme.CORAL if self._nearly_out else theme.MUTED,
        )
        if theme.text_width(seated.level, small - 1) <= before(taken).width() or not seated.drops:
            write(painter, before(taken), seated.level, LEFT, small, theme.MUTED)
        line.translate(0, line.height())
        write(
            painter,
            line,
            seated.last_move,
            LEFT,
            11.5 * unit,
            theme.TEXT if seated.playing else theme.CORAL,
        )
