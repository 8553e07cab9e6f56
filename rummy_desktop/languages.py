"""The languages that the game speaks. Each but English has a `.ts` file, and each a Help page."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str  # in itself, so that anyone can find their own
    english: str
    plural_forms: int  # as Qt counts them


ENGLISH = "en"
LANGUAGES = {
    ENGLISH: Language("English", "English", 2),
    "hi": Language("हिन्दी", "Hindi", 2),
    "ta": Language("தமிழ்", "Tamil", 2),
    "te": Language("తెలుగు", "Telugu", 2),
    "zh_CN": Language("简体中文", "Chinese", 1),
}
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
