import html
import re
from importlib.resources import files
from typing import NamedTuple

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt, QUrl
from PySide6.QtGui import QAccessible, QScreen, QTextDocument
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from rummy_desktop.engine import Card, Deal, Move, Rank, arrange, distance, parse_cards, penalty
from rummy_desktop.engine.cards import FACES, wild_rank
from rummy_desktop.engine.melds import MeldKind, meld_kind
from rummy_desktop.models.language import use_language
from rummy_desktop.models.words import spoken
from rummy_desktop.widgets.dialogs.help import Fan, HelpDialog
from rummy_desktop.widgets.style import theme

LANGUAGES = ("en", "zh_CN")
PAGES = {
    language: (files("rummy_desktop.assets") / "help" / f"{language}.html").read_text("utf-8")
    for language in LANGUAGES
}
# What the reader is told for each claim, in each language.
VERDICTS = {
    "indicator": ("The indicator", "百搭指示牌"),
    "wilds": ("Wilds", "百搭"),
    "pure sequence": ("Pure sequence", "纯顺"),
    "impure sequence": ("Impure sequence", "非纯顺"),
    "set": ("Set", "同点数组"),
    "no meld": ("Not a meld", "不成牌组"),
    "declare": ("Can declare", "可以宣告"),
    "no declare": ("Cannot declare", "不能宣告"),
    "penalty": ("Penalty {}", "罚分 {}"),
    "outs": ("{} cards complete it", "{} 张进张"),
}
EXAMPLE = re.compile(
    r'data-claim="([a-z ]+?)(?: (\d+))?">\s*<img src="([^"]+)"\s+alt="([^"]+)"><br>\s*'
    r"<b[^>]*>(.*?)</b><br>(.*?)</td>",
    re.DOTALL,
)


class Example(NamedTuple):
    language: str
    claim: str
    number: int | None
    url: QUrl
    alt: str
    verdict: str
    caption: str

    @property
    def fan(self):
        return Fan.parse(self.url)

    @property
    def cards(self):
        return sum(self.fan.groups, ())


def examples(language):
    return [
        Example(language, claim, int(number) if number else None, QUrl(html.unescape(src)), *text)
        for claim, number, src, *text in EXAMPLE.findall(PAGES[language])
    ]


def each_example(*claims):
    chosen = [e for language in LANGUAGES for e in examples(language) if e.claim in claims]
    assert chosen
    return pytest.mark.parametrize("example", chosen, ids=lambda e: f"{e.language} {e.url.path()}")


each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_every_picture_carries_a_claim_that_is_checked_here(language):
    assert len(examples(language)) == PAGES[language].count("<img")
    assert {example.claim for example in examples(language)} == set(VERDICTS)


def test_both_languages_have_the_same_sections_examples_and_figures():
    marks = re.compile(r'(?:name|href|src|data-claim|data-fact)="[^"]+"')
    english, chinese = (marks.findall(PAGES[language]) for language in LANGUAGES)
    assert english == chinese


@each_example(*VERDICTS)
def test_the_reader_is_told_what_is_checked(example):
    wording = VERDICTS[example.claim][LANGUAGES.index(example.language)]
    assert example.verdict == wording.format(example.number)
    total = sum(card.points(example.fan.wild) for card in example.cards)
    assert {int(n) for n in re.findall(r"\d+", example.caption)} <= {example.number, total}


@each_example("indicator")
def test_the_indicator_names_the_wild_rank_of_every_example(example):
    (indicator,) = example.cards
    assert {other.fan.wild for other in examples(example.language)} == {wild_rank(indicator)}


@each_example("wilds")
def test_the_wilds_shown_are_all_the_wilds(example):
    assert set(example.cards) == {card for card in FACES if card.is_wild(example.fan.wild)}


@each_example("pure sequence", "impure sequence", "set", "no meld")
def test_melds(example):
    assert (meld_kind(example.cards, example.fan.wild) or "no meld") == example.claim


@each_example("declare", "no declare")
def test_declarations(example):
    wild, wins = example.fan.wild, example.claim == "declare"
    assert len(example.cards) == 13
    assert all(meld_kind(group, wild) for group in example.fan.groups)
    assert arrange(example.cards, wild).can_declare == wins
    assert (distance(example.cards, wild) == 0) == wins


@each_example("penalty")
def test_penalties_and_the_cards_marked_as_counting(example):
    fan = example.fan
    counted = [card for i, group in enumerate(fan.groups) if fan.counts(i) for card in group]
    assert len(example.cards) == 13
    assert penalty(example.cards, fan.wild) == example.number
    assert sorted(counted) == sorted(arrange(example.cards, fan.wild).loose)


@each_example("outs")
def test_the_cards_that_complete_a_pair(example):
    kinds = [meld_kind((*example.cards, card), example.fan.wild) for card in FACES]
    assert 2 * kinds.count(MeldKind.PURE_SEQUENCE) == example.number


def pass_turn(deal):
    deal = deal.play(Move.parse("stock"))
    return deal.play(next(move for move in deal.legal_moves() if str(move).startswith("discard")))


@each_language
def test_the_figures_in_the_rules_are_the_engines(language):
    start = deal = Deal.numbered(1)
    draws = 0
    while deal.outcome is None:
        deal, draws = pass_turn(deal), draws + 1
    worst = parse_cards("10S 10S JH JH QD QD KC KC AS AS 9H 9H 8D")
    facts = {
        "pack": 2 * len(FACES),
        "hand": len(start.view(start.turn).hand),
        "stock": draws,
        "first drop": start.play(Move.parse("drop")).outcome.points,
        "later drop": pass_turn(pass_turn(start)).play(Move.parse("drop")).outcome.points,
        "cap": penalty(worst, Rank.SEVEN),
        "high card": Card.parse("AS").points(Rank.SEVEN),
        "wild": Card.parse("7S").points(Rank.SEVEN),
    }
    shown = re.findall(r'data-fact="([^"]+)">(\d+)<', PAGES[language])
    assert {(name, int(figure)) for name, figure in shown} == set(facts.items())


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
        assert (top.text(), top.blockFormat().headingLevel()) == (title, 2)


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
    for example in examples(language):
        fan = example.fan
        for at, (group, said) in enumerate(
            zip(fan.groups, re.split("; |；", example.alt[:-1]), strict=True)
        ):
            cards, *points = re.split(": |：", said)
            names = re.split(", |、", re.sub(r" \(wild\)|（百搭）", "*", cards))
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


@each_language
def test_the_page_keeps_to_the_words_of_the_table(language):
    unwanted = r"lower is better|越低越好|(?<!百搭)指示牌|陪练|Ctrl|Shift|\bAlt\b|Cmd|⌘"
    assert re.findall(unwanted, PAGES[language]) == []
