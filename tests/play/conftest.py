from dataclasses import dataclass, field

import pytest

from rummy_desktop.play.guard import Guard
from rummy_desktop.play.table import Table
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store


@dataclass
class Preferences:
    level: str = "casual"
    auto_arrange: bool = True
    ask_before_wild: bool = True
    order: str = "none"
    tutor: bool = False

    def end_default_arranging(self):
        was, self.auto_arrange = self.auto_arrange, False
        return was


@dataclass
class Listener:
    """Stands for the window, and writes down all that it is told."""

    heard: list = field(default_factory=list)

    def __getattr__(self, name):
        return lambda *values, **named: self.heard.append((name, *values, *named.values()))

    def of(self, name):
        return [values for told, *values in self.heard if told == name]

    def notes(self):
        return [str(message) for (message,) in self.of("note") + self.of("refuse")]


@pytest.fixture
def sit(tmp_path):
    """Gives a table with a deal on it, whose `listener` has heard nothing yet, and its `guard`."""
    stores = []

    def sit(deal=None, **preferences):
        stores.append(store := Store(tmp_path / "store"))
        listener = Listener()
        table = Table(store, Preferences(**preferences), listener)
        table.listener, table.guard = listener, Guard(table, listener)
        if deal:
            table.resume(SavedDeal(deal, "strong"))
        else:
            table.start()
        listener.heard.clear()
        return table

    yield sit
    for store in stores:
        store.close()
