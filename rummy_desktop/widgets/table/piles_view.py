"""The indicator, the stock and the open pile."""

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ...engine.moves import PILE, STOCK, Move
from ...models.language import tr
from ...models.settings import Settings
from ...models.table import TableModel
from ...models.words import spoken
from ...play.aids import marked_wins, offers_declare
from ..style import art, theme
from ..style.art import Mark
from .card import FLIGHT_MS, GLIDE_MS, CardWidget, advised_mark
from .finish_slot import FinishSlot
from .geometry import Geometry


class PilesView(QObject):
    def __init__(
        self, table: QWidget, model: TableModel, settings: Settings, places: Geometry
    ) -> None:
        super().__init__(table)
        self._table, self._model, self._four_colour = table, model, settings.four_colour
        self.places = places
        self.source: QRect | None = None  # where the next discard flies in from
        self.inviting = False  # a card is being held over the open pile
        self.indicator, self.stock, self.pile = (CardWidget(table, settings) for _ in range(3))
        self.indicator.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.indicator.unsetCursor()
        self.finish = FinishSlot(table)
        self.live = True  # and not in a review
        self.takes_moves = True  # not while a lesson asks for a group, or has its answer
        model.pile.rowsInserted.connect(self._land)
        model.pile.rowsRemoved.connect(self._uncover)
        model.changed.connect(self.follow)

    def lay_out(self, ms: int = GLIDE_MS) -> None:
        self.indicator.glide(self.places.indicator, 0)
        out = self.places.px(6 if self.places.compact else 10)
        self.finish.setGeometry(self.places.finish.adjusted(-out, -out, out, out))
        self.stock.glide(self.places.stock, ms)
        self.pile.glide(self.places.pile, ms)

    def invite(self, inviting: bool) -> None:
        if inviting != self.inviting:
            self.inviting = inviting
            self._table.update()

    def follow(self) -> None:
        view, cards = self._model.view, self._model.pile.items
        self.indicator.dress(view.indicator)
        self.indicator.setAccessibleName(
            tr("Indicator: {card}. Wild rank: {rank}", card=spoken(view.indicator), rank=view.wild)
        )
        self.finish.setVisible(self.live and offers_declare(view))
        self.stock.dress(None, marks=self._marks(STOCK))
        self.stock.setVisible(view.stock_size > 0)
        self.stock.setAccessibleName(tr("Stock: {count}", count=view.stock_size))
        self.pile.setVisible(bool(cards))
        if cards:
            marks = self._marks(PILE)
            if locked := view.open_card_locked:
                marks += (Mark(tr("Locked"), theme.MUTED, "×"),)
            elif (last := view.events.last) and last.seat != view.seat and last.is_throw:
                marks += (Mark(tr("New"), theme.MINT, "+"),)
            self.pile.dress(cards[-1], cards[-1].is_wild(view.wild), marks)
            self.pile.setAccessibleName(tr("Open pile: {card}", card=spoken(cards[-1])))
            self.pile.dim(locked)
            why = tr("{card} is wild, so it cannot be taken.", card=cards[-1]) if locked else ""
            self.pile.setToolTip(why)
            self.pile.setAccessibleDescription(why)

    def paint(self, painter: QPainter) -> None:
        view, places, unit = self._model.view, self.places, self.places.scale
        to_move = view.to_move and self.takes_moves
        drawing = to_move and not view.has_drawn
        winning = self.live and bool(marked_wins(view)) and not self.inviting
        closed = winning or (drawing and view.open_card_locked)
        for box, lit in ((places.stock, drawing), (places.pile, to_move and not closed)):
            out = places.px(5 if places.compact else 8)
            strong = self.inviting and box is places.pile
            style = (
                Qt.PenStyle.DashLine if lit and not (drawing or strong) else Qt.PenStyle.SolidLine
            )
            painter.setPen(QPen(theme.faded(theme.GOLD, 230 if lit else 50), 1.6 * unit, style))
            painter.setBrush(theme.faded(theme.GOLD, 150) if strong else QColor(0, 0, 0, 40))
            painter.drawRoundedRect(box.adjusted(-out, -out, out, out), 11 * unit, 11 * unit)
        for depth in range(min(3, (view.stock_size + 18) // 20), 0, -1):
            shift = round(1.4 * unit * depth)
            art.paint_card(painter, places.stock.translated(shift, shift), None, None, False)
        if len(view.pile) > 1:
            art.paint_card(painter, places.pile, view.pile[-2], view.wild, self._four_colour)
        self._paint_captions(painter)

    def _paint_captions(self, painter: QPainter) -> None:
        """The stock's shrinks to keep clear of the open pile's, and the wild's moves aside."""
        places, view = self.places, self._model.view
        font, count = theme.font(12.5 * places.scale, bold=True), view.stock_size
        wild, pile = tr("Wild: {rank}", rank=view.wild), tr("Open pile")
        half = QFontMetrics(font).horizontalAdvance(pile) / 2
        room = 2 * (places.pile.center().x() - places.stock.center().x() - half - places.px(4))
        stock = theme.legible(tr("Stock: {count}", count=count), str(count), room, QFont(font))
        painter.setPen(QColor(theme.TEXT))
        right = places.pile.right()
        for box, (text, its_font) in (
            (places.pile, (pile, font)),
            (places.stock, stock),
            (places.indicator, (wild, font)),
        ):
            painter.setFont(its_font)
            top = box.bottom() + places.px(6 if places.compact else 11)
            width = painter.fontMetrics().horizontalAdvance(text)
            below = QRect(box.center().x() - width // 2, top, width, places.px(18))
            if box is places.indicator:
                below.moveRight(min(below.right(), right))
            right = below.left() - places.px(6)
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _marks(self, move: Move) -> tuple[Mark, ...]:
        if self._model.advised == move:
            return (advised_mark(self._model),)
        if not (advice := self._model.advice) or advice.played != move:
            return ()
        return (Mark(tr("You"), theme.SKY if move in advice.equals else theme.CORAL, "•"),)

    def _land(self) -> None:
        self.pile.glide(self.places.pile, FLIGHT_MS if self.source else 0, self.source)
        self.pile.raise_()

    def _uncover(self) -> None:
        self.pile.glide(self.places.pile, 0)
