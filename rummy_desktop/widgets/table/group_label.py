"""The label under a group. It says what the group is, moves it, and takes selected cards."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from ...engine.grouping import Verdict
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.words import verdict_lack, verdict_name
from ...play.layout import Held
from ..style import theme
from ..style.input import keys_in_use

PILL_HEIGHT = 19  # times the scale


class GroupLabel(QAbstractButton):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.cards: tuple[Held, ...] = ()
        self.verdict: Verdict | None = None
        self.offering = False  # to add the selected cards
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def describe(self, group: tuple[Held, ...], verdict: Verdict | None, offering: bool) -> None:
        if (group, verdict, offering) == (self.cards, self.verdict, self.offering):
            return
        self.cards, self.verdict, self.offering = group, verdict, offering
        name = verdict_name(verdict)
        self.setText(tr("Add here: {group}", group=name) if offering else name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if offering else Qt.FocusPolicy.NoFocus)
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if offering else shapes.OpenHandCursor)
        self.update()

    def follow_input(self) -> None:
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        unit = theme.scale_of(self)
        strip = QRectF(0, 0, self.width(), PILL_HEIGHT * unit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_verdict(painter, strip, self.verdict, unit, with_lack=not self.offering)
            if self.offering:
                self._paint_offer(painter, strip, unit)

    def _paint_offer(self, painter: QPainter, strip: QRectF, unit: float) -> None:
        text, ringed = tr("Add here"), self.hasFocus() and keys_in_use(self)
        text, font = theme.legible(text, "+", strip.width() - 8 * unit, theme.font(11 * unit))
        spare = (strip.width() - QFontMetricsF(font).horizontalAdvance(text)) / 2 - 9 * unit
        box = QRectF(0, strip.bottom() + 2 * unit, strip.width(), 16 * unit)
        box.adjust(max(1, spare), 0, -max(1, spare), 0)
        painter.setPen(QPen(QColor("white" if ringed else theme.GOLD), (1 + ringed) * unit))
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setFont(font)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def paint_verdict(
    painter: QPainter, strip: QRectF, verdict: Verdict | None, unit: float, with_lack: bool = True
) -> None:
    """A group's label, with what it lacks beneath."""
    if verdict is None:  # only a grip to move it by
        painter.setPen(QPen(theme.faded(theme.TEXT, 90), 4 * unit, c=Qt.PenCapStyle.RoundCap))
        reach = QPointF(min(strip.width() / 3, 18 * unit), 0)
        painter.drawLine(strip.center() - reach, strip.center() + reach)
        return
    counts = verdict.is_free
    text = f"✓ {verdict_name(verdict)}" if counts else verdict_name(verdict)
    painter.setPen(QColor(theme.EDGE) if theme.high_contrast else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.MINT) if counts else QColor(0, 0, 0, 95))
    painter.drawRoundedRect(strip, strip.height() / 2, strip.height() / 2)
    brief = verdict_name(verdict) if verdict.kind else str(verdict.points or "★")
    font = theme.font(11.5 * unit, bool(verdict.kind))
    text, font = theme.legible(text, brief, strip.width() - 4, font)
    painter.setFont(font)
    painter.setPen(QColor(theme.INK if counts else theme.GOLD if verdict.kind else theme.TEXT))
    painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, text)
    if with_lack and (lack := verdict_lack(verdict)):
        painter.setFont(theme.fitted(lack, strip.width(), theme.font(10.5 * unit)))
        below = strip.translated(0, strip.height() + unit)
        painter.drawText(below, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextDontClip, lack)
