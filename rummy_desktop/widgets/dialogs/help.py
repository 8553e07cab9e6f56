"""The rules, illustrated with the game's own cards.

A page asks for a picture with `<img src="fan:3C 4C 5C / KS KD?wild=7&free=1">`. Slashes separate
groups. With `free`, that many groups are free of penalty and every later card shows its points.
"""

from dataclasses import dataclass
from importlib.resources import files

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, QUrl, QUrlQuery
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from ...engine import Card, Rank, parse_cards
from ...models.language import tr
from ..style import art, theme

_PAGE_STYLE = f"""
h1, h2, h3, a, td b {{ color: {theme.GOLD}; }}
h2 {{ margin-top: 30px; }}
h3 {{ margin-top: 16px; margin-bottom: 6px; font-size: medium; }}
p, li {{ line-height: 120%; }}
li {{ margin-bottom: 4px; }}
td {{ background-color: {theme.PANEL}; }}
td b.no {{ color: {theme.CORAL}; }}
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

        picture = art.blank(QSize(left - _GROUP_GAP, height), self.devicePixelRatioF())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for left, card, counts in placed:
                box = QRect(QPoint(left, 0), _CARD)
                art.paint_card(painter, box, card, fan.wild, self._four_colour)
                if counts:
                    below = QRectF(left, _CARD.height() + 2, _STEP, _POINTS_HEIGHT)
                    painter.setFont(theme.font(12, bold=True))
                    painter.setPen(QColor(theme.CORAL))
                    painter.drawText(
                        below, Qt.AlignmentFlag.AlignCenter, str(card.points(fan.wild))
                    )
        return picture


class HelpDialog(QDialog):
    """The help page in `language`, which is "en" or "zh_CN"."""

    def __init__(self, language: str, four_colour: bool, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("How to play"))
        self.setStyleSheet(
            f"QTextBrowser {{ background: {theme.NIGHT}; border: none; font-size: 15px; }}"
        )
        self.setSizeGripEnabled(True)
        # Wide enough for the widest hand, so that the page never scrolls sideways.
        self.setMinimumSize(680, 360)
        self.resize(760, 600)

        self.page = HelpPage(language, four_colour)
        self.page.setAccessibleName(self.windowTitle())

        buttons = QDialogButtonBox()
        contents = buttons.addButton(tr("Contents"), QDialogButtonBox.ButtonRole.ResetRole)
        contents.setAutoDefault(False)
        contents.clicked.connect(self._show_contents)
        buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)

        layout = QVBoxLayout(self)
        layout.addWidget(self.page)
        layout.addWidget(buttons)

    def _show_contents(self) -> None:
        self.page.verticalScrollBar().setValue(0)
        self.page.setFocus()
