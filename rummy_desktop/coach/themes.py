"""What a mistake is about."""

from enum import StrEnum
from typing import TYPE_CHECKING

from ..engine.message import Message
from ..engine.moves import DROP, Move
from ..engine.view import View

if TYPE_CHECKING:  # it brings the expert, which Learn's front page does without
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


def theme_of(view: View, move: Move, best: Move, why: "Comparison") -> Theme | None:
    """It goes by the first reason why `best` is better. A judgement has none."""
    if DROP in (move, best):
        return Theme.DROPPING
    if not why.because:
        return None
    fact, had, better = why.because[0]
    with_wild = any(card.is_wild(view.wild) for card in why.cards)
    if fact == "pure_outs" or (fact == "sequences" and not had):
        return Theme.PURE_SEQUENCE
    if fact == "wilds" or (fact == "sequences" and with_wild):
        return Theme.WILDS
    if move.card is None or best.card is None:
        return Theme.OPEN_PILE
    if fact == "danger":
        return Theme.DANGER
    # A penalty that falls by more than the cards' own points comes of keeping a meld whole.
    shed = best.card.points(view.wild) - move.card.points(view.wild)
    by_points = fact in ("penalty", "card_points") and had - better <= shed
    return Theme.HIGH_CARDS if by_points else Theme.MELDS
