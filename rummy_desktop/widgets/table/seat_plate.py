"""One seat of a club table: who sits there, their total and their last move."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ...engine.cards import Card
from ...models.overrides import qt_override
from ..style import art, theme

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TALL, NARROW = 52, 150  # times the scale: room for three lines, and too little for a level
NEARLY_OUT = 0.75  # of a Pool's limit


class Seated(NamedTuple):
    emblem: str | None
    name: str
    level: str
    total: str
    last_move: str
    to_move: bool
    playing: bool
    used: float | None  # the share of a Pool's limit
    cut: Card | None  # at the toss


class SeatPlate(QWidget):
    def __init__(self, table: QWidget, four_colour: bool) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._four_colour = four_colour
        self.seated = Seated(None, "", "", "", "", False, True, None, None)

    def seat(self, seated: Seated) -> None:
        if seated != self.seated:
            self.seated = seated
            self.setAccessibleName(", ".join(filter(None, seated[1:5])))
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
            painter.setPen(QPen(edge, 2 if seated.to_move else 1))
            painter.setBrush(QColor(74, 58, 14, 235) if seated.to_move else QColor(4, 26, 17, 190))
            painter.drawRoundedRect(box, 8 * unit, 8 * unit)
            painter.setOpacity(1 if seated.playing else 0.35)
            self._paint_emblem(painter)
            painter.setOpacity(1 if seated.playing else 0.65)
            start = self.medallion.right() + 4 * unit if seated.emblem or seated.cut else 8 * unit
            words = box.adjusted(start, 2, -6 * unit, -5)
            self._paint_words(painter, words, unit)
            if seated.used is not None:
                bar = QRectF(words.x(), box.bottom() - 5, words.width(), 3)
                painter.fillRect(bar, QColor(255, 255, 255, 45))
                bar.setWidth(bar.width() * min(seated.used, 1))
                painter.fillRect(
                    bar, QColor(theme.CORAL if seated.used > NEARLY_OUT else theme.MINT)
                )

    def _paint_emblem(self, painter: QPainter) -> None:
        place, ratio = self.medallion, self.devicePixelRatioF()
        if self.seated.cut:
            card = QRect(place.topLeft(), art.card_size((self.height() - 6) / art.ASPECT))
            card.moveCenter(place.center())
            art.paint_card(painter, card, self.seated.cut, None, self._four_colour)
        elif self.seated.emblem:
            painter.drawPixmap(place, art.emblem_pixmap(self.seated.emblem, place.size(), ratio))

    def _paint_words(self, painter: QPainter, box: QRectF, unit: float) -> None:
        seated, tall = self.seated, self.height() >= TALL * unit
        name, move = seated.name, seated.last_move
        if not tall and seated.level:
            if self.width() >= NARROW * unit * 1.25:
                name = f"{name} · {seated.level}"
            move = move or (seated.level if name == seated.name else "")
        line = QRectF(box.x(), box.y(), box.width(), box.height() / (3 if tall else 2))

        def write(
            text: str, side: Qt.AlignmentFlag, size: float, colour: str, share: float
        ) -> None:
            font = theme.font(size * unit, bold=size > 12)
            painter.setFont(theme.fitted(text, line.width() * share, font))
            painter.setPen(QColor(colour))
            painter.drawText(line, side, text)

        write(name, _LEFT, 12.5, theme.GOLD, 1 if tall else 0.66 if name != seated.name else 0.55)
        if tall:
            line.translate(0, line.height())
            write(seated.level, _LEFT, 11, theme.MUTED, 0.48)
        write(seated.total, _RIGHT, 12.1, theme.TEXT, 0.5 if tall else 0.42)
        line.translate(0, line.height())
        write(move, _LEFT, 11.5, theme.TEXT if seated.playing else theme.CORAL, 1)
