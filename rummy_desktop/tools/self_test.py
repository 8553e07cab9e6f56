"""`rummy-desktop --self-test`: a whole deal through the real window, on a temporary store."""

import sys
import tempfile
import traceback
from contextlib import suppress
from importlib.machinery import ExtensionFileLoader
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QDialog

from ..asset_folder import ASSETS
from ..coach.themes import Theme
from ..engine.cards import FACES
from ..engine.deal import Deal
from ..engine.search.holding import COMPILED
from ..languages import TRANSLATED
from ..models import audio
from ..models.language import load_translations, tr
from ..models.settings import Settings
from ..models.sound import Sound
from ..models.words import EMBLEMS
from ..opponent.expert.compiled import evaluator
from ..opponent.levels import make_player
from ..play.matches import MatchChoice
from ..storage.folders import Folders
from ..storage.saved_deal import SavedDeal
from ..storage.saved_match import MIXED
from ..widgets.main_window import MainWindow
from ..widgets.start import application, open_window
from ..widgets.style import art
from .robot import Robot, pause, wait_until


def self_test(log: Path) -> int:
    """The exit status. A failure also goes to `log`, since a windowed build has no console."""
    application()
    faults: list[str] = []

    def qt_message(kind: QtMsgType, context: object, text: str) -> None:
        # Warnings often speak of the desktop, such as a missing portal, and not of the game.
        if kind in (QtMsgType.QtCriticalMsg, QtMsgType.QtFatalMsg):
            faults.append(text)

    hook, handler = sys.excepthook, qInstallMessageHandler(qt_message)
    sys.excepthook = lambda *caught: faults.append("".join(traceback.format_exception(*caught)))
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            _run(Path(folder))
    except Exception:
        faults.append(traceback.format_exc())
    finally:
        sys.excepthook = hook
        qInstallMessageHandler(handler)
    if not faults:
        print(f"Self-test passed ({'compiled' if COMPILED else 'interpreted'} search).")
        return 0
    report = "\n".join(["Self-test failed:", *faults])
    print(report, file=sys.stderr)
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(report, "utf-8")
    return 1


def _check(holds: object, fault: str) -> None:
    if not holds:
        raise RuntimeError(fault)


def _check_sounds() -> None:
    """They play on miniaudio's null device, which needs no sound card and makes no noise."""
    output = audio.Output(audio.NULL_BACKEND)
    try:
        for sound in Sound:
            clip = audio.read_clip(sound)
            _check(any(clip), f"the {sound} sound is silent")
            output.mixer.add(clip, 1)
        wait_until(lambda: output.mixer.is_empty, "the sounds to play")
    finally:
        output.close()


def _check_learn(window: MainWindow) -> None:
    learn = window.pages.show_learn()
    learn.open_drills(Theme.OPEN_PILE)
    drills = learn.drills
    assert drills
    wait_until(lambda: drills.waiting, "a drill", seconds=120)
    assert drills.drill
    drills.request(drills.drill.puzzle.tempting)
    _check(
        any(row.answers for row in window.game.store.progress.drills().values()),
        "the missed drill was not kept",
    )


def _run(folder: Path) -> None:
    if getattr(sys, "frozen", False):
        # It calls every other compiled module in C.
        _check(isinstance(evaluator.__loader__, ExtensionFileLoader), "the expert is not compiled")
    for four_colour in (False, True):
        for card in (*FACES, None):
            picture = art.card_pixmap(card, art.card_size(20), 1, four_colour).toImage()
            _check(picture.pixelColor(10, 14).alpha(), f"the picture of {card} is blank")
    for name in EMBLEMS:
        picture = art.emblem_pixmap(name, QSize(20, 20), 1).toImage()
        _check(picture.pixelColor(10, 10).alpha(), f"the {name} emblem is blank")
    _check((ASSETS / "notices.txt").read_bytes(), "no licence notices")
    _check_sounds()

    folders = Folders.under(folder)
    settings = Settings(folders.settings)
    settings.speed, settings.language, settings.introduced = "off", "en", True
    settings.mute = True
    window = open_window(folders)
    try:
        window.game.matches.start(MatchChoice("points", 3, MIXED, False, 1))
        pause(100)
        Robot(window).finish_match(make_player("mindist"))
        _check(window.game.store.matches()[0].place, "the match was not kept")
        window.game.table.resume(SavedDeal(Deal.numbered(1), "expert"))
        pause(100)
        Robot(window).finish_deal(make_player("strong"))
        finished = window.game.table.deal
        window.pages.show_review(window.game.table.saved)
        wait_until(lambda: window.review and window.review.chart.values, "the review", seconds=120)
        window.files.save(folder / "牌局.rummy")
        window.files.open(folder / "牌局.rummy")
        _check(
            window.game.table.saved.practice and window.game.table.deal == finished,
            "the file did not open",
        )
        _check_learn(window)
        _check(window.game.store.problem is None, f"not saved: {window.game.store.problem}")
    finally:
        window.quit_now()

    for code in TRANSLATED:
        # Loaded here, since the window passes over a language whose font the system lacks
        load_translations(code)
        _check(not tr("Indian Rummy").isascii(), f"the translation {code} did not load")
        cancel = QCoreApplication.translate("QPlatformTheme", "Cancel")
        _check(cancel != "Cancel", f"Qt's own words in {code} did not load")

    settings.language = TRANSLATED[0]
    window = open_window(folders)
    try:
        _check(window.game.table.deal == finished, "the deal did not resume")
        for name in ("help", "history", "replay", "about"):
            window.commands[name].trigger()
            pause(50)
            dialogs = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
            _check(len(dialogs) == 1, f"{name} did not open")
            dialogs[0].reject()
    finally:
        window.quit_now()
