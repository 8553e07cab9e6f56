"""The rules, illustrated with the game's own cards.

A page asks for a picture with `<img src="fan:3C 4C 5C / KS KD?wild=7&free=1">`. Slashes separate
groups. With `free`, that many groups are free of penalty and every later card shows its points.
"""

from dataclasses import dataclass
from importlib.resources import files

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QUrl, QUrlQuery
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from ..engine import Card, Rank, parse_cards

_BACKGROUND, _PANEL, _TEXT, _GOLD, _CORAL = "#12261f", "#1a382d", "#f3ecd9", "#e6bf6a", "#ff9d8a"

_DIALOG_STYLE = f"""
QDialog, QTextBrowser {{ background: {_BACKGROUND}; color: {_TEXT}; border: none; }}
QTextBrowser {{ font-size: 15px; }}
QPushButton {{
    background: {_PANEL}; color: {_TEXT}; border: 1px solid #47695a; border-radius: 6px;
    padding: 6px 18px;
}}
QPushButton:hover, QPushButton:focus {{ border-color: {_GOLD}; }}
QScrollBar:vertical {{ background: {_BACKGROUND}; width: 12px; margin: 0; }}
QScrollBar::handle:vertical {{ background: #47695a; border-radius: 6px; min-height: 32px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
_PAGE_STYLE = f"""
h1, h2, h3, a, td b {{ color: {_GOLD}; }}
h2 {{ margin-top: 30px; }}
h3 {{ margin-top: 16px; margin-bottom: 6px; font-size: medium; }}
p, li {{ line-height: 120%; }}
li {{ margin-bottom: 4px; }}
td {{ background-color: {_PANEL}; }}
td b.no {{ color: {_CORAL}; }}
"""

# Multiples of four, so that cards land on whole pixels at 125%, 150% and 175% scaling.
_CARD = QSize(80, 112)
_STEP = 24
_GROUP_GAP = 12
_POINTS_HEIGHT = 20
_FOOT = 4


@dataclass(frozen=True)
class Fan:
    """One picture of cards on a page."""

    groups: tuple[tuple[Card, ...], ...]
    wild: Rank
    free: int | None

    @classmethod
    def parse(cls, url: QUrl) -> "Fan":
        query = QUrlQuery(url)
        free = query.queryItemValue("free")
        return cls(
            tuple(parse_cards(group) for group in url.path().split("/")),
            Rank.parse(query.queryItemValue("wild")),
            int(free) if free else None,
        )

    def counts(self, group: int) -> bool:
        """Whether that group's cards are shown as adding to the penalty."""
        return self.free is not None and group >= self.free


def _card_pixmap(card: Card, ratio: float, four_colour: bool) -> QPixmap:
    recoloured = four_colour and str(card)[-1] in "DC"
    folder = "cards/four-colour" if recoloured else "cards"
    svg = (files("rummy_desktop.assets") / folder / f"{card}.svg").read_bytes()
    pixmap = QPixmap(_CARD * ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg).render(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


class HelpPage(QTextBrowser):
    """A page that draws its own pictures, at the pixel ratio of its screen."""

    def __init__(self, language: str, four_colour: bool) -> None:
        super().__init__()
        self._four_colour = four_colour
        self._html = (files("rummy_desktop.assets") / "help" / f"{language}.html").read_text(
            "utf-8"
        )
        self.document().setDefaultStyleSheet(_PAGE_STYLE)
        self.document().setDocumentMargin(16)
        self.setHtml(self._html)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        url = QUrl(name)
        if url.scheme() == "fan":
            return self._picture(Fan.parse(url))
        return super().loadResource(kind, url)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            # Setting the text again is what empties the document's cache of pictures.
            position = self.verticalScrollBar().value()
            self.setHtml(self._html)
            self.verticalScrollBar().setValue(position)
        return super().event(event)

    def _picture(self, fan: Fan) -> QPixmap:
        placed: list[tuple[int, Card, bool]] = []
        left = 0
        for number, group in enumerate(fan.groups):
            placed += [(left + i * _STEP, card, fan.counts(number)) for i, card in enumerate(group)]
            left = placed[-1][0] + _CARD.width() + _GROUP_GAP
        height = _CARD.height() + _FOOT + (0 if fan.free is None else _POINTS_HEIGHT)

        ratio = self.devicePixelRatioF()
        picture = QPixmap(QSize(left - _GROUP_GAP, height) * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for left, card, counts in placed:
                painter.drawPixmap(left, 0, _card_pixmap(card, ratio, self._four_colour))
                if card.is_wild(fan.wild):
                    self._paint_wild_tag(painter, left)
                if counts:
                    below = QRectF(left, _CARD.height() + 2, _STEP, _POINTS_HEIGHT)
                    self._write(painter, below, str(card.points(fan.wild)), _CORAL, 12)
        return picture

    def _paint_wild_tag(self, painter: QPainter, left: int) -> None:
        tag = QRectF(left, _CARD.height() - 26, _STEP, 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#6d2a7a"))
        painter.drawRoundedRect(tag, 3, 3)
        self._write(painter, tag, self.tr("Wild"), "white", 9)

    def _write(self, painter: QPainter, box: QRectF, text: str, colour: str, size: int) -> None:
        font = self.font()
        font.setPixelSize(size)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class HelpDialog(QDialog):
    """The help page in `language`, which is "en" or "zh_CN"."""

    def __init__(self, language: str, four_colour: bool, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("How to play"))
        self.setStyleSheet(_DIALOG_STYLE)
        self.setSizeGripEnabled(True)
        # Wide enough for the widest hand, so that the page never scrolls sideways.
        self.setMinimumSize(680, 360)
        self.resize(760, 600)

        self.page = HelpPage(language, four_colour)
        self.page.setAccessibleName(self.windowTitle())

        buttons = QDialogButtonBox()
        contents = buttons.addButton(self.tr("Contents"), QDialogButtonBox.ButtonRole.ResetRole)
        contents.setAutoDefault(False)
        contents.clicked.connect(self._show_contents)
        buttons.addButton(self.tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)

        layout = QVBoxLayout(self)
        layout.addWidget(self.page)
        layout.addWidget(buttons)

    def _show_contents(self) -> None:
        self.page.verticalScrollBar().setValue(0)
        self.page.setFocus()
