import gc
import os

import pytest
from desktops import screen
from hypothesis import HealthCheck, settings
from PySide6.QtWidgets import QMessageBox

from rummy_desktop.models.garbage import collect_if_due
from rummy_desktop.models.language import use_language
from rummy_desktop.models.settings import Settings
from rummy_desktop.storage.folders import Folders
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.tools.robot import Robot, pause
from rummy_desktop.widgets.start import open_window
from rummy_desktop.widgets.style import theme
from rummy_desktop.widgets.style.input import InputWatcher

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=200, suppress_health_check=HealthCheck
)
settings.register_profile("brief", settings.get_profile("seeded"), max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def collecting_on_the_main_thread():
    """As the game does, for the tests that run no event loop."""
    gc.disable()
    yield
    collect_if_due()


@pytest.fixture
def folders(tmp_path):
    return Folders.under(tmp_path / "player")


@pytest.fixture
def desktop(tmp_path):
    with screen(tmp_path) as environment:
        yield environment


@pytest.fixture
def launch(qtbot, folders):
    """Opens the game on the test's own folders, and gives a robot to play it."""
    windows = []

    def launch(deal=None, level="strong", **options):
        settings = Settings(folders.settings)
        for name, value in (
            {"speed": "off", "language": "en", "introduced": True, "mute": True} | options
        ).items():
            setattr(settings, name, value)
        windows.append(window := open_window(folders))
        window.resize(1024, 640)
        if not window.findChild(QMessageBox):
            with qtbot.waitActive(window):
                window.activateWindow()
        if deal:
            window.game.table.resume(SavedDeal(deal, level))
        pause(0)
        return Robot(window)

    yield launch
    for window in windows:
        window.quit_now()
        window.deleteLater()
    InputWatcher._pressed = None
    if windows:
        use_language("en")
        theme.apply_palette(False)
    pause(0)
