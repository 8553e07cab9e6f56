import gc
import runpy
from datetime import datetime
from pathlib import Path
from string import Formatter

import pytest
from packs import played, rigged
from PySide6.QtCore import QLocale

from rummy_desktop.engine import Move
from rummy_desktop.engine.message import Message
from rummy_desktop.models.language import tr, use_language
from rummy_desktop.models.words import day, moment
from rummy_desktop.tools.robot import pause

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "art/translations.py"))


def fields(template):
    return sorted(name for _, name, _, _ in Formatter().parse(template) if name)


def test_every_message_is_translated_with_the_same_values():
    chinese = SCRIPT["translations"]()
    assert set(chinese) == set(SCRIPT["messages"]()), "run art/translations.py"
    assert [
        text for text, done in chinese.items() if not done or fields(done) != fields(text)
    ] == []


def test_the_compiled_translation_is_fresh(tmp_path):
    SCRIPT["compile_to"](tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == SCRIPT["COMPILED"].read_bytes()


@pytest.mark.parametrize(
    ("system", "chosen"), [("zh_CN", "zh_CN"), ("zh_SG", "zh_CN"), ("hi_IN", "en")]
)
def test_the_language_follows_the_system(qapp, monkeypatch, system, chosen):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert use_language("system") == chosen
    monkeypatch.undo()
    use_language("en")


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
    assert robot.window.play.table.note.text() == "K♣ 刚从明弃牌堆拿来，本回合不能弃掉。"
    robot.window.commands["language=en"].trigger()
    pause(20)
    assert robot.window.play.buttons["discard"].text() == "Discard"
