"""What one player knows, and what they may do."""

from collections import Counter
from dataclasses import dataclass

from .cards import FACES, Card, Rank, wild_rank, without
from .hand import HAND_SIZE, can_declare
from .message import Message
from .moves import DROP, PILE, STOCK, Action, Move, Seat, Step

FIRST_DROP, LATER_DROP = 20, 40


@dataclass(frozen=True, slots=True)
class View:
    """A deal from one seat. It holds nothing hidden. The open pile's top is its last card."""

    seat: Seat
    turn: Seat
    hand: tuple[Card, ...]
    indicator: Card
    stock_size: int
    pile: tuple[Card, ...]
    steps: tuple[Step, ...]
    over: bool

    @property
    def wild(self) -> Rank:
        return wild_rank(self.indicator)

    @property
    def to_move(self) -> bool:
        return self.turn == self.seat and not self.over

    @property
    def turn_number(self) -> int:
        """Which of their own turns the player to move is on, from 1."""
        return len(self.steps) // 4 + 1  # each player draws and discards

    @property
    def has_drawn(self) -> bool:
        return len(self.hand) > HAND_SIZE

    @property
    def taken(self) -> Card | None:
        """The card taken from the open pile in this turn."""
        if self.has_drawn and self.steps[-1].move.action is Action.PILE:
            return self.steps[-1].card
        return None

    @property
    def drop_price(self) -> int:
        drew = any(step.seat == self.seat and step.move != DROP for step in self.steps)
        return LATER_DROP if drew else FIRST_DROP

    def known_cards(self) -> tuple[Card, ...]:
        """The cards that the opponent took from the open pile and certainly still holds."""
        known: list[Card] = []
        just_taken = None
        for seat, move, card in self.steps:
            if seat == self.seat:
                continue
            if move.action is Action.PILE:
                known.append(card)
            elif move.card is not None and known.count(card) > (card == just_taken):
                known.remove(card)
            just_taken = card if move.action is Action.PILE else None
        return tuple(known)

    def unseen(self) -> Counter[Card]:
        """How many of each card may be in the stock or among the opponent's unknown cards."""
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
            return STOCK, PILE, DROP
        return (
            *(Move(Action.DISCARD, card) for card in self.discards()),
            *(Move(Action.DECLARE, card) for card in self.winning_cards()),
        )

    def refusal(self, move: Move) -> Message | None:
        """Why the move is not allowed now, or None if it is."""
        if self.over:
            return Message("The deal is over.")
        if not self.to_move:
            return Message("It is not your turn.")
        if move.card is None:
            if not self.has_drawn:
                return None
            if move == DROP:
                return Message("You can drop only before you draw.")
            return Message("You have already drawn. Discard a card.")
        if not self.has_drawn:
            return Message("Draw a card first.")
        if move.card not in self.hand:
            return Message("{card} is not in the hand.", card=move.card)
        if move.card not in self.discards():
            return Message(
                "{card} was just taken from the open pile, so it must stay for this turn.",
                card=move.card,
            )
        if move.action is Action.DECLARE and move.card not in self.winning_cards():
            return Message(
                "The hand cannot be declared without {card}: all 13 cards must be in melds, "
                "with two sequences, one of them pure.",
                card=move.card,
            )
        return None


def throwable(hand: tuple[Card, ...], taken: Card | None) -> tuple[Card, ...]:
    """The faces that 14 cards may throw: a card just taken stays, though its twin may go."""
    return tuple(sorted(set(hand if taken is None else without(hand, taken))))


def declarable(hand: tuple[Card, ...], taken: Card | None, wild: Rank) -> tuple[Card, ...]:
    if not can_declare(hand, wild):
        return ()
    return tuple(c for c in throwable(hand, taken) if can_declare(without(hand, c), wild))
