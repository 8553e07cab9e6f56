"""The cards' pictures, cached at the size of the screen's own pixels."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from ...asset_folder import ASSETS
from ...engine.cards import Card, Rank, Suit
from ...models.language import tr
from . import theme

ASPECT = 1.4
INDEX_STRIP = 0.3  # the share of the width that shows a card's index
CORNER = 0.064
TAG_HEIGHT, WILD_TAG_TOP = 0.135, 0.78  # shares of the height
TAG_MARGINS = 4  # pixels
OUTLINE = 0.035  # the share of the width that the next card's outline may cover


def card_size(width: float) -> QSize:
    return QSize(round(width), round(width * ASPECT))


def card_pixmap(card: Card | None, size: QSize, ratio: float, four_colour: bool) -> QPixmap:
    """The face, or the back for None."""
    recoloured = four_colour and card is not None and card.suit in (Suit.CLUBS, Suit.DIAMONDS)
    folder = "cards/four-colour" if recoloured else "cards"
    return _cached(f"{folder}/{card or 'back'}.svg", size, ratio)


def _cached(name: str, size: QSize, ratio: float) -> QPixmap:
    key = f"{name} {size.width()} {size.height()} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = _rendered(name, size * ratio)
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def emblem_pixmap(name: str, size: QSize, ratio: float) -> QPixmap:
    return _cached(f"emblems/{name}.svg", size, ratio)


def paint_emblem(painter: QPainter, box: QRect, name: str) -> None:
    painter.drawPixmap(box, emblem_pixmap(name, box.size(), painter.device().devicePixelRatioF()))


def app_icon() -> QIcon:
    icon = QIcon()
    for side in (32, 128):
        icon.addPixmap(_rendered("icon.svg", QSize(side, side)))
    return icon


def suit_colour(card: Card, four_colour: bool) -> QColor:
    """The ink that art/deck/palette.py prints the card in."""
    four = {Suit.CLUBS: "#007c76", Suit.DIAMONDS: "#1257c9"} if four_colour else {}
    colours = {Suit.HEARTS: "#cc1626", Suit.DIAMONDS: "#cc1626", None: theme.PLUM} | four
    return QColor(colours.get(card.suit, "#17161f"))


def paint_card(
    painter: QPainter, box: QRect, card: Card | None, wild: Rank | None, four_colour: bool
) -> None:
    """A card at rest, with its Wild tag."""
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(box.topLeft(), card_pixmap(card, box.size(), ratio, four_colour))
    if card and wild and card.is_wild(wild):
        paint_wild_tag(painter, box)


class Mark(NamedTuple):
    """A word on a card, if any, and an outline in the same colour."""

    text: str
    colour: str
    sign: str = ""  # for a card too small for the word
    ink: str = theme.INK


def paint_wild_tag(
    painter: QPainter, box: QRect, top: float = WILD_TAG_TOP, covered: bool = True
) -> None:
    paint_tag(painter, box, top, Mark(tr("Wild"), theme.PLUM, "★", "white"), covered)


def paint_tag(painter: QPainter, box: QRect, top: float, mark: Mark, covered: bool = True) -> None:
    """It keeps to the strip that the next card never covers, unless a long word has more room."""
    width, height = box.width() * INDEX_STRIP, box.height() * TAG_HEIGHT
    usual = theme.font(max(height * 0.7, theme.LEAST_PX), bold=True)
    text, font = theme.legible(mark.text, mark.sign, width - 1, QFont(usual))
    if text != mark.text and not covered:
        text, font = theme.legible(mark.text, mark.sign, box.width() - TAG_MARGINS, usual)
        width = max(width, QFontMetricsF(font).horizontalAdvance(text) + TAG_MARGINS)
    tag = QRectF(box.x(), box.y() + top * box.height(), width, height)
    room = tag.adjusted(0, 0, -OUTLINE * box.width() * covered, 0)
    fits, smaller = theme.legible(text, "", room.width(), QFont(font))
    room, font = (room, smaller) if fits else (tag, font)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(mark.colour))
    painter.drawRoundedRect(tag, height / 5, height / 5)
    painter.setFont(font)
    painter.setPen(QColor(mark.ink))
    painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def shadow_pixmap(size: QSize, margin: int, ratio: float) -> QPixmap:
    key = f"shadow {size.width()} {size.height()} {margin} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = blank(size + QSize(2 * margin, 2 * margin), ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 22))
            face = QRectF(QPoint(margin, margin), size).translated(0, margin / 4)
            for step in range(1, 6):
                spread = 0.15 * step * margin
                radius = CORNER * size.width() + spread
                box = face.adjusted(-spread, -spread, spread, spread)
                painter.drawRoundedRect(box, radius, radius)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def blank(size: QSize, ratio: float) -> QPixmap:
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _rendered(name: str, pixels: QSize) -> QPixmap:
    pixmap = blank(pixels, 1)
    with QPainter(pixmap) as painter:
        QSvgRenderer((ASSETS / name).read_bytes()).render(painter)
    return pixmap
