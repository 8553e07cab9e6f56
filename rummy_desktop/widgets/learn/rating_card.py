"""The player's rating, on a scale with the four levels, and what costs them most."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...coach.rating import FEWEST_DEALS, LEVEL_LOSSES, PERFECT, Rating, on_scale
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.words import level_name
from ...play.learn.study import Study
from ..style import theme
from ..style.parts import button, column, label, row


class Scale(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rating: Rating | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        levels = (f"{level_name(name)} {on_scale(loss)}" for name, loss in LEVEL_LOSSES.items())
        self.setAccessibleName(", ".join(levels))

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(100, round(52 * theme.scale_of(self)))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        unit, middle = theme.scale_of(self), self.height() / 2

        def x(value: float) -> float:
            return 8 * unit + (self.width() - 16 * unit) * value / PERFECT

        def line(low: float, high: float, colour: QColor, width: float) -> None:
            painter.setPen(QPen(colour, width * unit, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(x(low), middle), QPointF(x(high) + 0.01, middle))

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(11 * unit))
            line(0, PERFECT, QColor(theme.EDGE), 4)
            if self.rating:
                line(*self.rating.range, theme.faded(theme.GOLD, 130), 8)
            for at, (name, loss) in enumerate(LEVEL_LOSSES.items()):
                # Above and below by turns, since the stronger levels lie close together
                value, side = on_scale(loss), 1 if at % 2 else -1
                text = f"{level_name(name)} {value}"
                painter.setPen(QPen(QColor(theme.MUTED), unit))
                painter.drawLine(
                    QPointF(x(value), middle), QPointF(x(value), middle + 9 * unit * side)
                )
                box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 2, 16 * unit)
                box.moveCenter(QPointF(x(value), middle + 17 * unit * side))
                box.moveRight(min(box.right(), self.width()))
                if at + 2 < len(LEVEL_LOSSES):  # clear of the next on its side
                    box.moveRight(min(box.right(), x(value) + 10 * unit))
                    box.moveLeft(max(0, box.left()))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
            if self.rating:
                line(self.rating.value, self.rating.value, QColor(theme.GOLD), 13)


class RatingCard(QFrame):
    theme_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.figure, self.basis = label(style="figure"), label(style="muted")
        self.figure.setWordWrap(False)
        self.scale, self.cost = Scale(), label(style="facts")
        self.practise = button(tr("Practise"), self._practise)
        top, foot = row(self.figure, self.basis), row(self.cost, self.practise)
        top.setStretch(1, 1)
        top.setSpacing(10)
        foot.setStretch(0, 1)
        layout = column(label(tr("Your play"), "heading"), None, top, None, self.scale, None, foot)
        layout.setSpacing(2)
        self.setLayout(layout)

    def present(self, study: Study | None) -> None:
        """There is no study while the history is being read."""
        self.scale.rating = rating = study.rating() if study else None
        self.scale.update()
        for part in (self.cost, self.practise):
            part.setVisible(bool(rating and rating.costliest))
        self.figure.setText(str(rating.value) if rating else "?")
        if study is None or (not rating and study.to_rate()):
            self.basis.clear()
            return
        if not rating:
            self.basis.setText(
                tr(
                    "A rating needs {least} deals, and you have {count}. Moves after a hint"
                    " do not count.",
                    least=FEWEST_DEALS,
                    count=len(study.rated),
                )
            )
            return
        low, high = rating.range
        self.basis.setText(
            tr(
                "Out of 100; likely {low} to {high}. Over {deals} deals, a decision cost you"
                " {loss} points.",
                low=low,
                high=high,
                deals=rating.deals,
                loss=f"{rating.loss:.1f}",
            )
        )
        if rating.costliest:
            self.cost.setText(
                tr(
                    "Costs you most: {theme}, {points} points a deal",
                    theme=rating.costliest.label,
                    points=f"{rating.cost:.1f}",
                )
            )

    def _practise(self) -> None:
        if rating := self.scale.rating:
            self.theme_chosen.emit(rating.costliest)
