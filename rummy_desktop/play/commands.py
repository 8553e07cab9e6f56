"""Which commands the person has now, and which card a command means."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.deal import Deal
from ..engine.message import Message, RummyError
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.seats import Seat, Status
from ..engine.view import View
from ..storage.saved_deal import Entry, Result
from ..storage.saved_match import MatchEntry
from .aids import is_unaided, marked_wins, offers_declare
from .hand import Hand
from .layout import Held
from .table import Table


def available(table: Table, selected: Sequence[Held]) -> dict[str, bool]:
    """Every command of the table, and whether it can be given now."""
    view, saved = table.view, table.saved
    watching = view.seats[view.seat].status is not Status.PLAYING
    live, in_match = not (view.over or watching), saved.match is not None
    stays = bool(saved.match and saved.match.format.free_to_leave)
    seated = in_match and not (saved.finished or saved.is_out)
    return {
        **of_moves(view),
        **of_hand(table.hand, selected, live),
        **dict.fromkeys(("arrange", "cheapest"), live and not is_unaided(view)),
        "skip": not (saved.finished or table.skipping)
        and (saved.is_out if view.over else watching),
        "next": in_match and view.over and not saved.finished,
        "rejoin": saved.may_rejoin,
        "standings": in_match and saved.finished and not table.at_standings,
        "rematch": in_match and (saved.finished or saved.is_out),
        "get_up": seated and stays,
        "abandon": seated and not (stays or saved.practice),
        "hint": view.to_move,
        "take_back": table.can_take_back and not table.skipping,
        "intro": live,
    }


def about_deal(table: Table, hidden: bool) -> dict[str, bool]:
    """The commands that speak of "this deal", which they cannot do while Learn hides it."""
    saved, over = table.saved, table.deal.outcome is not None
    offered = {
        "save": True,
        "copy_number": saved.number is not None,
        "replay": over,
        "review": over and moves_of_person(saved.deal) > 0,
        "scoreboard": saved.match is not None,
        "last_deal": bool(saved.match and saved.match.earlier),
    }
    return {name: on and not hidden for name, on in offered.items()}


class Elsewhere(NamedTuple):
    """What waits while something else is on the table."""

    match: str | None  # its format
    deal: bool  # a Classic deal that the person has begun


def elsewhere(table: Table) -> Elsewhere:
    saved, history = table.saved, table.history
    return Elsewhere(
        None if saved.match and saved.is_live else history.waiting_format(),
        not table.has_live_deal and history.has_waiting_deal(),
    )


def of_history(entry: Entry | MatchEntry | None) -> dict[str, bool]:
    """The commands for a line of the history. A match's deals are reached through its scores."""
    unfinished = entry is not None and entry.result == Result.UNFINISHED
    # Only a deal that is over may show its hidden cards, or be played a second time.
    over = isinstance(entry, Entry) and not unfinished
    return {
        "resume": unfinished,
        "scores": isinstance(entry, MatchEntry),
        "replay": over,
        "review": over,
        "again": entry is not None and not unfinished,
    }


def of_moves(view: View) -> dict[str, bool]:
    return {
        **{str(move): view.refusal(move) is None for move in (STOCK, PILE, DROP)},
        "discard": bool(view.discards()),
        "declare": offers_declare(view),
    }


def of_hand(hand: Hand, selected: Sequence[Held], live: bool) -> dict[str, bool]:
    return {
        "group": live and bool(selected),
        "undo": live and hand.can_undo,
        "redo": live and hand.can_redo,
        **dict.fromkeys(("arrange", "by_suit", "by_rank", "select", "left", "right"), live),
    }


def card_meant(selected: Sequence[Held], ringed: Held | None) -> Held:
    """The selected card, or the one that the keyboard is on. If they differ, it is not guessed."""
    if len(selected) > 1:
        raise RummyError(Message("Select only one card."))
    if selected and ringed and ringed is not selected[0]:
        raise RummyError(
            Message(
                "{card} or {other}? Move back to {card}, or press Escape to unselect it.",
                card=selected[0].card,
                other=ringed.card,
            )
        )
    if held := selected[0] if selected else ringed:
        return held
    raise RummyError(Message("Select one card first."))


def declaration(
    view: View, selected: Sequence[Held], ringed: Held | None
) -> tuple[Move, Held | None]:
    """Every winning card scores the same, so none need be selected."""
    winning = marked_wins(view)
    if not winning or selected or (ringed and ringed.card in winning):
        held = card_meant(selected, ringed)
        return Move(Action.DECLARE, held.card), held
    return Move(Action.DECLARE, winning[0]), None


def throw(action: Action, cards: Sequence[Held]) -> tuple[Move, Held]:
    """The move for cards dropped on the open pile or the Finish slot."""
    if len(cards) > 1:
        raise RummyError(Message("Only one card can go. Drag it by itself."))
    return Move(action, cards[0].card), cards[0]


def accepts(group: Sequence[Held], selected: Sequence[Held]) -> bool:
    """Whether a group offers to take the selected cards."""
    return not set(selected) <= set(group) and not set(group) <= set(selected)


def open_pile_click(view: View, selected: Sequence[Held]) -> tuple[Move, Held | None]:
    """It takes the open card or, after the draw, receives the selected one."""
    if view.has_drawn and selected:
        held = card_meant(selected, None)
        return Move(Action.DISCARD, held.card), held
    return PILE, None


def moves_of_person(deal: Deal) -> int:
    """A deal in which the person made no move has nothing to review."""
    return sum(event.seat == Seat.PERSON and event.move is not None for event in deal.events)
