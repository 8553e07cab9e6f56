"""Which commands the person has now, and which card a command means."""

from collections.abc import Sequence

from ..engine.message import Message, RummyError
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.view import View
from .layout import Held


def available(view: View, selected: Sequence[Held]) -> dict[str, bool]:
    """For the commands that depend on more than the deal being in play."""
    return {
        **{str(move): view.refusal(move) is None for move in (STOCK, PILE, DROP)},
        "discard": bool(view.discards()),
        "declare": bool(view.winning_cards()),
        "hint": view.to_move,
        "group": len(selected) > 1,
    }


def card_meant(selected: Sequence[Held], ringed: Held | None) -> Held:
    """The one selected card or, with none selected, the one that the keyboard is on."""
    if len(selected) > 1:
        raise RummyError(Message("Select only one card."))
    if held := selected[0] if selected else ringed:
        return held
    raise RummyError(Message("Select one card first."))


def declaration(view: View, selected: Sequence[Held]) -> tuple[Move, Held | None]:
    """Every winning card scores the same, so none need be selected."""
    winning = view.winning_cards()
    held = next((held for held in selected if held.card in winning), None)
    return Move(Action.DECLARE, held.card if held else winning[0]), held


def selection_wins(view: View, selected: Sequence[Held]) -> bool:
    return len(selected) == 1 and selected[0].card in view.winning_cards()


def open_pile_click(view: View, selected: Sequence[Held]) -> tuple[Move, Held | None]:
    """It takes the open card or, after the draw, receives the selected one."""
    if view.has_drawn and len(selected) == 1:
        return Move(Action.DISCARD, selected[0].card), selected[0]
    return PILE, None
