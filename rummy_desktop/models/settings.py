"""The player's settings, in an INI file."""

from collections.abc import Collection
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QByteArray, QSettings

from ..coach.themes import Difficulty
from ..engine.formats import FORMATS
from ..engine.levels import DEFAULT_LEVEL, LEVELS
from ..engine.rules import FEWEST_SEATS, MOST_SEATS
from ..languages import LANGUAGES
from ..play.hand import ORDERS
from ..play.matches import MatchChoice, offered_for
from ..storage.saved_match import MIXED
from .language import SYSTEM

# How long animations and the computer's pauses last, against normal
SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}
VOLUMES = {"low": 0.25, "medium": 0.55, "high": 1.0}
LONGEST_NAME = 20
_SWITCHES = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}

T = TypeVar("T", str, bool, QByteArray)


class Option(Generic[T]):
    """One setting. An unusable value reads as the default."""

    def __init__(self, default: T, choices: Collection[T] = ()) -> None:
        self._default: T = default
        self._choices: Collection[T] = choices

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        value = self.stored(settings)
        return self._default if value is None else value

    def stored(self, settings: "Settings") -> T | None:
        value = settings.file.value(self._name)
        if isinstance(value, str):
            value = value.strip().lower()
            words = {str(choice).lower(): choice for choice in self._choices}
            value = (_SWITCHES if isinstance(self._default, bool) else words).get(value)
        return value if isinstance(value, type(self._default)) else None

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.file.setValue(self._name, value)


class Settings:
    level = Option(DEFAULT_LEVEL, LEVELS)
    language = Option(SYSTEM, (SYSTEM, *LANGUAGES))
    speed = Option("normal", SPEEDS)
    four_colour = Option(False)
    auto_arrange = Option(True)
    ask_before_wild = Option(True)
    order = Option("none", ORDERS)
    volume = Option("medium", VOLUMES)
    mute = Option(False)
    high_contrast = Option(False)
    tutor = Option(False)
    match_format = Option("pool-101", FORMATS)
    match_seats = Option("4", [str(seats) for seats in range(FEWEST_SEATS, MOST_SEATS + 1)])
    match_level = Option(DEFAULT_LEVEL, (*LEVELS, MIXED))
    own_judge = Option(False)
    introduced = Option(False)
    knows_turns = Option(False)  # so the prompts can be short
    drill_grade = Option(Difficulty.EASY.value, [grade.value for grade in Difficulty])
    panel = Option(True)
    geometry = Option(QByteArray())

    def __init__(self, path: Path) -> None:
        self.file = QSettings(str(path), QSettings.Format.IniFormat)

    def duration(self, normal_ms: int) -> int:
        return round(normal_ms * SPEEDS[self.speed])

    @property
    def loudness(self) -> float:
        return 0.0 if self.mute else VOLUMES[self.volume]

    @property
    def name(self) -> str:
        """What the person is called at a club table, if they have said."""
        value = self.file.value("name", "")
        text = ", ".join(value) if isinstance(value, list) else str(value)  # typed with a comma
        return " ".join(text.split())[:LONGEST_NAME]

    @name.setter
    def name(self, name: str) -> None:
        self.file.setValue("name", name)

    @property
    def has_played_match(self) -> bool:
        return vars(Settings)["match_format"].stored(self) is not None

    @property
    def last_table(self) -> MatchChoice:
        format, seats = offered_for(self.match_format), int(self.match_seats)
        return MatchChoice(format, seats, self.match_level, self.own_judge)

    @last_table.setter
    def last_table(self, choice: MatchChoice) -> None:
        self.match_format, self.match_seats = choice.format, str(choice.seats)
        self.match_level, self.own_judge = choice.level, choice.own_judge

    def end_default_arranging(self) -> bool:
        """Switch auto-arrange off unless the player has ever set it. True if this did so."""
        if vars(Settings)["auto_arrange"].stored(self) is not None:
            return False
        self.auto_arrange = False
        return True
