"""What a mistake is about."""

from enum import StrEnum

from ..engine.message import Message
from ..engine.moves import DROP, Move
from ..engine.view import View
from .comparison import Comparison


class Theme(StrEnum):
    """The values are stored with drills."""

    PURE_SEQUENCE = "pure_sequence"
    WILDS = "wilds"
    MELDS = "melds"
    HIGH_CARDS = "high_cards"
    OPEN_PILE = "open_pile"
    DANGER = "danger"
    DROPPING = "dropping"

    @property
    def label(self) -> Message:
        return {
            Theme.PURE_SEQUENCE: Message("Pure sequence"),
            Theme.WILDS: Message("Wilds"),
            Theme.MELDS: Message("Building melds"),
            Theme.HIGH_CARDS: Message("High cards"),
            Theme.OPEN_PILE: Message("Open pile"),
            Theme.DANGER: Message("Danger"),
            Theme.DROPPING: Message("Dropping"),
        }[self]


def theme_of(view: View, move: Move, best: Move, why: Comparison) -> Theme | None:
    """By the first reason why `best` is better. A judgement has none."""
    if DROP in (move, best):
        return Theme.DROPPING
    if not why.because:
        return None
    fact, had, _ = why.because[0]
    if fact == "wilds":
        return Theme.WILDS
    if fact == "pure_outs" or (fact == "sequences" and not had):
        return Theme.PURE_SEQUENCE
    if not view.has_drawn:
        return Theme.OPEN_PILE
    if fact == "danger":
        return Theme.DANGER
    if fact in ("penalty", "card_points"):
        return Theme.HIGH_CARDS
    return Theme.WILDS if any(card.is_wild(view.wild) for card in why.cards) else Theme.MELDS
