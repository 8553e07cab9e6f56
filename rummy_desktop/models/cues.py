"""Which sound goes with what happens."""

from collections.abc import Sequence

from ..engine.cards import Rank
from ..engine.events import Event
from ..engine.melds import meld_kind
from ..engine.outcome import Outcome
from ..engine.seats import Seat
from ..play.layout import Layout
from .sound import Sound


def sounds_of(events: Sequence[Event], outcome: Outcome | None) -> list[Sound]:
    sounds = []
    for event in events:
        if event.is_draw or event.is_throw:
            sounds.append(Sound.DRAW if event.is_draw else Sound.DISCARD)
        elif event.refill:
            sounds.append(Sound.SHUFFLE)
    if outcome and outcome.winner is not None:
        sounds.append(Sound.WIN if outcome.winner == Seat.PERSON else Sound.LOSS)
    return sounds


def melds_made(layout: Layout, wild: Rank) -> int:
    return sum(meld_kind(group, wild) is not None for group in layout.cards)
