"""A card on the table. It is a button, so that keyboards and screen readers can reach it."""

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QMargins,
    QPropertyAnimation,
    QRect,
    QRectF,
    QSequentialAnimationGroup,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from ...engine.cards import Card
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.settings import Settings
from ...models.table import TableModel
from ..style import art, theme
from ..style.art import Mark
from ..style.input import keys_in_use, set_keys_in_use

GLIDE_MS = 240
FLIGHT_MS = 380  # between a hand and a pile
DEAL_STAGGER_MS = 40


def advised_mark(model: TableModel) -> Mark:
    """A hint may pass over a move that scores a little higher, so it does not claim to be best."""
    return Mark(tr("Best") if model.played else tr("Hint"), theme.SKY, "↑")


class CardWidget(QAbstractButton):
    """Shows `card`, or a back for None. The widget is a margin larger than the card's face."""

    def __init__(self, table: QWidget, settings: Settings, card: Card | None = None) -> None:
        super().__init__(table)
        self.card, self.wild, self.dimmed = card, False, False
        self.covered = False  # in part, by the next card of its group
        self.marks: tuple[Mark, ...] = ()
        self.home = QRect()
        self._settings, self._four_colour = settings, settings.four_colour
        self._margin = 0
        self.motion = QSequentialAnimationGroup(self)
        self._wait = self.motion.addPause(0)
        self._flight = QPropertyAnimation(self, b"geometry", self)
        self._flight.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.motion.addAnimation(self._flight)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def face(self) -> QRect:
        """Where the card is now, on the table."""
        return self.geometry().marginsRemoved(self._margins())

    @property
    def gliding(self) -> bool:
        return self.motion.state() == QAbstractAnimation.State.Running

    @property
    def ringed(self) -> bool:
        """Whether the card shows that it has the focus, which only the keyboard makes it do."""
        return self.window().focusWidget() is self and keys_in_use(self)

    def focus_by_key(self) -> None:
        self.setFocus()
        set_keys_in_use(self, True)

    def follow_input(self) -> None:
        self.update()

    def dress(self, card: Card | None, wild: bool = False, marks: tuple[Mark, ...] = ()) -> None:
        if (card, wild, marks) != (self.card, self.wild, self.marks):
            self.card, self.wild, self.marks = card, wild, marks
            self.update()

    def dim(self, dimmed: bool) -> None:
        """A card that is out of reach is dimmed."""
        if dimmed != self.dimmed:
            self.dimmed = dimmed
            self.update()

    def cover(self, covered: bool) -> None:
        if covered != self.covered:
            self.covered = covered
            self.update()

    def hold_at(self, face: QRect) -> None:
        """Be there at once, without changing where the card belongs."""
        self.motion.stop()
        self.setGeometry(face.marginsAdded(self._margins()))

    def glide(
        self, home: QRect, ms: int = GLIDE_MS, start: QRect | None = None, wait: int = 0
    ) -> None:
        """Go home, from `start` if given. The durations are for normal speed; 0 jumps."""
        ms = self._settings.duration(ms)
        if ms and start is None and home == self.home and (self.gliding or self.face == home):
            return
        start = start or self.face
        self.home, self._margin = home, max(3, round(0.055 * home.width()))
        self.hold_at(start if ms else home)
        if ms:
            self._wait.setDuration(self._settings.duration(wait))
            self._flight.setDuration(ms)
            self._flight.setStartValue(self.geometry())
            self._flight.setEndValue(home.marginsAdded(self._margins()))
            self.motion.start()

    def _margins(self) -> QMargins:
        return QMargins(self._margin, self._margin, self._margin, self._margin)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.gliding and self.motion.currentTime() < self._wait.duration():
            return  # it is still in the stock, and drawing its face now would delay the table
        face, ratio = self.rect().marginsRemoved(self._margins()), self.devicePixelRatioF()
        size = self.home.size().expandedTo(QSize(1, 1))
        picture = art.card_pixmap(self.card, size, ratio, self._four_colour)
        shadow = art.shadow_pixmap(size, self._margin, ratio)
        with QPainter(self) as painter:
            if face.size() == size:
                # Unscaled, so that it lands on whole pixels of the screen and stays sharp
                painter.drawPixmap(0, 0, shadow)
                painter.drawPixmap(face.topLeft(), picture)
            else:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawPixmap(self.rect(), shadow)
                painter.drawPixmap(face, picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.dimmed:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(10, 30, 20, 130))
                radius = art.CORNER * face.width()
                painter.drawRoundedRect(face, radius, radius)
            if self.marks:
                self._outline(painter, face, self.marks[0].colour, Qt.PenStyle.SolidLine)
            if self.ringed:
                self._outline(painter, face, "white", Qt.PenStyle.SolidLine)
                self._outline(painter, face, "black", Qt.PenStyle.DotLine)
            if self.wild:
                art.paint_wild_tag(painter, face, covered=self.covered)
            for top, mark in zip((0.44, 0.61), (m for m in self.marks if m.text), strict=False):
                art.paint_tag(painter, face, top, mark, self.covered)

    def _outline(self, painter: QPainter, face: QRect, colour: str, style: Qt.PenStyle) -> None:
        width = 0.7 * self._margin
        painter.setPen(QPen(QColor(colour), width, style))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        out, radius = width / 3, art.CORNER * face.width() + width / 3
        painter.drawRoundedRect(QRectF(face).adjusted(-out, -out, out, out), radius, radius)
