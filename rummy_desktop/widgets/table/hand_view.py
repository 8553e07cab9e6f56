"""The player's cards on the table, following the hand model."""

from itertools import groupby, pairwise

from PySide6.QtCore import QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ...engine.grouping import Verdict
from ...models.hand import HandRole
from ...models.language import tr
from ...models.lists import ROOT, Index
from ...models.settings import Settings
from ...models.table import TableModel
from ...models.words import spoken, verdict_lack, verdict_name
from ...play.layout import Held, Layout, Place
from ..style import theme
from .card import DEAL_STAGGER_MS, FLIGHT_MS, GLIDE_MS, CardWidget, Mark
from .geometry import Geometry


class HandView(QObject):
    added = Signal(CardWidget)

    def __init__(
        self, table: QWidget, model: TableModel, settings: Settings, places: Geometry
    ) -> None:
        super().__init__(table)
        self._table, self._model, self._settings = table, model, settings
        self.places = places
        self.widgets: dict[Held, CardWidget] = {}
        self.source: QRect | None = None  # where new cards fly in from
        self.tab_from: QWidget = table  # what comes before the cards for the Tab key
        self._carried: tuple[Held, Place | None] | None = None
        self._gap = QRect()
        self._labels: list[tuple[QRect, Verdict]] = []
        self._verdicts: list[Verdict] = []
        self.rows: list[Held] = []  # as in the model
        self.shown = Layout()
        self._fresh: list[Held] = []  # not yet laid out
        model.hand.rowsInserted.connect(self._insert)
        model.hand.rowsMoved.connect(self._move)
        model.hand.rowsRemoved.connect(self._remove)
        model.hand.dataChanged.connect(self._follow)
        model.selection.selectionChanged.connect(self._glide)
        model.changed.connect(self._mark)

    def held_by(self, widget: object) -> Held | None:
        return next((held for held, one in self.widgets.items() if one is widget), None)

    def in_order(self) -> list[CardWidget]:
        return [self.widgets[held] for held in self.rows]

    def fill(self) -> None:
        """Show the rows that the model had before this view."""
        self._insert(ROOT, 0, self._model.hand.rowCount() - 1)
        self._follow()

    def _insert(self, parent: Index, first: int, last: int) -> None:
        for row in range(first, last + 1):
            held = self._model.hand.index(row).data(HandRole.HELD)
            self.rows.insert(row, held)
            self._fresh.append(held)
            self.widgets[held] = widget = CardWidget(self._table, self._settings, held.card)
            widget.setCheckable(True)
            self.added.emit(widget)

    def _move(self, parent: Index, first: int, last: int, to: Index, row: int) -> None:
        moved = self.rows[first : last + 1]
        del self.rows[first : last + 1]
        at = row if row < first else row - len(moved)
        self.rows[at:at] = moved

    def _remove(self, parent: Index, first: int, last: int) -> None:
        leaving = [self.widgets.pop(held) for held in self.rows[first : last + 1]]
        del self.rows[first : last + 1]
        for gone in leaving:
            if gone.hasFocus() and self.rows:
                self.in_order()[min(first, len(self.rows) - 1)].setFocus(gone.focus_reason)
            gone.hide()
            gone.deleteLater()

    def _follow(self) -> None:
        indexes = [self._model.hand.index(row) for row in range(len(self.rows))]
        groups = [list(group) for _, group in groupby(indexes, lambda i: i.data(HandRole.GROUP))]
        self.shown = Layout.of([self.rows[index.row()] for index in group] for group in groups)
        self._verdicts = [group[0].data(HandRole.VERDICT) for group in groups]
        if self._carried:
            self._carried = (self._carried[0], None) if self._carried[0] in self.rows else None
        fresh, self._fresh = self._fresh, []
        self.lay_out(fresh=fresh)
        for before, after in pairwise([self.tab_from, *self.in_order()]):
            QWidget.setTabOrder(before, after)
        self._mark()

    def place_near(self, held: Held, face: QRect) -> Place:
        """The spot at which the card would land nearest to where it is being held."""

        def miss(place: Place) -> int:
            home = self._homes(self.shown.placed(held, place))[held]
            return abs(home.center().x() - face.center().x())

        return min(self.shown.without([held]).places(), key=miss)

    def carry(self, held: Held, place: Place | None) -> None:
        """Leave a card in the player's grip, and open a gap at `place`."""
        if self._carried != (held, place):
            self._carried = held, place
            self.lay_out()

    def let_go(self) -> None:
        self._carried = None
        self.lay_out()

    def lay_out(self, ms: int = GLIDE_MS, fresh: list[Held] | None = None) -> None:
        layout, selected = self.shown, self._model.selected()
        carried, place = self._carried or (None, None)
        if carried and place:
            layout = layout.placed(carried, place)
        homes = self._homes(layout)
        self._gap = homes[carried] if carried and place else QRect()
        for held, home in homes.items():
            if held is carried:
                continue
            widget = self.widgets[held]
            widget.setChecked(held in selected)
            home = home.translated(0, -self.places.lift * (held in selected))
            if fresh and held in fresh:
                wait = DEAL_STAGGER_MS * fresh.index(held)
                widget.glide(home, FLIGHT_MS if self.source else 0, self.source, wait)
                widget.show()
            else:
                widget.glide(home, ms)
            widget.raise_()
        if carried in self.widgets:
            self.widgets[carried].raise_()
        verdicts = layout.verdicts(self._model.view.wild) if place else self._verdicts
        spans = [homes[group[0]].united(homes[group[-1]]) for group in layout.groups]
        self._labels = list(zip(spans, verdicts, strict=True))
        self._table.update(self.places.hand.united(self.places.labels).adjusted(-9, -9, 9, 9))

    def paint(self, painter: QPainter) -> None:
        unit = self.places.scale
        if not self._gap.isEmpty():
            painter.setPen(QPen(QColor(theme.GOLD), 1.5 * unit, Qt.PenStyle.DashLine))
            painter.setBrush(theme.faded(theme.GOLD, 50))
            painter.drawRoundedRect(self._gap, 5 * unit, 5 * unit)
        for span, verdict in self._labels:
            strip = QRectF(span.x(), self.places.labels.y(), span.width(), 19 * unit)
            paint_verdict(painter, strip, verdict, unit)

    def _homes(self, layout: Layout) -> dict[Held, QRect]:
        boxes = self.places.hand_cards([len(group) for group in layout.groups])
        pairs = zip(layout.groups, boxes, strict=True)
        return {held: box for group, row in pairs for held, box in zip(group, row, strict=True)}

    def _glide(self) -> None:
        if self.shown.held == self.rows:  # or else the model is in mid-change
            self.lay_out(GLIDE_MS // 2)

    def _mark(self) -> None:
        model, view = self._model, self._model.view
        winning = view.winning_cards()
        advised, played = (
            self.shown.find(m.card) if m else None for m in (model.advised, model.played)
        )
        for group, verdict in zip(self.shown.groups, self._verdicts, strict=True):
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
