"""A line chart, painted by hand since PySide6-Essentials has none."""

import math
from collections.abc import Mapping, Sequence
from itertools import chain, starmap

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...models.overrides import qt_override
from ...models.words import signed
from ..style import theme
from ..style.writing import LEFT, RIGHT

_MOST_POINTS = 500  # more than a chart's width can show
_MOST_DOTS = 40


class Chart(QWidget):
    """Give `flags` to make its points clickable; a flagged point is a triangle, not a dot."""

    picked = Signal(int)

    def __init__(self, name: str, empty: str = "") -> None:
        super().__init__(accessibleName=name)
        self._empty, self._ends = empty, ("", "")
        self.values: Sequence[float] = ()
        self._flags: Sequence[bool] = ()
        self.limit: float | None = None  # a line across, which is bad to reach
        self.current: int | None = None
        self.setMinimumHeight(110)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def plot(
        self,
        values: Sequence[float],
        ends: tuple[str, str],
        flags: Sequence[bool] = (),
        others: Mapping[str, Sequence[float]] | None = None,
    ) -> None:
        """`others` are more lines, by colour. Lines may end at different places."""
        self._others = others or {}
        self.values, self._ends, self._flags = values, ends, flags
        self._length = max(map(len, [values, *self._others.values()]))
        self._low, self._high, self._step = _axis([*values, *chain(*self._others.values())])
        if flags:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.update()

    def pick(self, index: int) -> None:
        if self._flags:
            self.picked.emit(max(0, min(index, len(self._flags) - 1)))

    def mark(self, index: int) -> None:
        self.current = index
        self.update()

    def point(self, index: int, value: float | None = None) -> QPointF:
        area, value = self._area(), self.values[index] if value is None else value
        across = index / (self._length - 1) if self._length > 1 else 0.5
        up = (value - self._low) / (self._high - self._low)
        return QPointF(area.x() + across * area.width(), area.bottom() - up * area.height())

    def _area(self) -> QRectF:
        em = self.font().pixelSize()
        return QRectF(self.rect()).adjusted(3.6 * em, em, -em, -2 * em)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        self.pick(round((event.position().x() - area.x()) / area.width() * (len(self.values) - 1)))

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.pick((self.current or 0) + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        em, area = self.font().pixelSize(), self._area()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.MUTED if self.hasFocus() else theme.PANEL))
            painter.setBrush(QColor(theme.PANEL))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), em / 2, em / 2)
            painter.setFont(theme.font(0.85 * em))
            painter.setPen(QColor(theme.MUTED))
            if not self.values:
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self._empty)
                return
            foot = QRectF(area.x(), area.bottom() + 0.6 * em, area.width(), 1.2 * em)
            painter.drawText(foot, LEFT | Qt.TextFlag.TextDontClip, self._ends[0])
            painter.drawText(foot, RIGHT | Qt.TextFlag.TextDontClip, self._ends[1])
            self._paint_grid(painter, area, em)
            if self.limit is not None:
                painter.setPen(QPen(QColor(theme.CORAL), 1, Qt.PenStyle.DashLine))
                painter.drawLine(
                    self.point(0, self.limit), self.point(self._length - 1, self.limit)
                )
            count = len(self.values)
            shown = [*range(0, count, math.ceil(count / _MOST_POINTS)), count - 1]
            for colour, values in self._others.items():
                painter.setPen(QPen(QColor(colour), em / 10))
                painter.drawPolyline(QPolygonF(list(starmap(self.point, enumerate(values)))))
            painter.setPen(QPen(QColor(theme.GOLD), em / (5 if self._others else 7)))
            painter.drawPolyline(QPolygonF([self.point(index) for index in shown]))
            self._paint_points(painter, em)

    def _paint_grid(self, painter: QPainter, area: QRectF, em: int) -> None:
        for tick in range(round(self._low / self._step), round(self._high / self._step) + 1):
            value = tick * self._step
            y = self.point(0, value).y()
            painter.setPen(QPen(theme.faded(theme.MUTED, 40 if tick else 150), 1))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(theme.MUTED))
            text = (
                f"{value / 1000:g}k" if abs(value) >= 10000 else signed(value, int(self._step < 1))
            )
            flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            box = QRectF(0, y - em, area.x() - 0.8 * em, 2 * em)
            painter.drawText(box, flags, text if self._low else text.lstrip("+"))

    def _paint_points(self, painter: QPainter, em: int) -> None:
        dots = [False] * len(self.values) if len(self.values) <= _MOST_DOTS else []
        for index, flagged in enumerate(self._flags or dots):
            at, size = self.point(index), em / 2.6
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.CORAL if flagged else theme.GOLD))
            if flagged:
                corners = QPointF(-size, -size), QPointF(size, -size), QPointF(0, size)
                painter.drawPolygon([at + corner for corner in corners])
            else:
                painter.drawEllipse(at, size / 2, size / 2)
            if index == self.current:
                painter.setPen(QPen(QColor("white"), em / 8))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(at, 1.5 * size, 1.5 * size)


def _axis(values: Sequence[float]) -> tuple[float, float, float]:
    """A range that holds zero and every value, and a round step that splits it in a few."""
    low, high = min([0, *values]), max([0, *values])
    rough = max(high - low, 1) / 4
    power = 10 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    bottom = step * math.floor(low / step)
    return bottom, max(step * math.ceil(high / step), bottom + step), step
