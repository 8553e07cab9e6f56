"""The player's language. Every message is in one Qt translation context."""

import re

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontMetrics, QGuiApplication

from ..asset_folder import ASSETS
from ..engine.cards import JOKER, Card
from ..engine.message import Message, Plural
from ..languages import ENGLISH, LANGUAGES

CONTEXT = "Rummy"
SYSTEM = "system"
# Chinese sets a card off with spaces, which stray when a phrase takes the card's place.
_AMID_CHINESE = re.compile(r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])")
_translators: list[QTranslator] = []


def say(message: Message) -> str:
    return _AMID_CHINESE.sub("", message.render(_translated, shown))


def tr(template: str, /, **values: object) -> str:
    return say(Message(template, **values))


def shown(value: object) -> str:
    if isinstance(value, Card):
        return tr("Joker") if value == JOKER else value.symbol
    return str(value)


def _translated(message: Message) -> str:
    if not _translators:
        return message.english
    count = message.count if isinstance(message, Plural) else -1
    return QCoreApplication.translate(CONTEXT, message.template, None, count)


def language_meant(choice: str) -> str:
    """For "system", it is the first of the system's languages that the game speaks."""
    if choice != SYSTEM:
        return choice
    ours = {QLocale(code).language(): code for code in LANGUAGES}
    wanted = (QLocale(name).language() for name in QLocale.system().uiLanguages())
    return next((ours[language] for language in wanted if language in ours), ENGLISH)


def has_font(code: str) -> bool:
    """It loads the font, so nothing asks it of a language until that is to be shown."""
    letter = LANGUAGES[code].name[0]
    return letter.isascii() or QFontMetrics(QGuiApplication.font()).inFontUcs4(ord(letter))


def language_name(code: str) -> str:
    return LANGUAGES[code].name if has_font(code) else LANGUAGES[code].english


def use_language(choice: str) -> str:
    """Switch to it, or to English if it has no font, and say which that was."""
    meant = language_meant(choice)
    code = meant if has_font(meant) else ENGLISH
    load_translations(code)
    return code


def load_translations(code: str) -> None:
    app = QCoreApplication.instance()
    assert app is not None
    while _translators:
        app.removeTranslator(_translators.pop())
    if code == ENGLISH:
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("rummy", str(ASSETS / "translations"))):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            app.installTranslator(translator)
            _translators.append(translator)
