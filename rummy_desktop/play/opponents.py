"""The computer's seats: what the person can see of one, and how it moves."""

from typing import NamedTuple

from ..engine.cards import Card
from ..engine.events import Event, Happened
from ..engine.moves import STOCK, Action, Move
from ..engine.rules import HAND_SIZE
from ..engine.seats import playing
from ..engine.view import View
from ..opponent.levels import rival_at

ROUND_MS, FIRST_MOVE_MS = 5000, 2000


class Opponent(NamedTuple):
    cards: int
    face_up: Card | None  # a card from the open pile is public, and lies so until they discard
    last_turn: tuple[Event, ...]  # or the turn so far


def opponent(view: View, seat: int) -> Opponent:
    turn: list[Event] = []
    for event in reversed(view.events):
        if event.seat == seat and event.move:
            turn.insert(0, event)
            if not event.is_throw:
                break
    if turn and turn[-1].is_draw:
        took = turn[-1].kind is Happened.TOOK
        return Opponent(HAND_SIZE + 1, turn[-1].card if took else None, tuple(turn))
    return Opponent(HAND_SIZE, None, tuple(turn))


class Trail(NamedTuple):
    """What a seat has shown of itself in this deal, oldest first."""

    took: list[Card]  # from the open pile
    threw: list[Card]


def trail(view: View, seat: int) -> Trail:
    own = [event for event in view.events if event.seat == seat]
    return Trail(
        [event.card for event in own if event.kind is Happened.TOOK],
        [event.card for event in own if event.is_throw],
    )


def choose(level: str, view: View) -> Move:
    move = rival_at(level, view.seat, view.standings is not None).choose(view)
    if reason := view.refusal(move):
        raise RuntimeError(f"{level} chose {move}: {reason}")
    return move


def plain_move(view: View) -> Move:
    """A legal move that needs no thought, so that the deal goes on after a fault."""
    if not view.has_drawn:
        return STOCK
    return Move(Action.DISCARD, max(view.discards(), key=lambda card: card.points(view.wild)))


def pause_ms(view: View, usual_ms: int) -> int:
    """The pause before a computer's move. At a full table, a round takes about `ROUND_MS`."""
    if view.standings and not view.events:
        return FIRST_MOVE_MS  # time to take in the cards, and the toss
    return min(usual_ms, ROUND_MS // (2 * max(1, len(playing(view.seats)) - 1)))
