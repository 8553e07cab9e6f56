"""Opening the window on a player's folders."""

import sys

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent, QFont, QPixmapCache
from PySide6.QtWidgets import QApplication

from ..models.game import Game
from ..models.garbage import collect_on_this_thread
from ..models.overrides import qt_override
from ..models.settings import Settings
from ..storage.folders import Folders
from ..storage.store import Store
from .main_window import MainWindow
from .style.art import app_icon
from .style.input import InputWatcher
from .style.parts import after_first_paint

CARD_CACHE_KIB = 24 * 1024
SYMBOL_FONTS = ["Segoe UI Symbol", "DejaVu Sans"]  # Windows' own, and one that Wine finds


def application() -> QApplication:
    running = QApplication.instance()
    # As an argument, since `setStyle` makes PySide build all of QStyle's enums, which is slow
    arguments = [*sys.argv[:1], "-style", "fusion"]
    app = running if isinstance(running, QApplication) else QApplication(arguments)
    app.setApplicationName("rummy-desktop")
    app.setDesktopFileName("rummy-desktop")
    return app


def open_window(folders: Folders) -> MainWindow:
    collect_on_this_thread()
    # The worker's Python code must hand over the GIL well within a frame.
    sys.setswitchinterval(0.0005)
    QPixmapCache.setCacheLimit(CARD_CACHE_KIB)
    if sys.platform == "win32":
        add_symbol_fonts()
    game = Game(Store(folders.store), Settings(folders.settings))
    warnings: list[object] = []
    hold = game.warned.connect(warnings.append)
    game.table.start()
    QObject.disconnect(hold)
    window = MainWindow(game)
    window.show()
    InputWatcher(window)
    window.play.table.deal_in()
    if window.play.intro:
        window.play.intro.present()
    for warning in warnings:
        game.warned.emit(warning)
    after_first_paint(window, lambda: QApplication.setWindowIcon(app_icon()))
    after_first_paint(window, game.speaker.load)
    after_first_paint(window, game.look_after_store)
    return window


def add_symbol_fonts() -> None:
    """Amid an Indian script, Qt on Windows looks for ♥ or ✓ only in that script's own fonts."""
    QFont.insertSubstitutions(QApplication.font().family(), SYMBOL_FONTS)


class FinderFiles(QObject):
    """macOS hands over a double-clicked file as an event, and not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        application().installEventFilter(self)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.come_forward(event.file())
            return True
        return False
