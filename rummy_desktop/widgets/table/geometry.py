"""Where everything lies on a table of a given size."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize

from ..style.art import ASPECT, INDEX_STRIP, card_size

SMALLEST = QSize(760, 610)  # the table in a 1024 × 640 window
WIDEST_STEP = 0.52


def fan_out(sizes: Sequence[int], room: QRect, widest: float, gap: float) -> list[list[QRect]]:
    """Groups of overlapping cards, centred on the foot of `room`, shrunk if they must be."""
    groups, overlapped = len(sizes), sum(sizes) - len(sizes)
    free = room.width() - gap * (groups - 1)
    size = card_size(min(widest, int(free / max(1, groups + INDEX_STRIP * overlapped))))
    step = min(WIDEST_STEP * size.width(), (free - groups * size.width()) / max(1, overlapped))
    x = room.x() + (free - groups * size.width() - overlapped * step) / 2
    boxes = []
    for count in sizes:
        top = room.bottom() + 1 - size.height()
        boxes.append([QRect(QPoint(round(x + at * step), top), size) for at in range(count)])
        x += (count - 1) * step + size.width() + gap
    return boxes


class Geometry:
    def __init__(self, size: QSize) -> None:
        width, height = size.width(), size.height()
        self.scale = unit = max(0.8, min(width / SMALLEST.width(), height / SMALLEST.height()))
        edge = round(22 * unit)
        inner = width - 2 * edge
        self.gap = 9 * unit
        # Six groups fit at full size, and more make the cards smaller.
        self.card_width = int(min((inner - 5 * self.gap) / 8.4, height * 0.225 / ASPECT))
        card = card_size(self.card_width)
        pile = card_size(min(1.12 * self.card_width, height * 0.21 / ASPECT))
        self.back = card_size(0.58 * self.card_width)
        self.lift = round(0.15 * card.height())

        rows = [self.back.height(), pile.height() + 36 * unit, 62 * unit]
        rows += [card.height() + self.lift + 50 * unit, 38 * unit]
        space = (height - 2 * edge - sum(rows)) / 4
        tops = [round(edge + sum(rows[:at]) + at * space) for at in range(5)]

        self.computer = QRect(edge, tops[0], inner, self.back.height())
        pile_top, middle = tops[1] + round(10 * unit), width // 2
        apart = round(0.26 * pile.width())
        self.stock = QRect(QPoint(middle - pile.width() // 2, pile_top), pile)
        self.pile = self.stock.translated(pile.width() + 2 * apart, 0)
        small = card_size(0.8 * pile.width())
        corner = QPoint(self.stock.x() - 2 * apart - small.width(), self.stock.bottom() + 1)
        self.indicator = QRect(corner - QPoint(0, small.height()), small)
        self.note = QRect(edge, tops[2], inner, round(30 * unit))
        self.prompt = QRect(edge, self.note.bottom() + round(2 * unit), inner, round(30 * unit))
        self.hand = QRect(edge, tops[3] + self.lift, inner, card.height())
        self.labels = QRect(edge, self.hand.bottom() + round(7 * unit), inner, round(46 * unit))
        self.buttons = QRect(edge, tops[4], inner, round(38 * unit))
        self.sheet = QRect(edge, edge, inner, height - 2 * edge)

    def hand_cards(self, sizes: Sequence[int]) -> list[list[QRect]]:
        return fan_out(sizes, self.hand, self.card_width, self.gap)

    def computer_cards(self, count: int) -> list[QRect]:
        step = 0.36 * self.back.width()
        left = self.computer.center().x() - (self.back.width() + (count - 1) * step) / 2
        top = self.computer.y()
        return [QRect(QPoint(round(left + at * step), top), self.back) for at in range(count)]

    def over_pile(self, face: QRect) -> bool:
        shared = face.intersected(self.pile.adjusted(-self.lift, -self.lift, self.lift, self.lift))
        return 5 * shared.width() * shared.height() >= face.width() * face.height()

    def over_hand(self, face: QRect) -> bool:
        return face.center().y() >= self.hand.y() - 2 * self.lift
