"""A deal: an immutable position, and the moves that lead on from it."""

import reprlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from .cards import Card, Rank, checked_cards, wild_rank, without
from .events import Event, Events, Happened
from .hand import can_declare, penalty_points
from .message import Message, RummyError
from .moves import Action, IllegalMove, Move
from .opening import Opening
from .outcome import Ending, Outcome
from .pack import check_pack, refilled, shuffled
from .rules import CLASSIC, HAND_SIZE, Rules
from .seats import Seat, SeatState, Status, next_among, playing
from .view import View

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Deal:
    """Start one with `numbered`, `from_pack` or `set_up`.

    The stock's top is first, and the open pile's last. A card just drawn is the last of its hand.
    """

    opening: Opening
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    pile: tuple[Card, ...]
    seats: tuple[SeatState, ...]
    turn: int
    events: Events
    refills: int = 0
    outcome: Outcome | None = None

    @classmethod
    def numbered(cls, number: int, rules: Rules = CLASSIC) -> "Deal":
        return cls.opened(Opening.dealt(shuffled(number), rules, number=number))

    @classmethod
    def from_pack(cls, pack: Iterable[Card], rules: Rules = CLASSIC) -> "Deal":
        """13 cards for each seat in turn, the indicator, the open card, the stock."""
        cards = checked_cards(pack)
        check_pack(cards)
        return cls.opened(Opening.dealt(cards, rules))

    @classmethod
    def set_up(
        cls,
        hands: Sequence[Sequence[Card]],
        indicator: Card,
        pile: Sequence[Card],
        stock: Sequence[Card] = (),
        *,
        rules: Rules = CLASSIC,
        turn: int = 0,
        turns: int = 0,
        seed: int = 0,
    ) -> "Deal":
        """A position after `turns` turns each. Cards not named are shuffled in by `seed`."""
        return cls.opened(Opening.set_up(rules, hands, indicator, pile, stock, turn, turns, seed))

    @classmethod
    def opened(cls, opening: Opening) -> "Deal":
        seats = tuple(
            SeatState(draws=opening.turns + len(hand) - HAND_SIZE)
            if hand
            else SeatState(Status.OUT)
            for hand in opening.hands
        )
        turn = _named(opening.first, opening.rules)
        return cls(opening, opening.hands, opening.stock, opening.pile, seats, turn, Events())

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def pack(self) -> tuple[Card, ...]:
        return self.opening.pack

    @property
    def number(self) -> int | None:
        return self.opening.number

    @property
    def indicator(self) -> Card:
        return self.opening.indicator

    @property
    def wild(self) -> Rank:
        return wild_rank(self.indicator)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for event in self.events if (move := event.move))

    @property
    def just_drawn(self) -> Card | None:
        """The card that the player to move drew in this turn."""
        hand = self.hands[self.turn]
        return hand[-1] if len(hand) > HAND_SIZE else None

    def view(self, seat: int) -> View:
        if not isinstance(seat, int) or not 0 <= seat < len(self.hands):
            raise RummyError(
                Message(
                    "There is no seat {seat}: the seats are 0 to {last}.",
                    seat=repr(seat),
                    last=len(self.hands) - 1,
                )
            )
        return View(
            self.rules,
            _named(seat, self.rules),
            self.turn,
            tuple(sorted(self.hands[seat])),
            self.indicator,
            len(self.stock),
            self.pile,
            self.seats,
            self.events,
            self.refills,
            self.outcome is not None,
        )

    def legal_moves(self) -> tuple[Move, ...]:
        return self.view(self.turn).legal_moves()

    def play(self, move: Move) -> "Deal":
        """The deal after the move. Raises `IllegalMove`, with the reason."""
        if not isinstance(move, Move):
            raise IllegalMove(
                Message("A move is one from Move.parse, not {text}.", text=reprlib.repr(move))
            )
        view = self.view(self.turn)
        if reason := view.refusal(move):
            raise IllegalMove(reason)
        if move.card is not None:
            return self._throw(move.card, move.action is Action.DECLARE, view.taken)
        if move.action is Action.DROP:
            state = self.seats[self.turn]._replace(status=Status.DROPPED, forfeit=view.drop_price)
            return self._after(Happened.DROPPED, self.pile[-1], state)._pass_turn()
        return self._draw(move.action is Action.PILE)

    def positions(self) -> Iterator["Deal"]:
        """The deal as dealt, and after each move."""
        yield (deal := self.opened(self.opening))
        for move in self.moves:
            yield (deal := deal.play(move))

    def _draw(self, from_pile: bool) -> "Deal":
        hand, top = self.hands[self.turn], self.pile[-1]
        status, draws, known, _ = self.seats[self.turn]
        if from_pile:
            state = SeatState(status, draws + 1, (*known, top))
            return self._after(Happened.TOOK, top, state, (*hand, top), pile=self.pile[:-1])
        state = SeatState(status, draws + 1, known)
        return self._after(Happened.DREW, top, state, (*hand, self.stock[0]), self.stock[1:])

    def _throw(self, card: Card, declaring: bool, taken: Card | None) -> "Deal":
        hand, state = without(self.hands[self.turn], card), self.seats[self.turn]
        # The card just taken had to stay, so it is still known even if its twin goes.
        if state.known.count(card) > (card == taken):
            state = state._replace(known=without(state.known, card))
        kind = Happened.DECLARED if declaring else Happened.DISCARDED
        if declaring and not can_declare(hand, self.wild):
            kind = Happened.SHOWED_WRONG
            state = state._replace(status=Status.SHOWED_WRONG, forfeit=self.rules.cap)
        after = self._after(kind, card, state, hand, pile=(*self.pile, card))
        if kind is Happened.DECLARED:
            return after._won(Ending.DECLARED, self.turn)
        return after._pass_turn()

    def _after(
        self,
        kind: Happened,
        card: Card,
        state: SeatState,
        hand: tuple[Card, ...] | None = None,
        stock: tuple[Card, ...] | None = None,
        pile: tuple[Card, ...] | None = None,
    ) -> "Deal":
        """The deal with the move noted, and the turn not yet passed."""
        return Deal(
            self.opening,
            self.hands if hand is None else _put(self.hands, self.turn, hand),
            self.stock if stock is None else stock,
            self.pile if pile is None else pile,
            _put(self.seats, self.turn, state),
            self.turn,
            self.events.then(Event(kind, self.turn, card)),
            self.refills,
        )

    def _pass_turn(self) -> "Deal":
        left = playing(self.seats)
        if len(left) == 1:
            return self._won(Ending.DROPPED, left[0])
        turn = _named(next_among(left, self.turn), self.rules)
        if self.stock:
            return replace(self, turn=turn)
        *buried, top = self.pile
        if self.refills == self.rules.refills or not buried:
            return replace(self, outcome=Outcome(Ending.VOID, None, (0,) * len(self.seats)))
        event = Event(Happened.REFILLED, self.turn, top, tuple(sorted(buried)))
        return replace(
            self,
            stock=refilled(buried, self.pack, self.refills + 1),
            pile=(top,),
            turn=turn,
            events=self.events.then(event),
            refills=self.refills + 1,
        )

    def _won(self, ending: Ending, winner: int) -> "Deal":
        penalties = tuple(
            self.rules.losers_price(penalty_points(hand, self.wild), state.draws > 0)
            if state.status is Status.PLAYING and seat != winner
            else state.forfeit
            for seat, (hand, state) in enumerate(zip(self.hands, self.seats, strict=True))
        )
        return replace(self, outcome=Outcome(ending, _named(winner, self.rules), penalties))


def _named(seat: int, rules: Rules) -> int:
    return Seat(seat) if rules is CLASSIC or rules.is_classic else int(seat)


def _put(values: tuple[T, ...], at: int, value: T) -> tuple[T, ...]:
    return (*values[:at], value, *values[at + 1 :])
