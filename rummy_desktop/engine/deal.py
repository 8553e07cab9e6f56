"""A deal: an immutable position, and the moves that lead on from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .cards import Card, Rank, wild_rank, without
from .hand import HAND_SIZE, penalty
from .moves import Action, Ending, IllegalMove, Move, Outcome, Seat, Step
from .pack import check_pack, shuffled
from .view import View

_INDICATOR = 2 * HAND_SIZE


@dataclass(frozen=True, slots=True)
class Deal:
    """Start one with `numbered` or `from_pack`. The stock's top is first, the open pile's last."""

    pack: tuple[Card, ...]
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    pile: tuple[Card, ...]
    turn: Seat = Seat.PERSON
    steps: tuple[Step, ...] = ()
    outcome: Outcome | None = None
    number: int | None = field(default=None, compare=False)

    @classmethod
    def numbered(cls, number: int) -> "Deal":
        return cls._dealt(shuffled(number), number)

    @classmethod
    def from_pack(cls, pack: Iterable[Card]) -> "Deal":
        """The person's 13 cards, the computer's 13, the indicator, the open card, the stock."""
        cards = tuple(pack)
        check_pack(cards)
        return cls._dealt(cards, None)

    @classmethod
    def _dealt(cls, pack: tuple[Card, ...], number: int | None) -> "Deal":
        hands = pack[:HAND_SIZE], pack[HAND_SIZE:_INDICATOR]
        return cls(pack, hands, pack[_INDICATOR + 2 :], (pack[_INDICATOR + 1],), number=number)

    @property
    def indicator(self) -> Card:
        return self.pack[_INDICATOR]

    @property
    def wild(self) -> Rank:
        return wild_rank(self.indicator)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps)

    @property
    def just_drawn(self) -> Card | None:
        """The card that the player to move drew in this turn."""
        hand = self.hands[self.turn]
        return hand[-1] if len(hand) > HAND_SIZE else None

    def view(self, seat: Seat) -> View:
        hand, over = tuple(sorted(self.hands[seat])), self.outcome is not None
        return View(
            Seat(seat),
            self.turn,
            hand,
            self.indicator,
            len(self.stock),
            self.pile,
            self.steps,
            over,
        )

    def legal_moves(self) -> tuple[Move, ...]:
        return self.view(self.turn).legal_moves()

    def play(self, move: Move) -> "Deal":
        """The deal after the move. Raises `IllegalMove`, with the reason."""
        view = self.view(self.turn)
        if reason := view.refusal(move):
            raise IllegalMove(reason)
        seat, stock, pile, outcome = self.turn, self.stock, self.pile, None
        hand, turn = self.hands[seat], seat
        step = Step(seat, move, move.card or pile[-1])
        if move.action is Action.STOCK:
            hand, stock = (*hand, stock[0]), stock[1:]
        elif move.action is Action.PILE:
            hand, pile = (*hand, pile[-1]), pile[:-1]
        elif move.action is Action.DROP:
            outcome = Outcome(Ending.DROPPED, seat.other, view.drop_price)
        else:
            hand, pile = without(hand, step.card), (*pile, step.card)
            if move.action is Action.DECLARE:
                outcome = Outcome(Ending.DECLARED, seat, penalty(self.hands[seat.other], self.wild))
            elif not stock:
                outcome = Outcome(Ending.VOID, None, 0)
            else:
                turn = seat.other
        hands = (hand, self.hands[1]) if seat is Seat.PERSON else (self.hands[0], hand)
        return Deal(self.pack, hands, stock, pile, turn, (*self.steps, step), outcome, self.number)

    def positions(self) -> list["Deal"]:
        """The deal as dealt, and after each move."""
        positions = [self._dealt(self.pack, self.number)]
        for move in self.moves:
            positions.append(positions[-1].play(move))
        return positions
