import re

import pytest
from help_pages import PAGES, each_language, examples
from PySide6.QtCore import QEvent, QPoint, QRect, Qt, QUrl
from PySide6.QtGui import QAccessible, QScreen, QTextDocument
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from rummy_desktop.models.language import tr, use_language
from rummy_desktop.models.words import spoken
from rummy_desktop.widgets.dialogs.help import HelpDialog
from rummy_desktop.widgets.style import theme


@pytest.fixture
def open_help(qtbot):
    def open_help(language="en", four_colour=False, parent=None):
        dialog = HelpDialog(language, four_colour, parent)
        if parent is None:
            qtbot.addWidget(dialog)
        with qtbot.waitExposed(dialog):
            dialog.show()
        return dialog

    return open_help


def picture(dialog, url):
    return dialog.page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(url))


def button(dialog, text):
    return next(each for each in dialog.findChildren(QPushButton) if each.text() == text)


@pytest.mark.parametrize(("language", "title"), [("en", "How to play"), ("zh_CN", "印度拉米")])
def test_the_page_opens_in_its_language_and_fits_the_narrowest_window(open_help, language, title):
    dialog = open_help(language)
    dialog.resize(dialog.minimumSize())
    dialog.page.document().size()  # Finishes the layout, which is lazy.
    QApplication.processEvents()
    assert dialog.page.toPlainText().startswith(title)
    assert dialog.page.horizontalScrollBar().maximum() == 0
    assert all(picture(dialog, example.url).width() >= 80 for example in examples(language))


@each_language
def test_each_link_in_the_contents_brings_its_heading_to_the_top(open_help, qtbot, language):
    dialog = open_help(language)
    dialog.resize(dialog.minimumSize())
    page = dialog.page
    for title in re.findall(r'<a href="#\w+">(.*?)</a>', PAGES[language]):
        qtbot.mouseClick(button(dialog, "Contents"), Qt.MouseButton.LeftButton)
        link = page.document().find(title)
        while not link.charFormat().isAnchor():
            link = page.document().find(title, link)
        link.setPosition(link.selectionStart() + 1)
        where = page.cursorRect(link).center()
        qtbot.mouseClick(page.viewport(), Qt.MouseButton.LeftButton, pos=where)
        top = page.cursorForPosition(QPoint(20, 10)).block()
        assert (top.text(), top.blockFormat().headingLevel()) == ("\u200b" + title, 2)


def test_close_closes(open_help, qtbot):
    dialog = open_help()
    qtbot.mouseClick(button(dialog, "Close"), Qt.MouseButton.LeftButton)
    assert not dialog.isVisible()


def test_wilds_and_only_wilds_are_marked(open_help):
    dialog = open_help()
    wild, plain, also_plain = (picture(dialog, f"fan:7H?wild={rank}").toImage() for rank in "789")
    assert wild != plain == also_plain


def test_pictures_follow_the_four_colour_option(open_help):
    two, four = open_help(four_colour=False), open_help(four_colour=True)
    changed = {
        suit
        for suit in "SHDC"
        if picture(two, url := f"fan:5{suit}?wild=7").toImage() != picture(four, url).toImage()
    }
    assert changed == {"D", "C"}


def test_pictures_are_redrawn_in_place_on_a_denser_screen(open_help, monkeypatch):
    dialog = open_help()
    page, url = dialog.page, examples("en")[0].url
    page.scrollToAnchor("scoring")
    position, before = page.verticalScrollBar().value(), picture(dialog, url)

    monkeypatch.setattr(page, "devicePixelRatioF", lambda: 2 * before.devicePixelRatio())
    QApplication.sendEvent(page, QEvent(QEvent.Type.DevicePixelRatioChange))

    after = picture(dialog, url)
    assert after.width() == 2 * before.width()
    assert after.deviceIndependentSize() == before.deviceIndependentSize()
    assert page.verticalScrollBar().value() == position > 0


@each_language
def test_alternative_text_names_the_cards_in_order_and_what_they_cost(qapp, request, language):
    request.addfinalizer(lambda: use_language("en"))
    use_language(language)
    wild = rf"(?i) ?[(（]{tr('Wild')}[)）]"
    for example in examples(language):
        fan = example.fan
        for at, (group, said) in enumerate(
            zip(fan.groups, re.split("; |；", example.alt[:-1]), strict=True)
        ):
            cards, *points = re.split(": |：", said)
            names = re.split(", |、", re.sub(wild, "*", cards))
            assert names == [spoken(card) + "*" * (card.rank == fan.wild) for card in group]
            total = sum(card.points(fan.wild) for card in group)
            assert [int(text.split()[0]) for text in points] == [total] * fan.counts(at)


@each_language
def test_a_screen_reader_finds_each_alternative_text_at_its_picture(open_help, language):
    dialog = open_help(language)
    text = QAccessible.queryAccessibleInterface(dialog.page).textInterface()
    after_pictures = text.text(0, text.characterCount()).split("\ufffc")[1:]
    for heard, example in zip(after_pictures, examples(language), strict=True):
        assert heard.startswith(example.alt)


@each_language
@pytest.mark.parametrize("corner", [QPoint(0, 0), QPoint(600, 300)])
def test_the_dialog_opens_within_a_small_screen(open_help, qtbot, monkeypatch, language, corner):
    screen = QRect(0, 0, 850, 450)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: screen)
    qtbot.addWidget(window := QWidget())
    window.setGeometry(corner.x(), corner.y(), 240, 140)
    dialog = open_help(language, parent=window)
    assert screen.contains(dialog.frameGeometry())
    assert dialog.width() <= 834 and dialog.height() <= 410
    assert dialog.page.horizontalScrollBar().maximum() == 0
    for each in dialog.findChildren(QPushButton):
        assert each.visibleRegion().boundingRect() == each.rect()


@pytest.mark.parametrize("pixels", [13, 26])
def test_the_text_has_the_font_of_the_main_window(open_help, qtbot, pixels):
    qtbot.addWidget(window := QWidget())
    window.setStyleSheet(theme.style_sheet(pixels / 13))
    dialog = open_help(parent=window)
    dialog.resize(dialog.minimumSize())
    document = dialog.page.document()
    document.size()  # Finishes the layout, which is lazy.
    QApplication.processEvents()
    line = document.find("Draw a card").block().layout().lineAt(0)
    assert pixels <= line.height() < 1.6 * pixels
    assert dialog.page.horizontalScrollBar().maximum() == 0


def test_colours_are_those_of_the_theme_when_the_dialog_opens(open_help, monkeypatch):
    colours = {"TEXT": "#00ffff", "NIGHT": "#000001", "GOLD": "#ffff00", "PANEL": "#000080"}
    for name, colour in colours.items():
        monkeypatch.setattr(theme, name, colour)
    dialog = open_help()
    dialog.page.zoomIn(10)  # Thin strokes have no pixel of their own colour.
    image = dialog.grab().toImage()
    seen = {image.pixelColor(x, y).name() for x in range(0, 600, 2) for y in range(0, 500, 2)}
    assert seen >= set(colours.values())
