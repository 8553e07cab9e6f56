"""The rules, illustrated with the game's own cards.

A page asks for a picture with `<img src="fan:3C 4C 5C / KS KD?wild=7&free=1">`. Slashes separate
groups. With `free`, that many groups are free of penalty and every later card shows its points.
Its `alt` is what a screen reader says for it.
"""

import re
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, QUrl, QUrlQuery
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from ...asset_folder import ASSETS
from ...engine import Card, Rank, parse_cards
from ...models.language import tr
from ...models.overrides import qt_override
from ..style import art, theme

_OPENING_SIZE = QSize(760, 600)
# Wide enough for the widest hand, so that the page never scrolls sideways.
_LEAST_SIZE = QSize(680, 320)
# The window's frame, which is not known until it is shown
_FRAME = QSize(16, 40)
_PICTURE_WITH_ALT = re.compile(r'<img [^>]*\balt="([^"]*)"[^>]*>')

# Multiples of four, so that cards land on whole pixels at 125%, 150% and 175% scaling.
_CARD = QSize(80, 112)
_STEP = 24
_GROUP_GAP = 12
_POINTS_HEIGHT = 20
_LARGEST_POINTS = 16  # the font size at which two digits fill a step
_FOOT = 4


def _page_style() -> str:
    return f"""
    h1, h2, h3, a, td b {{ color: {theme.GOLD}; }}
    h2 {{ margin-top: 30px; }}
    h3 {{ margin-top: 16px; margin-bottom: 6px; font-size: medium; }}
    p, li {{ line-height: 120%; }}
    li {{ margin-bottom: 4px; }}
    td {{ background-color: {theme.PANEL}; }}
    td b.no {{ color: {theme.CORAL}; }}
    span.alt {{ color: transparent; font-size: 1px; letter-spacing: -1px; }}
    """


def _with_alt_as_text(html: str) -> str:
    """Qt gives a screen reader the page's text but no `alt`, so each becomes invisible text."""
    return _PICTURE_WITH_ALT.sub(r'\g<0><span class="alt">\1</span>', html)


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
        source = ASSETS / "help" / f"{language}.html"
        # Qt hangs an anchor on the next letter, which would part that from its vowel sign.
        self._html = _with_alt_as_text(source.read_text("utf-8")).replace("></a>", "></a>\u200b")
        self.document().setDefaultStyleSheet(_page_style())
        self.document().setDocumentMargin(16)
        self.setHtml(self._html)

    @qt_override
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        url = QUrl(name)
        if url.scheme() == "fan":
            return self._picture(Fan.parse(url))
        return super().loadResource(kind, url)

    @qt_override
    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange):
            # Setting the text again is what empties the document's cache of pictures.
            position = self.verticalScrollBar().value()
            self.setHtml(self._html)
            self.verticalScrollBar().setValue(position)
        return handled

    def _picture(self, fan: Fan) -> QPixmap:
        placed: list[tuple[int, Card, bool]] = []
        left = 0
        for number, group in enumerate(fan.groups):
            placed += [(left + i * _STEP, card, fan.counts(number)) for i, card in enumerate(group)]
            left = placed[-1][0] + _CARD.width() + _GROUP_GAP
        font = theme.font(min(self.fontInfo().pixelSize(), _LARGEST_POINTS), bold=True)
        height = _CARD.height() + _FOOT + (0 if fan.free is None else _POINTS_HEIGHT)

        picture = art.blank(QSize(left - _GROUP_GAP, height), self.devicePixelRatioF())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for left, card, counts in placed:
                box = QRect(QPoint(left, 0), _CARD)
                art.paint_card(painter, box, card, fan.wild, self._four_colour)
                if counts:
                    below = QRectF(left, _CARD.height() + 2, _STEP, _POINTS_HEIGHT)
                    painter.setFont(font)
                    painter.setPen(QColor(theme.CORAL))
                    painter.drawText(
                        below, Qt.AlignmentFlag.AlignCenter, str(card.points(fan.wild))
                    )
        return picture


class HelpDialog(QDialog):
    """The help page in one of the game's languages."""

    def __init__(self, language: str, four_colour: bool, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("How to play"))
        self.setStyleSheet(
            f"QTextBrowser {{ color: {theme.TEXT}; background: {theme.NIGHT}; border: none; }}"
        )
        self.setSizeGripEnabled(True)
        self._fit_screen(parent)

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

    def _fit_screen(self, parent: QWidget | None) -> None:
        """Open over the parent, with the whole frame on the screen."""
        area = (parent or self).screen().availableGeometry()
        self.setMinimumSize(_LEAST_SIZE.boundedTo(area.size() - _FRAME))
        self.resize(_OPENING_SIZE.boundedTo(area.size() - _FRAME))
        frame = QRect(QPoint(), self.size() + _FRAME)
        frame.moveCenter((parent.window().frameGeometry() if parent else area).center())
        frame.moveRight(min(frame.right(), area.right()))
        frame.moveBottom(min(frame.bottom(), area.bottom()))
        self.move(max(frame.left(), area.left()), max(frame.top(), area.top()))

    def _show_contents(self) -> None:
        self.page.verticalScrollBar().setValue(0)
        self.page.setFocus()
