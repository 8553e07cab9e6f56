"""A hand laid face up in its best melds, with what each loose card costs."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.cards import Card, Rank
from ...engine.grouping import Groups, Verdict, by_melds, judge
from ...engine.hand import arrange
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.words import spoken, verdict_name
from ..style import art, theme
from .geometry import fan_out
from .group_label import paint_verdict


class LaidHand(QWidget):
    def __init__(self, four_colour: bool) -> None:
        super().__init__()
        self._four_colour, self._wild, self._priced = four_colour, Rank.ACE, False
        self.groups: Groups = ()
        self._verdicts: list[Verdict] = []
        self._marked: Card | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(84)

    def lay(
        self, hand: Sequence[Card], wild: Rank, priced: bool = False, marked: Card | None = None
    ) -> None:
        """With `priced`, only melds that are free of penalty stand apart."""
        self._wild, self._priced, self._marked = wild, priced, marked
        if priced:
            best = arrange(hand, wild)
            self.groups = tuple(meld.cards for meld in best.melds)
            self._verdicts = [Verdict(meld.kind, 0) for meld in best.melds]
            if best.loose:
                self.groups += (tuple(sorted(best.loose, key=lambda c: (c.points(wild), c & 15))),)
                self._verdicts.append(Verdict(None, best.points))
        else:
            self.groups = by_melds(hand, wild)
            self._verdicts = [judge(group, hand, wild) for group in self.groups]
        pairs = zip(self.groups, self._verdicts, strict=True)
        self.setAccessibleName(
            "; ".join(f"{verdict_name(v)}: {', '.join(map(spoken, group))}" for group, v in pairs)
        )
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        unit = theme.scale_of(self)
        prices = round(17 * unit) * self._priced
        room = QRect(0, prices, self.width(), self.height() - prices - round(26 * unit))
        if any(verdict.short_of for verdict in self._verdicts):
            room.adjust(0, 0, 0, -round(14 * unit))
        boxes = fan_out([len(g) for g in self.groups], room, room.height() / art.ASPECT, 9 * unit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            marked = self._marked
            for group, row, verdict in zip(self.groups, boxes, self._verdicts, strict=True):
                for card, box in zip(group, row, strict=True):
                    art.paint_card(painter, box, card, self._wild, self._four_colour)
                    if card == marked:
                        art.paint_tag(painter, box, 0.44, art.Mark(tr("New"), theme.MINT, "+"))
                        marked = None
                    if self._priced and not verdict.kind:
                        self._price(painter, box, card, unit)
                span = row[0].united(row[-1])
                strip = QRectF(span.x(), span.bottom() + 6 * unit, span.width(), 19 * unit)
                paint_verdict(painter, strip, verdict, unit)

    def _price(self, painter: QPainter, box: QRect, card: Card, unit: float) -> None:
        above = QRectF(box.x(), box.y() - 17 * unit, box.width() * art.INDEX_STRIP, 16 * unit)
        painter.setFont(theme.font(12 * unit, bold=True))
        painter.setPen(QColor(theme.CORAL))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(above, flags, str(card.points(self._wild)))
