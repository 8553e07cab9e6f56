"""Where everything lies on a table of a given size."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize

from ...engine.rules import HAND_SIZE
from ..style.art import ASPECT, INDEX_STRIP, card_size
from ..style.theme import ROOMY_HEIGHT

WIDEST_STEP = 0.52
PLATE_WIDTH, PLATE_HEIGHT = 200, 62  # times the scale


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
    def __init__(self, size: QSize, scale: float, club: bool = False, large: bool = False) -> None:
        """`scale` is that of the text. A `club` table has plates in place of the computer's fan.

        With `large`, the other cards give up height so that the hand can fill a wide table.
        """
        self.club = club
        self.scale, self.compact = scale, size.height() < ROOMY_HEIGHT * scale
        width, height, px = size.width(), size.height(), self.px
        edge = px(16 if self.compact else 22)
        inner = width - 2 * edge
        self.gap = 9 * scale
        # The heights of what lies between the cards
        captions, notes = (px(30), 0) if self.compact else (px(46), px(32))
        prompt, labels, buttons = px(28), px(44 if self.compact else 50), px(35)
        words = captions + notes + prompt + labels + buttons
        # Other cards' sizes, against those in the hand
        pile_share, back_share, lift_share = (0.82, 0.36, 0.1) if self.compact else (1, 0.58, 0.15)
        if large:
            pile_share, back_share, lift_share = 0.7, 0.42, 0.1
        stacked = 1 + lift_share + pile_share + (0 if self.compact else back_share)
        tallest = (height - 2 * edge - words) / stacked
        # Six groups fit at full size, and more make the cards smaller.
        self.card_width = int(min((inner - 5 * self.gap) / 8.4, tallest / ASPECT))
        # Where the width holds the hand's cards down, the others take some of the spare height.
        growth = 1.12 if not self.compact else 1 if club else 1.3
        full = min(tallest / ASPECT, growth * self.card_width)
        card, pile = card_size(self.card_width), card_size(pile_share * full)
        self.back = card_size(back_share * full)
        self.lift = round(lift_share * card.height())

        rows = [0 if self.compact else self.back.height(), pile.height() + captions, notes + prompt]
        rows += [self.lift + card.height() + labels, buttons]
        space = max(0, height - 2 * edge - sum(rows)) / 4
        tops = [round(edge + sum(rows[:at]) + at * space) for at in range(5)]

        # With seats on both sides, the piles make room for the Finish slot.
        middle = width // 2 - round(0.7 * pile.width()) * (club and self.compact)
        self._lay_piles(pile, middle, tops[1] + px(6 if self.compact else 14))
        self.plates = QRect(edge + px(6), edge, inner - px(12), px(72))
        self.computer = QRect(edge, tops[0], inner, self.back.height())
        if self.compact:
            corner = QPoint(self.plates.x(), edge + px(56))
            self.computer = QRect(corner, QSize(self.indicator.x() - corner.x() - edge, 0))
            self.computer.setSize(QSize(min(self.computer.width(), px(190)), self.back.height()))
        self.prompt = QRect(edge, tops[2] + notes, inner, prompt)
        self.note = self.prompt.translated(0, -notes)
        if club:
            self._lay_match_buttons()
        self.hand = QRect(edge, tops[3] + self.lift, inner, card.height())
        self.labels = QRect(edge, self.hand.bottom() + px(5), inner, labels - px(6))
        self.buttons = QRect(edge, tops[4], inner, buttons)
        self.question = QRect(edge, 0, inner, min(px(60), tops[3] - self.pile.bottom() - px(5)))
        self.question.moveBottom(self.prompt.bottom())
        self.question.moveTop(max(self.question.top(), self.pile.bottom() + px(4)))
        self.sheet = QRect(edge, edge, inner, height - 2 * edge)
        if self.compact:
            self.sheet = QRect(2, 2, width - 4, height - 4)

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def _lay_piles(self, size: QSize, middle: int, top: int) -> None:
        apart = round(size.width() * (0.4 if self.compact else 0.52))
        self.stock = QRect(QPoint(middle - size.width() // 2, top), size)
        self.pile = self.stock.translated(size.width() + apart, 0)
        small = card_size(0.8 * size.width())
        level = self.stock.bottom() + 1 - small.height()
        self.indicator = QRect(QPoint(self.stock.x() - apart - small.width(), level), small)
        self.finish = QRect(QPoint(self.pile.right() + apart, level), small)
        if not self.compact:
            self.finish = self.pile.translated(size.width() + apart, 0)

    def _lay_match_buttons(self) -> None:
        """Last deal and Scores lie under the person's plate or, on a low table, by the prompt."""
        px = self.px
        if self.compact:
            self.last_deal = QRect(self.prompt.topLeft(), QSize(px(78), self.prompt.height()))
            self.scores = self.last_deal.translated(self.prompt.width() - px(78), 0)
            self.prompt.adjust(px(82), 0, -px(82), 0)
            return
        plate = self._own_plate()
        self.last_deal = QRect(plate.x(), plate.bottom() + px(6), plate.width() // 2 - 2, px(28))
        self.scores = self.last_deal.translated(plate.width() - self.last_deal.width(), 0)

    def _own_plate(self) -> QRect:
        left, height = self.plates.left(), self.px(PLATE_HEIGHT)
        width = min(self.px(PLATE_WIDTH), self.indicator.x() - self.px(20) - left)
        return QRect(left, self.pile.bottom() - height, width, height)

    def hand_cards(self, sizes: Sequence[int]) -> list[list[QRect]]:
        return fan_out(sizes, self.hand, self.card_width, self.gap)

    def seat_plates(self, seats: int) -> list[QRect]:
        """The plates are in seat order, which is clockwise from the person."""
        px, room = self.px, self.plates
        if self.compact:
            # Two columns beside the piles, of three rows each
            height = (self.prompt.top() - room.top()) // 3
            width = min(px(230), self.indicator.x() - px(22) - room.left())
            left = [
                QRect(room.left() - px(4), room.top() + row * height, width, height - 2)
                for row in (2, 1, 0)
            ]
            width = min(width, room.right() - self.finish.right() - px(4))
            right = [
                QRect(room.right() + px(4) - width, box.y(), width, box.height())
                for box in left[::-1]
            ]
            others = {2: [2], 3: [2, 3], 4: [1, 2, 3], 5: [1, 2, 3, 4], 6: [0, 1, 2, 3, 4]}[seats]
            return [right[-1], *((left + right)[at] for at in others)]
        rivals, height = seats - 1, px(PLATE_HEIGHT)
        width = min(px(PLATE_WIDTH), (room.width() - px(6) * (rivals - 1)) // rivals)
        step = min(width + px(40), (room.width() - width) // max(1, rivals - 1))
        boxes = [QRect(0, room.top(), width, height) for _ in range(rivals)]
        for at, box in enumerate(boxes):
            off = at - (rivals - 1) / 2
            box.moveLeft(round(room.center().x() + off * step - width / 2))
            box.translate(0, px(4 * off * off))  # round the table's edge
        return [self._own_plate(), *boxes]

    def computer_cards(self, count: int) -> list[QRect]:
        room, back = self.computer, self.back.width()
        step = min(0.36 * back, (room.width() - back) / HAND_SIZE)
        left = room.x() if self.compact else room.center().x() - (back + (count - 1) * step) / 2
        return [QRect(QPoint(round(left + at * step), room.y()), self.back) for at in range(count)]
