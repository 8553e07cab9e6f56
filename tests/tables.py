"""The table without a window."""

from collections import deque
from dataclasses import dataclass, field

from rummy_desktop.opponent import make_player
from rummy_desktop.play.matches import MatchChoice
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


def play_for_ever(path, pipe):
    """Deals and matches by turns. Sends each position once it has been stored."""
    table = Table(Store(path), Preferences(), Listener(deque(maxlen=1)))
    table.start()
    while True:
        pipe.send((table.saved.id, len(table.saved.record()["moves"])))
        if table.saved.finished and isinstance(table.saved, SavedDeal):
            table.resume(MatchChoice("deals-2", 3, "casual", False).dealt())
        elif table.saved.finished:
            table.new_deal()
        elif table.deal.outcome:
            table.next_deal()
        else:
            play = table.play if table.view.to_move else table.play_computers
            play(make_player("mindist").choose(table.deal.view(table.deal.turn)))
