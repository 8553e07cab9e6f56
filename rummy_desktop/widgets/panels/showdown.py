"""Everyone's cards at the end of a match's deal, in columns that fit one screen."""

from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.cards import Card, Rank
from ...engine.match import Match
from ...engine.melds import MeldKind, meld_kind
from ...engine.rules import HAND_SIZE
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.settings import Settings
from ...models.showdown import Shown, showdown
from ...models.words import EMBLEMS
from ..style import art, theme
from ..style.parts import column
from ..style.writing import CENTRE, LEFT, RIGHT, write

# Times the scale
LOWEST_ROW, TALLEST_ROW, TITLES = 36, 170, 16
PORTRAIT, NAME, POINTS, TOTAL, GAP = 52, 124, 62, 92, 9
MOST_GROUPS = 5  # four melds, and the loose cards
STEP = 0.4  # of a card's width
APART = 0.7  # of a step, between two groups of loose cards
LEAST_SEEN = 0.47  # of a card's height: a low row shows only the tops, with the indices
CUT_BELOW = 0.66  # of the widest card: one that would be smaller if whole is cut instead


class Columns(NamedTuple):
    portrait: QRectF
    name: QRectF
    cards: QRectF
    points: QRectF
    total: QRectF

    @classmethod
    def of(cls, widget: QWidget) -> "Columns":
        unit = theme.scale_of(widget)
        widths = [unit * width for width in (PORTRAIT, NAME, 0, POINTS, TOTAL)]
        widths[2] = widget.width() - sum(widths)
        return cls(
            *(QRectF(sum(widths[:at]), 0, w, widget.height()) for at, w in enumerate(widths))
        )


class Showdown(QWidget):
    def __init__(self, match: Match, settings: Settings, scale: float) -> None:
        super().__init__()
        lines, wild = showdown(match, settings.name), match.deal.wild
        self.rows = [SeatRow(line, wild, settings.four_colour) for line in lines]
        titles = _Titles(wild, any(line.melds or line.loose for line in lines))
        titles.setFixedHeight(round(TITLES * scale))
        layout = column(None, titles)
        for one in self.rows:
            one.setMinimumHeight(round(LOWEST_ROW * scale))
            one.setMaximumHeight(round(TALLEST_ROW * scale))
            layout.addWidget(one, 99)
        layout.addStretch(1)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        self.setLayout(layout)


class _Titles(QWidget):
    def __init__(self, wild: Rank, any_shown: bool) -> None:
        super().__init__()
        self._wild, self._any_shown = wild, any_shown

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        columns, size = Columns.of(self), 11.5 * theme.scale_of(self)
        with QPainter(self) as painter:
            write(painter, columns.points, tr("Points"), CENTRE, size, theme.MUTED)
            write(painter, columns.total, tr("Total"), CENTRE, size, theme.MUTED)
            if self._any_shown:
                wild = tr("Wild: {rank}", rank=self._wild)
                write(painter, columns.name, wild, LEFT, size, theme.MUTED)
                write(painter, columns.cards, tr("Melds"), LEFT, size, theme.MINT)
                clear = columns.cards.adjusted(0, 0, -size, 0)
                write(painter, clear, tr("Loose cards"), RIGHT, size, theme.CORAL)


class SeatRow(QWidget):
    """Melds run from the left, and loose cards end at the right, beside what they cost."""

    def __init__(self, shown: Shown, wild: Rank, four_colour: bool) -> None:
        super().__init__()
        self._wild, self._four_colour = wild, four_colour
        self.present(shown)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def present(self, shown: Shown) -> None:
        self.shown = shown
        self.setAccessibleName(shown.aloud)
        self.update()

    @property
    def _margin(self) -> float:
        return self.height() / 16

    def groups(self) -> list[list[QRect]]:
        """Where the cards lie: the melds, and then any loose cards or a hand that is face down."""
        unit, room = theme.scale_of(self), Columns.of(self).cards
        widths = MOST_GROUPS + STEP * (HAND_SIZE + 1 - MOST_GROUPS)
        widest = (room.width() - GAP * unit * MOST_GROUPS) / widths
        seen = self.height() - 2 * self._margin - 4 * unit
        whole = seen / art.ASPECT
        size = art.card_size(
            min(widest, whole if whole >= CUT_BELOW * widest else whole / LEAST_SEEN)
        )
        top = round(self._margin + max(0, seen - size.height()) / 2)

        def fan(count: int, left: float, step: float = STEP) -> list[QRect]:
            lefts = (round(left + at * step * size.width()) for at in range(count))
            return [QRect(QPoint(x, top), size) for x in lefts]

        groups, left = [], room.left()
        for meld in self.shown.melds:
            groups.append(fan(len(meld), left))
            left = groups[-1][-1].right() + GAP * unit
        if loose := self.shown.loose:
            steps = [STEP * (1 + APART * (at == 0)) for group in loose for at in range(len(group))]
            offsets = [0, *accumulate(size.width() * step for step in steps[1:])]
            start = room.right() - size.width() - offsets[-1]
            groups.append([QRect(QPoint(round(start + offset), top), size) for offset in offsets])
        return groups or [fan(HAND_SIZE, left, STEP / 3)]

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        shown, unit, columns = self.shown, theme.scale_of(self), Columns.of(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            mark = theme.GOLD if shown.lit else theme.CORAL if shown.went_out else None
            painter.setPen(QPen(QColor(mark), 1.5) if mark else Qt.PenStyle.NoPen)
            painter.setBrush(theme.faded(mark, 36) if mark else QColor(theme.PANEL))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7 * unit, 7 * unit)
            side = round(min(columns.portrait.width() - 10 * unit, self.height() - 6))
            portrait = QRect(0, 0, side, side)
            portrait.moveCenter(columns.portrait.center().toPoint())
            art.paint_emblem(painter, portrait, EMBLEMS[shown.seat])
            self._paint_cards(painter, unit)
            self._paint_words(painter, columns, unit)

    def _paint_words(self, painter: QPainter, columns: Columns, unit: float) -> None:
        shown = self.shown

        def two_lines(
            box: QRectF, side: Qt.AlignmentFlag, first: str, second: str, *inks: str
        ) -> None:
            middle = box.center().y() + (2 if second else 10) * unit
            upper = QRectF(box.x(), middle - 20 * unit, box.width() - 4, 20 * unit)
            write(painter, upper, first, side, 15 * unit, inks[0], bold=True)
            write(painter, upper.translated(0, 17 * unit), second, side, 11.5 * unit, inks[1])

        ink = theme.GOLD if shown.seat == 0 else theme.TEXT
        two_lines(columns.name, LEFT, shown.name, shown.how, ink, theme.MUTED)
        points_ink = theme.GOLD if shown.lit else theme.TEXT
        write(painter, columns.points, shown.points, CENTRE, 18 * unit, points_ink, bold=True)
        if shown.went_out:
            two_lines(columns.total, CENTRE, tr("Out"), shown.total, theme.CORAL, theme.CORAL)
        else:
            two_lines(columns.total, CENTRE, shown.total, shown.drops, ink, theme.MUTED)

    def _paint_cards(self, painter: QPainter, unit: float) -> None:
        shown, groups = self.shown, self.groups()
        loose = sum(shown.loose, ())
        hands: list[tuple[Card | None, ...]] = [*shown.melds, *filter(None, [loose])]
        foot = min(groups[0][0].bottom() + 1, round(self.height() - self._margin - 4 * unit))
        for cards, boxes in zip(hands or [(None,) * HAND_SIZE], groups, strict=True):
            kind = (
                None
                if not hands or cards is loose
                else meld_kind(tuple(filter(None, cards)), self._wild)
            )
            painter.save()
            painter.setClipRect(0, 0, self.width(), foot)
            for card, box in zip(cards, boxes, strict=True):
                art.paint_card(painter, box, card, None, self._four_colour)
                if card and card.is_wild(self._wild) and kind is not MeldKind.PURE_SEQUENCE:
                    self._mark_wild(painter, box, foot)
            painter.restore()
            span = boxes[0].united(boxes[-1])
            if kind:
                self._name_meld(painter, boxes[-1], foot, kind)
            if hands:
                ink = theme.CORAL if cards is loose else theme.MINT
                painter.fillRect(QRectF(span.x(), foot, span.width(), 3 * unit), QColor(ink))
            elif not shown.lit:
                span.setBottom(foot)
                painter.fillRect(span, theme.faded(theme.PANEL, 150))

    def _name_meld(self, painter: QPainter, last: QRect, foot: int, kind: MeldKind) -> None:
        """The name lies on the last card, clear of its index."""
        names = {
            MeldKind.PURE_SEQUENCE: tr("Pure"),
            MeldKind.IMPURE_SEQUENCE: tr("Impure"),
            MeldKind.SET: tr("Set"),
        }
        unit, pure = theme.scale_of(self), kind is MeldKind.PURE_SEQUENCE
        tag = QRectF(0, 0, (1 - art.INDEX_STRIP) * last.width(), max(13 * unit, last.width() / 5))
        tag.moveBottomRight(QPointF(last.right() + 1, foot + 1))
        painter.fillRect(tag, QColor(theme.MINT if pure else theme.NIGHT))
        write(
            painter,
            tag,
            names[kind],
            CENTRE,
            0.72 * tag.height(),
            theme.INK if pure else theme.MINT,
            bold=pure,
        )

    def _mark_wild(self, painter: QPainter, box: QRect, foot: int) -> None:
        """The usual tag may be cut off, so the whole card is tinted too."""
        painter.setPen(QPen(QColor(theme.PLUM), box.width() / 28))
        painter.setBrush(theme.faded("#a64cb8", 60))
        corner = art.CORNER * box.width()
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), corner, corner)
        top = (foot - box.top()) / box.height() - art.TAG_HEIGHT
        if top >= LEAST_SEEN:
            art.paint_wild_tag(painter, box, min(top, art.WILD_TAG_TOP))
