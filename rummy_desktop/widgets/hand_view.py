"""The player's cards on the table, following the hand model."""

from itertools import pairwise

from PySide6.QtCore import QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ..engine.grouping import Verdict
from ..models.hand import Held, Layout, Place, lifted, placed, places
from ..models.language import tr
from ..models.table import TableModel
from ..models.words import spoken, verdict_lack, verdict_name
from ..storage.settings import Settings
from . import theme
from .card import DEAL_STAGGER_MS, FLIGHT_MS, GLIDE_MS, CardWidget, Mark
from .spots import Spots


class HandView(QObject):
    added = Signal(CardWidget)

    def __init__(self, table: QWidget, model: TableModel, settings: Settings, spots: Spots) -> None:
        super().__init__(table)
        self._table, self._model, self._settings = table, model, settings
        self.spots = spots
        self.widgets: dict[Held, CardWidget] = {}
        self.source: QRect | None = None  # where new cards fly in from
        self.tab_from: QWidget = table  # what comes before the cards for the Tab key
        self._carried: tuple[Held, Place | None] | None = None
        self._gap = QRect()
        self._labels: list[tuple[QRect, Verdict]] = []
        self._verdicts: list[Verdict] = []
        model.hand.modelReset.connect(self.follow)
        model.selection.selectionChanged.connect(self._glide)
        model.changed.connect(self._mark)

    def held_by(self, widget: object) -> Held | None:
        return next((held for held, one in self.widgets.items() if one is widget), None)

    def in_order(self) -> list[CardWidget]:
        return [self.widgets[held] for held in self._model.hand.held]

    def follow(self) -> None:
        hand = self._model.hand.held
        self._verdicts = self._model.hand.verdicts()
        fresh = [held for held in hand if held not in self.widgets]
        for held in fresh:
            self.widgets[held] = widget = CardWidget(self._table, self._settings, held.card)
            widget.setCheckable(True)
            self.added.emit(widget)
        for at, held in enumerate(list(self.widgets)):
            if held not in hand:
                gone = self.widgets.pop(held)
                if gone.hasFocus():
                    self.widgets[hand[min(at, len(hand) - 1)]].setFocus(gone.focus_reason)
                gone.hide()
                gone.deleteLater()
        if self._carried:
            self._carried = (self._carried[0], None) if self._carried[0] in hand else None
        self.lay_out(fresh=fresh)
        for before, after in pairwise([self.tab_from, *self.in_order()]):
            QWidget.setTabOrder(before, after)
        self._mark()

    def place_near(self, held: Held, face: QRect) -> Place:
        """The spot at which the card would land nearest to where it is being held."""
        layout = self._model.hand.layout

        def miss(place: Place) -> int:
            return abs(
                self._homes(placed(layout, held, place))[held].center().x() - face.center().x()
            )

        return min(places(lifted(layout, [held])), key=miss)

    def carry(self, held: Held, place: Place | None) -> None:
        """Leave a card in the player's grip, and open a gap at `place`."""
        if self._carried != (held, place):
            self._carried = held, place
            self.lay_out()

    def let_go(self) -> None:
        self._carried = None
        self.lay_out()

    def lay_out(self, ms: int = GLIDE_MS, fresh: list[Held] | None = None) -> None:
        layout, selected = self._model.hand.layout, self._model.selected()
        carried, place = self._carried or (None, None)
        if carried and place:
            layout = placed(layout, carried, place)
        homes = self._homes(layout)
        self._gap = homes[carried] if carried and place else QRect()
        for held, home in homes.items():
            if held is carried:
                continue
            widget = self.widgets[held]
            widget.setChecked(held in selected)
            home = home.translated(0, -self.spots.lift * (held in selected))
            if fresh and held in fresh:
                wait = DEAL_STAGGER_MS * fresh.index(held)
                widget.glide(home, FLIGHT_MS if self.source else 0, self.source, wait)
                widget.show()
            else:
                widget.glide(home, ms)
            widget.raise_()
        if carried in self.widgets:
            self.widgets[carried].raise_()
        verdicts = self._model.hand.verdicts(layout) if place else self._verdicts
        spans = [homes[group[0]].united(homes[group[-1]]) for group in layout]
        self._labels = list(zip(spans, verdicts, strict=True))
        self._table.update(self.spots.hand.united(self.spots.labels).adjusted(-9, -9, 9, 9))

    def paint(self, painter: QPainter) -> None:
        unit = self.spots.scale
        if not self._gap.isEmpty():
            painter.setPen(QPen(QColor(theme.GOLD), 1.5 * unit, Qt.PenStyle.DashLine))
            painter.setBrush(theme.faded(theme.GOLD, 50))
            painter.drawRoundedRect(self._gap, 5 * unit, 5 * unit)
        for span, verdict in self._labels:
            strip = QRectF(span.x(), self.spots.labels.y(), span.width(), 19 * unit)
            paint_verdict(painter, strip, verdict, unit)

    def _homes(self, layout: Layout) -> dict[Held, QRect]:
        boxes = self.spots.hand_cards([len(group) for group in layout])
        pairs = zip(layout, boxes, strict=True)
        return {held: box for group, row in pairs for held, box in zip(group, row, strict=True)}

    def _glide(self) -> None:
        self.lay_out(GLIDE_MS // 2)

    def _mark(self) -> None:
        model, view = self._model, self._model.view
        winning = view.winning_cards()
        advised, played = (model.find(m.card) if m else None for m in (model.advised, model.played))
        for group, verdict in zip(model.hand.layout, self._verdicts, strict=True):
            for held in group:
                marks = (
                    (Mark(tr("Best"), theme.SKY), held is advised),
                    (Mark(tr("You"), theme.CORAL), held is played and played is not advised),
                    (Mark(tr("Win"), theme.GOLD), held.card in winning),
                    (Mark(tr("New"), theme.MINT), held is model.drawn),
                )
                widget, wild = self.widgets[held], held.card.is_wild(view.wild)
                widget.dress(held.card, wild, tuple(mark for mark, shown in marks if shown))
                words = [spoken(held.card), *[tr("Wild")] * wild, *(m.text for m in widget.marks)]
                widget.setAccessibleName(", ".join(words))
                widget.setAccessibleDescription(f"{verdict_name(verdict)} {verdict_lack(verdict)}")


def paint_verdict(painter: QPainter, strip: QRectF, verdict: Verdict, unit: float) -> None:
    """A group's label, with what it lacks on up to two lines beneath."""
    counts = verdict.kind and not verdict.short_of
    text = "✓ " * bool(counts) + verdict_name(verdict)
    font = theme.font(11.5 * unit, bold=bool(verdict.kind))
    while font.pixelSize() > 6 and QFontMetricsF(font).horizontalAdvance(text) > strip.width() - 4:
        font.setPixelSize(font.pixelSize() - 1)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.MINT) if counts else QColor(0, 0, 0, 95))
    painter.drawRoundedRect(strip, strip.height() / 2, strip.height() / 2)
    painter.setFont(font)
    painter.setPen(QColor(theme.INK if counts else theme.GOLD if verdict.kind else theme.TEXT))
    painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, text)
    painter.setFont(theme.font(10.5 * unit))
    below = strip.adjusted(5 * unit, strip.height() + unit, -5 * unit, 30 * unit)
    flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
    painter.drawText(below, flags, verdict_lack(verdict))
