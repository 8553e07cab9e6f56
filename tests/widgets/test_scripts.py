"""Every language's text is whole and legible in the smallest window."""

import html
import re
import unicodedata

import pytest
import update
from help_pages import PAGES
from packs import played, rigged
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QFontMetricsF, QPainter, QPixmap, QRawFont
from PySide6.QtWidgets import QApplication, QLabel, QStyleOptionViewItem

from rummy_desktop.engine import Deal, Move
from rummy_desktop.languages import LANGUAGES, TRANSLATED
from rummy_desktop.opponent import make_player
from rummy_desktop.play.matches import MatchChoice
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.dialogs.help import HelpPage
from rummy_desktop.widgets.panels.seen_panel import SeenPanel
from rummy_desktop.widgets.start import add_symbol_fonts
from rummy_desktop.widgets.style import art, theme

each_translation = pytest.mark.parametrize("code", TRANSLATED)
LOOSE = (Qt.TextFlag.TextDontClip | Qt.TextFlag.TextWordWrap).value


def is_sign(letter):
    return unicodedata.category(letter).startswith("M")


@each_translation
def test_every_letter_has_a_glyph(qapp, code):
    texts = [form for forms in update.read(code).values() for form in forms]
    letters = set(html.unescape(PAGES[code])).union(*texts)
    metrics = QFontMetrics(QApplication.font())
    printed = (one for one in letters if unicodedata.category(one) not in ("Cc", "Cf"))
    assert [one for one in printed if not metrics.inFontUcs4(ord(one))] == []


@each_translation
def test_no_vowel_sign_is_parted_from_its_letter(qapp, code):
    page = HelpPage(code, four_colour=False)
    block, starts = page.document().begin(), []
    while block.isValid():
        starts += [block.text()[span.start] for span in block.textFormats()]
        block = block.next()
    for forms in update.read(code).values():
        starts += re.findall(r"(?:^|[}\s])(.)", " ".join(forms))
    assert len(starts) > 1000 and not list(filter(is_sign, starts))


def test_windows_is_given_a_font_for_the_suits_amid_any_script(qapp):
    add_symbol_fonts()
    names = QFont.substitutes(family := QApplication.font().family())
    QFont.removeSubstitutions(family)
    spare = [QRawFont.fromFont(QFont(name)) for name in names]
    assert any(all(font.supportsCharacter(ord(sign)) for sign in "♠♥♦♣✓★○↑") for font in spare)


@pytest.fixture
def faults(monkeypatch):
    """Gathers what is wrong with each text that the game paints."""
    found, draw, elide = set(), QPainter.drawText, QFontMetrics.elidedText

    def checking(painter, box, flags, text):
        font, size = painter.font(), painter.font().pixelSize()
        width = max(map(QFontMetricsF(font).horizontalAdvance, text.split("\n")))
        if any(map(str.isalpha, text)):
            if size < (theme.LEAST_LATIN_PX if text.isascii() else theme.LEAST_PX):
                found.add(f"{size} px: {text}")
            is_loose = int(getattr(flags, "value", flags)) & LOOSE
            if width > QRectF(box).width() + 1 and not is_loose:
                found.add(f"cut short: {text}")
        draw(painter, box, flags, text)

    def eliding(metrics, text, *how):
        if (shorter := elide(metrics, text, *how)) != text:
            found.add(f"cut short: {text}")
        return shorter

    monkeypatch.setattr(QPainter, "drawText", checking)
    monkeypatch.setattr(QFontMetrics, "elidedText", eliding)
    return found


@pytest.mark.parametrize(("covered", "shown"), [(True, "✓"), (False, "வெற்றி")])
def test_a_long_tag_keeps_its_word_on_a_card_in_full_view(qapp, monkeypatch, covered, shown):
    drawn, picture = [], QPixmap(80, 112)
    monkeypatch.setattr(QPainter, "drawText", lambda *given: drawn.append(given[-1]))
    with QPainter(picture) as painter:
        art.paint_tag(painter, picture.rect(), 0.44, art.Mark("வெற்றி", "gold", "✓"), covered)
    assert drawn == [shown]


@pytest.mark.parametrize("code", LANGUAGES)
def test_nothing_is_cut_short_or_too_small(launch, faults, code):
    robot = launch(Deal.numbered(42), language=code)
    window = robot.window
    window.resize(theme.SMALLEST)

    def look():
        pause(20)
        window.grab()
        for label in window.findChildren(QLabel):
            if label.isVisible() and label.text():
                wraps = label.wordWrap()
                need = label.heightForWidth(label.width()) if wraps else label.sizeHint().width()
                if need > (label.height() if wraps else label.width()):
                    faults.add(f"clipped: {label.text()}")
        moves = window.play.findChild(SeenPanel).moves
        for index in map(moves.model().index, range(moves.isVisible() * moves.model().rowCount())):
            moves.initViewItemOption(row := QStyleOptionViewItem())
            row.rect = moves.visualRect(index)
            moves.itemDelegate().initStyleOption(row, index)
            is_wide = row.fontMetrics.horizontalAdvance(row.text) > moves.viewport().width()
            if is_wide or row.font.pixelSize() < theme.LEAST_PX:
                faults.add(f"cut short: {index.data()}")

    robot.play(Move.parse("stock"))
    window.commands["hint"].trigger()
    wait_until(window.play.panel.isVisible, "the hint")
    look()
    for size in (QSize(1008, 560), theme.SMALLEST):
        window.resize(size)
        for _ in ("More", "Less"):
            pause(20)
            window.play.panel.coach.advice.more.click()
            look()
    robot.finish_deal(make_player("casual"))
    look()
    window.commands["review"].trigger()
    wait_until(lambda: window.review.model.review, "the review")
    look()
    window.pages.leave_page()
    robot.table.practise(played(rigged(stock="QS"), "stock"))
    look()
    robot.game.matches.start(MatchChoice("pool-101", 6, "casual", False, 1))
    window.commands["panel"].trigger()
    robot.finish_match(make_player("mindist"))
    look()
    window.commands["standings"].trigger()
    look()
    learn = window.pages.show_learn()
    for open_page in (learn.show_home, learn.open_form, lambda: learn.open_lesson(9)):
        open_page()
        look()
    assert faults == set()
