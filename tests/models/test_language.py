import gc
from datetime import datetime

import pytest
import sources
import update
from packs import played, rigged
from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QApplication

from rummy_desktop.engine import Move
from rummy_desktop.engine.message import Message, Plural
from rummy_desktop.languages import LANGUAGES, TRANSLATED
from rummy_desktop.models.language import say, tr, use_language
from rummy_desktop.models.words import day, moment
from rummy_desktop.play.matches import MatchChoice
from rummy_desktop.tools.robot import pause, wait_until

each_translation = pytest.mark.parametrize("code", TRANSLATED)


@pytest.fixture(autouse=True)
def english_again(qapp):
    yield
    use_language("en")


@each_translation
def test_every_text_is_translated_with_its_values_and_in_the_glossarys_words(code):
    known = update.read(code)
    assert list(known) == update.wanted(code), "run art/translating/update.py"
    assert list(update.faults(code, known)) == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [("", "untranslated"), ("ड्रॉप", "other placeholders"), ("छोड़ें {price}", "word for 'drop'")],
)
def test_a_faulty_translation_is_found(translation, fault):
    known = update.read("hi") | {(sources.GAME, "Drop for {price}"): [translation]}
    (found,) = update.faults("hi", known)
    assert fault in found


@each_translation
def test_the_compiled_translation_is_fresh(code, tmp_path):
    update.compile_to(code, fresh := tmp_path / "fresh.qm")
    assert fresh.read_bytes() == update.file_of(code).with_suffix(".qm").read_bytes()


def test_the_texts_that_stand_in_for_qts_own_are_ones_that_qt_asks_for():
    german = QTranslator()
    assert german.load("qtbase_de", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for context, texts in sources.QT_TEXTS.items():
        assert [text for text in texts if not german.translate(context, text)] == []


@each_translation
def test_qts_own_buttons_are_translated(code):
    assert use_language(code) == code
    assert not QCoreApplication.translate("QPlatformTheme", "Cancel").isascii()


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_count_picks_its_plural_form(code):
    use_language(code)
    english = ["{count} drop left", "{count} drops left"]
    forms = english if code == "en" else update.read(code)[sources.GAME, english[1]]
    said = [say(Plural(*english, count=count)) for count in (1, 2)]
    assert said == [forms[0].format(count=1), forms[-1].format(count=2)]
    assert len(forms) == LANGUAGES[code].plural_forms


@pytest.mark.parametrize(
    ("system", "chosen"),
    [("zh_SG", "zh_CN"), ("hi_IN", "hi"), ("ta_LK", "ta"), ("te_IN", "te"), ("de_DE", "en")],
)
def test_the_language_follows_the_system(monkeypatch, system, chosen):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert use_language("system") == chosen


@each_translation
def test_the_introduction_offers_each_language_in_its_own_name(launch, code):
    robot = launch(rigged(), introduced=False)
    button = robot.window.play.intro.languages[code]
    wait_until(lambda: button.text() == LANGUAGES[code].name, "the name")
    robot.click(button)
    pause(20)
    assert robot.window.language == robot.game.settings.language == code
    assert robot.window.play.intro.next.text() == tr("Next") != "Next"


def test_a_script_without_a_font_is_said_so_in_english(launch, monkeypatch):
    monkeypatch.setattr(QFontMetrics, "inFontUcs4", lambda _, letter: chr(letter) != "த")
    window = launch(rigged(), language="ta", introduced=False).window
    assert window.notice.isVisible() and "no font for Tamil" in window.notice.text()
    assert window.play.buttons["discard"].text() == "Discard"
    offered = window.play.intro.languages
    wait_until(offered["hi"].text, "the names")
    assert [code for code, button in offered.items() if button.isHidden()] == ["ta"]
    window.commands["language=ta"].parent().aboutToShow.emit()
    assert [window.commands[f"language={code}"].text() for code in ("ta", "hi")] == [
        "Tamil",
        "हिन्दी",
    ]
    window.commands["language=en"].trigger()
    pause(20)
    assert window.notice.isHidden()


def test_a_phrase_in_a_cards_place_leaves_no_space_amid_chinese(launch):
    launch(rigged(), language="zh_CN")
    said = tr("The stock may bring {outs}, for a second sequence.", outs=Message("a wild"))
    assert "百搭" in said and " " not in said


def test_a_language_that_is_not_in_use_loads_nothing_at_the_start(launch, monkeypatch):
    asked = []
    monkeypatch.setattr(QFontMetrics, "inFontUcs4", lambda _, letter: asked.append(letter))
    monkeypatch.setattr(QTranslator, "load", lambda _, name, folder: asked.append(name))
    monkeypatch.setattr("rummy_desktop.widgets.table.intro.FIRST_PAINT_MS", 60_000)
    window = launch(rigged(), introduced=False).window
    assert not asked and all(
        one.text().isascii() for name, one in window.commands.items() if "language" in name
    )


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize(("system", "written"), [("hi_IN", "4/3/26"), ("en_US", "3/4/26")])
def test_dates_keep_the_systems_format(qapp, monkeypatch, language, system, written):
    fourth_of_march = datetime(2026, 3, 4, 12).timestamp()
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    use_language(language)
    try:
        assert day(fourth_of_march) == written and moment(fourth_of_march).startswith(written)
    finally:
        use_language("en")


def test_translating_leaves_no_garbage(qapp):
    gc.collect()
    assert tr("Take {card}", card=(Message("Wild"), "K")) == "Take Wild K"
    assert gc.collect() == 0


def test_switching_keeps_the_deal_and_translates_the_engine(launch):
    robot = launch(deal := played(rigged(), "pile"))
    groups = robot.table.layout.cards
    robot.window.commands["language=zh_CN"].trigger()
    pause(20)
    assert (robot.table.deal, robot.table.layout.cards) == (deal, groups)
    robot.play(Move.parse("discard KC"))
    assert robot.window.play.table.note.text() == "K♣ 刚从明弃牌堆拿来，本回合不能打出。"
    robot.window.commands["language=en"].trigger()
    pause(20)
    assert robot.window.play.buttons["discard"].text() == "Discard"


def test_a_devanagari_digit_opens_that_seats_card(launch):
    robot = launch(language="hi")
    robot.game.matches.start(MatchChoice("pool-101", 4, "casual", False, 1))
    robot.settle()
    two, x11_code = "२", 11
    press = QKeyEvent(
        QEvent.Type.KeyPress, ord(two), Qt.KeyboardModifier.NoModifier, x11_code, 0, 0, two
    )
    QApplication.sendEvent(robot.window.windowHandle(), press)
    assert tr("Tiger") in robot.window.play.player_card.accessibleName()
