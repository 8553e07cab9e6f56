"""A moment's feeling as a deal ends: marigold petals for a win, a passing shadow for a loss."""

import math
import random

from PySide6.QtCore import QPointF, QRect, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...models.overrides import qt_override

WIN_MS, LOSS_MS = 1700, 700
PETALS = 70
_COLOURS = "#f7b52c", "#ee7a22", "#f6dc94", "#ee8ba0"
_DARKEST = 170  # of 255


class Flourish(QWidget):
    """It takes no clicks, and deletes itself."""

    def __init__(self, parent: QWidget, box: QRect, won: bool, ms: int) -> None:
        super().__init__(parent)
        self.won = won
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(box)
        self._petals = [[random.random() for _ in range(4)] for _ in range(PETALS)]
        self._time = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=ms)
        self._time.valueChanged.connect(lambda _: self.update())
        self._time.finished.connect(self.deleteLater)
        self._time.start()
        self.show()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        time: float = self._time.currentValue()
        with QPainter(self) as painter:
            if self.won:
                self._paint_petals(painter, time)
            else:
                painter.fillRect(self.rect(), QColor(0, 0, 0, round(_DARKEST * (1 - time))))

    def _paint_petals(self, painter: QPainter, time: float) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setOpacity(min(1, 4 * (1 - time)))
        size = self.height() / 60
        for at, (across, lead, speed, phase) in enumerate(self._petals):
            sway = math.sin(math.tau * (phase + 1.5 * time))
            down = (0.9 + 0.7 * speed) * time - 0.45 * lead
            painter.save()
            painter.translate(across * self.width() + 2 * size * sway, down * self.height())
            painter.rotate(360 * phase + 50 * sway)
            painter.setBrush(QColor(_COLOURS[at % len(_COLOURS)]))
            painter.drawEllipse(QPointF(), size * (0.6 + 0.5 * speed), size * 0.4)
            painter.restore()
