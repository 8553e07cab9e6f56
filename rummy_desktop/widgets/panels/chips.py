"""A list of cards as small chips."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from ...engine.cards import JOKER, Card
from ...models.language import tr
from ...models.lists import CardsModel, Index, OutsModel
from ...models.overrides import qt_override
from ...models.table import TableModel
from ..style import theme
from ..style.art import suit_colour


class Chips(QListView):
    """Wilds have a plum bar at the foot. An `OutsModel` also shows each card's unseen copies."""

    def __init__(
        self, cards: CardsModel | OutsModel, table: TableModel, four_colour: bool, name: str
    ) -> None:
        super().__init__()
        self.cards, self.table, self.four_colour = cards, table, four_colour
        self.setObjectName("plain")
        self.setAccessibleName(name)
        self.setModel(cards)
        self.setItemDelegate(_Chip(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.changed.connect(self.viewport().update)  # the open card may be one of these
        cards.rowsInserted.connect(self.updateGeometry)
        cards.rowsRemoved.connect(self.updateGeometry)

    def chip_size(self) -> QSize:
        em = self.font().pixelSize()
        return QSize(
            round(2.75 * em), round((2.9 if isinstance(self.cards, OutsModel) else 1.85) * em)
        )

    @qt_override
    def sizeHint(self) -> QSize:
        chip = self.chip_size()
        across = max(1, (self.width() - 16) // chip.width())
        rows = max(1, -(-len(self.cards.items) // across))
        return QSize(chip.width(), rows * chip.height() + 4)

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return self.chip_size() + QSize(0, 4)

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self.reset()
            self.updateGeometry()
        return super().event(event)


class _Chip(QStyledItemDelegate):
    def __init__(self, chips: Chips) -> None:
        super().__init__(chips)
        self._chips = chips

    @qt_override
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._chips.chip_size()

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        chips, em = self._chips, self._chips.font().pixelSize()
        item = chips.cards.items[index.row()]
        card, unseen = (item, None) if isinstance(item, Card) else item
        box = QRectF(option.rect.x() + 1, option.rect.y() + 1, 2.75 * em - 3, 1.85 * em - 3)
        wild = card.is_wild(chips.table.view.wild)
        is_open = card == chips.table.open_card_on_offer
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.4 if unseen == 0 and not is_open else 1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#fffaf0"))
        painter.drawRoundedRect(box, em / 4, em / 4)
        if wild:
            painter.setPen(QPen(QColor("#a64cb8"), em / 4))
            foot = box.adjusted(em / 4, 0, -em / 4, -em / 8)
            painter.drawLine(foot.bottomLeft(), foot.bottomRight())
        font = QFont(chips.font())
        font.setBold(True)
        font.setPixelSize(round(em * (0.75 if card == JOKER else 0.95)))
        painter.setFont(font)
        painter.setPen(suit_colour(card, chips.four_colour))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, index.data())
        if unseen is not None:
            text = tr("open") if is_open else f"×{unseen}"
            painter.setFont(theme.fitted(text, box.width(), theme.font(0.85 * em)))
            painter.setPen(QColor(theme.GOLD if is_open else theme.TEXT))
            below = QRectF(box.x(), box.bottom(), box.width(), 1.1 * em)
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()
