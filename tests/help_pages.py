"""The help pages, and the examples pictured in them."""

import html
import re
from importlib.resources import files
from typing import NamedTuple

import pytest
from PySide6.QtCore import QUrl

from rummy_desktop.languages import LANGUAGES
from rummy_desktop.widgets.dialogs.help import Fan

PAGES = {
    language: (files("rummy_desktop.assets") / "help" / f"{language}.html").read_text("utf-8")
    for language in LANGUAGES
}
EXAMPLE = re.compile(
    r'data-claim="([a-z ]+?)(?: (\d+))?">\s*<img src="([^"]+)"\s+alt="([^"]+)"><br>\s*'
    r"<b[^>]*>(.*?)</b><br>(.*?)</td>",
    re.DOTALL,
)


class Example(NamedTuple):
    language: str
    claim: str
    number: int | None
    url: QUrl
    alt: str
    verdict: str
    caption: str

    @property
    def fan(self):
        return Fan.parse(self.url)

    @property
    def cards(self):
        return sum(self.fan.groups, ())


def examples(language):
    return [
        Example(language, claim, int(number) if number else None, QUrl(html.unescape(src)), *text)
        for claim, number, src, *text in EXAMPLE.findall(PAGES[language])
    ]


each_language = pytest.mark.parametrize("language", LANGUAGES)
