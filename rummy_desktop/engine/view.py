"""What one player knows, and what they may do."""

from collections import Counter
from dataclasses import dataclass

from .cards import FACES, Card, Rank, wild_rank, without
from .events import Events, Happened
from .formats import Standings
from .hand import can_declare
from .message import Message
from .moves import DROP, PILE, STOCK, Action, Move
from .rules import HAND_SIZE, Rules
from .seats import SeatState, next_among, playing


@dataclass(frozen=True, slots=True)
class View:
    """A deal from one seat. It holds nothing hidden. The open pile's top is its last card."""

    rules: Rules
    seat: int
    turn: int
    hand: tuple[Card, ...]
    indicator: Card
    stock_size: int
    pile: tuple[Card, ...]
    seats: tuple[SeatState, ...]
    events: Events
    refills: int
    over: bool
    standings: Standings | None = None  # in a match

    @property
    def wild(self) -> Rank:
        return wild_rank(self.indicator)

    @property
    def to_move(self) -> bool:
        return self.turn == self.seat and not self.over

    @property
    def turn_number(self) -> int:
        """Which of their own turns this seat is on, or will be next, from 1."""
        return self.seats[self.seat].draws + (not self.has_drawn)

    @property
    def has_drawn(self) -> bool:
        return len(self.hand) > HAND_SIZE

    @property
    def taken(self) -> Card | None:
        """The card taken from the open pile in this turn."""
        last = self.events.last
        return last.card if last and last.kind is Happened.TOOK and self.has_drawn else None

    @property
    def drop_price(self) -> int:
        return self.rules.drop_price(self.seats[self.seat].draws > 0)

    @property
    def open_card_locked(self) -> bool:
        """Whether the open pile's top is a wild that nobody may take."""
        if not (self.rules.locks_wilds and self.pile and self.pile[-1].is_wild(self.wild)):
            return False
        drawing = self.events.last is not None and self.events.last.is_draw
        return sum(state.draws for state in self.seats) > drawing

    @property
    def last_stock(self) -> bool:
        """Whether the deal is void if this stock runs out."""
        return self.refills == self.rules.refills

    @property
    def next_seat(self) -> int:
        """Who would be offered this seat's discard."""
        return next_among(playing(self.seats), self.seat)

    def known_cards(self, seat: int | None = None) -> tuple[Card, ...]:
        """What a seat, or every other seat, took from the open pile and certainly still holds."""
        if seat is not None:
            return self.seats[seat].known
        others = (state for at, state in enumerate(self.seats) if at != self.seat)
        return tuple(card for state in others for card in state.known)

    def unseen(self) -> Counter[Card]:
        """How many of each card may be in the stock or among the others' unknown cards."""
        counts = Counter(dict.fromkeys(FACES, 2))
        counts.subtract((*self.hand, self.indicator, *self.pile, *self.known_cards()))
        return counts

    def discards(self) -> tuple[Card, ...]:
        """The cards that may be thrown now."""
        if not (self.to_move and self.has_drawn):
            return ()
        return throwable(self.hand, self.taken)

    def winning_cards(self) -> tuple[Card, ...]:
        """The cards to declare with."""
        return declarable(self.hand, self.taken, self.wild) if self.discards() else ()

    def legal_moves(self) -> tuple[Move, ...]:
        if self.to_move and not self.has_drawn:
            return tuple(move for move in (STOCK, PILE, DROP) if not self.refusal(move))
        shows = self.discards() if self.rules.wrong_show else self.winning_cards()
        return (
            *(Move(Action.DISCARD, card) for card in self.discards()),
            *(Move(Action.DECLARE, card) for card in shows),
        )

    def refusal(self, move: Move) -> Message | None:
        """Why the move is not allowed now, or None if it is."""
        if self.over:
            return Message("The deal is over.")
        if not self.to_move:
            return Message("It is not your turn.")
        if move.card is None:
            return self._draw_refusal(move)
        if not self.has_drawn:
            return Message("Draw a card first.")
        if move.card not in self.hand:
            return Message("{card} is not in the hand.", card=move.card)
        if move.card not in self.discards():
            return Message(
                "{card} was just taken from the open pile, so it must stay for this turn.",
                card=move.card,
            )
        judged = move.action is Action.DECLARE and not self.rules.wrong_show
        if judged and move.card not in self.winning_cards():
            return Message(
                "The hand cannot be declared without {card}: all 13 cards must be in melds, "
                "with two sequences, one of them pure.",
                card=move.card,
            )
        return None

    def _draw_refusal(self, move: Move) -> Message | None:
        if move.action is Action.DROP and not self.rules.dropping:
            return Message("Nobody may drop in this deal.")
        if self.has_drawn:
            if move.action is Action.DROP:
                return Message("You can drop only before you draw.")
            return Message("You have already drawn. Discard a card.")
        if move.action is Action.PILE and self.open_card_locked:
            return Message("{card} is wild, so it cannot be taken.", card=self.pile[-1])
        return None


def throwable(hand: tuple[Card, ...], taken: Card | None) -> tuple[Card, ...]:
    """The faces that 14 cards may throw: a card just taken stays, though its twin may go."""
    return tuple(sorted(set(hand if taken is None else without(hand, taken))))


def declarable(hand: tuple[Card, ...], taken: Card | None, wild: Rank) -> tuple[Card, ...]:
    if not can_declare(hand, wild):
        return ()
    return tuple(c for c in throwable(hand, taken) if can_declare(without(hand, c), wild))
