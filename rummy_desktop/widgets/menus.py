"""The window's actions, declared as data, and the menus that show them."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from ..engine.levels import LEVELS
from ..languages import LANGUAGES
from ..models.language import SYSTEM, language_name, tr
from ..models.settings import Settings
from ..models.words import level_name
from .style.parts import key_name

# A name, its text, its key, and a shorter text for a button. None is a separator.
Item = tuple[str, str, str] | tuple[str, str, str, str] | None


def _items() -> dict[str, list[Item]]:
    return {
        tr("&Game"): [
            ("new", tr("New deal"), "Ctrl+N", tr("Deal again")),
            ("match", tr("New match…"), "Ctrl+Shift+N"),
            # These show only when they can be used.
            ("resume", tr("Back to the match"), ""),
            ("next", tr("Next deal"), "N"),
            ("rejoin", tr("Rejoin"), "J"),
            ("standings", tr("Final standings"), "F"),
            ("rematch", tr("Rematch"), ""),
            ("last_deal", tr("Last deal"), "V"),
            ("scoreboard", tr("Scores"), "B"),
            ("get_up", tr("Get up from the table"), "", tr("Get up")),
            ("abandon", tr("Abandon the match…"), ""),
            ("numbered", tr("Play a deal by number…"), "Ctrl+L"),
            ("copy_number", tr("Copy the deal's number"), "Ctrl+Shift+C"),
            None,
            ("open", tr("Open…"), "Ctrl+O"),
            ("save", tr("Save as…"), "Ctrl+S"),
            None,
            ("history", tr("History and statistics"), "Ctrl+T"),
            ("replay", tr("Replay this deal"), "Ctrl+P", tr("Replay")),
            ("review", tr("Review this deal"), "Ctrl+R", tr("Review")),
            None,
            ("export", tr("Export the history…"), ""),
            ("import", tr("Import a history…"), ""),
            None,
            ("quit", tr("Quit"), "Ctrl+Q"),
        ],
        tr("&Play"): [
            ("stock", tr("Draw from the stock"), "S"),
            ("pile", tr("Take the open card"), "O"),
            ("discard", tr("Discard"), "D"),
            ("declare", tr("Declare"), "W"),
            ("drop", tr("Drop"), "Ctrl+D"),
            ("skip", tr("Skip to the result"), "K", tr("Skip")),
            None,
            ("take_back", tr("Take back my last move"), "Ctrl+B"),
            ("hint", tr("Hint"), "H"),
        ],
        tr("H&and"): [
            ("undo", tr("Undo arranging"), "Ctrl+Z"),
            ("redo", tr("Redo"), "Ctrl+Shift+Z"),
            None,
            ("arrange", tr("Arrange"), "A"),
            ("cheapest", tr("Show the cheapest grouping"), "C"),
            ("by_suit", tr("Sort by suit"), "U", tr("By suit")),
            ("by_rank", tr("Sort by rank"), "R", tr("By rank")),
            None,
            ("select", tr("Select the card in focus") + "\t" + key_name("Space"), ""),
            ("group", tr("Group the selected cards"), "G", tr("Group")),
            ("left", tr("Move the card left"), "Shift+Left"),
            ("right", tr("Move the card right"), "Shift+Right"),
            None,
        ],
        tr("&Settings"): [("panel", tr("Hide the panel"), "P"), None],
        tr("&Help"): [
            ("learn", tr("Learn"), "L"),
            ("help", tr("How to play"), "F1"),
            ("intro", tr("Show the introduction"), "Shift+F1"),
            ("about", tr("About"), ""),
        ],
    }


def _name_languages(actions: dict[str, QAction]) -> None:
    """It waits for the menu to open, since each name loads a font."""
    for code in LANGUAGES:
        actions[f"language={code}"].setText(language_name(code))


def build_menus(
    bar: QMenuBar, settings: Settings, change: Callable[[str, object], None]
) -> dict[str, QAction]:
    """`change` is told of each setting that the player changes."""
    actions: dict[str, QAction] = {}
    menus = []
    for title, items in _items().items():
        menus.append(menu := bar.addMenu(title))
        for item in items:
            if item is None:
                menu.addSeparator()
                continue
            actions[item[0]] = action = menu.addAction(item[1])
            action.setShortcut(QKeySequence(item[2]))
            action.setAutoRepeat(item[0] in ("left", "right"))
            action.setIconText(item[3] if len(item) == 4 else item[1])
    others = QKeySequence.keyBindings(QKeySequence.StandardKey.Redo)
    redo = actions["redo"].shortcut()
    actions["redo"].setShortcuts(others if redo in others else [*others, redo])

    def switch(menu: QMenu, name: str, text: str) -> None:
        actions[name] = action = menu.addAction(text)
        action.setCheckable(True)
        action.setChecked(getattr(settings, name))
        action.triggered.connect(lambda: change(name, action.isChecked()))
        # Moving a card by hand can switch a setting off behind the menu's back.
        menu.aboutToShow.connect(lambda: action.setChecked(getattr(settings, name)))

    def choice(menu: QMenu, name: str, options: Iterable[tuple[str, str]]) -> None:
        group = QActionGroup(menu)
        for value, text in options:
            actions[f"{name}={value}"] = action = group.addAction(menu.addAction(text))
            action.setCheckable(True)
            action.setChecked(getattr(settings, name) == value)
            action.triggered.connect(partial(change, name, value))

    _, play, hand, options, _ = menus
    switch(play, "tutor", tr("Tutor: stop me before a costly move"))
    switch(hand, "auto_arrange", tr("Arrange after every draw"))
    choice(options.addMenu(tr("Level")), "level", ((name, level_name(name)) for name in LEVELS))
    speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast"), "off": tr("Off")}
    choice(options.addMenu(tr("Animation")), "speed", speeds.items())
    sound = options.addMenu(tr("Sound"))
    switch(sound, "mute", tr("Mute"))
    actions["mute"].setShortcut(QKeySequence("M"))
    sound.addSeparator()
    choice(
        sound, "volume", {"low": tr("Quiet"), "medium": tr("Medium"), "high": tr("Loud")}.items()
    )
    # The English word stays, for whoever has landed in a language that they cannot read.
    languages = options.addMenu(" / ".join(dict.fromkeys((tr("Language"), "Language"))))
    names = {code: one.english for code, one in LANGUAGES.items()}
    choice(languages, "language", {SYSTEM: tr("Same as the system"), **names}.items())
    languages.aboutToShow.connect(partial(_name_languages, actions))
    options.addSeparator()
    switch(options, "four_colour", tr("Four-colour deck"))
    switch(options, "high_contrast", tr("High contrast"))
    switch(options, "ask_before_wild", tr("Ask before discarding a wild"))
    # Or macOS guesses from the text, and may take a translated Drop or Leave for Quit.
    for action in bar.findChildren(QAction):
        action.setMenuRole(QAction.MenuRole.NoRole)
    actions["quit"].setMenuRole(QAction.MenuRole.QuitRole)
    actions["about"].setMenuRole(QAction.MenuRole.AboutRole)
    return actions
