"""The player's language. Every message is in one Qt translation context."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ..asset_folder import ASSETS
from ..engine.cards import JOKER, Card
from ..engine.message import Message

CONTEXT = "Rummy"
_translators: list[QTranslator] = []


def say(message: Message) -> str:
    return message.render(lambda text: QCoreApplication.translate(CONTEXT, text), shown)


def tr(template: str, /, **values: object) -> str:
    return say(Message(template, **values))


def shown(value: object) -> str:
    if isinstance(value, Card):
        return tr("Joker") if value == JOKER else value.symbol
    return str(value)


def use_language(choice: str) -> str:
    """Switch to "en", "zh_CN" or what "system" stands for, and say which that was."""
    app = QCoreApplication.instance()
    assert app is not None
    if choice == "system":
        known = [name for name in QLocale.system().uiLanguages() if name[:2] in ("en", "zh")]
        choice = "zh_CN" if known and known[0].startswith("zh") else "en"
    while _translators:
        app.removeTranslator(_translators.pop())
    if choice != "en":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        our_folder = str(ASSETS / "translations")
        for name, folder in (("qtbase", qt_folder), ("rummy", our_folder)):
            translator = QTranslator()
            if translator.load(f"{name}_{choice}", folder):
                app.installTranslator(translator)
                _translators.append(translator)
    return choice
