"""The position that a deal starts from: dealt from a pack, or set up by hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from .cards import Card
from .message import Message, RummyError, require
from .pack import PACK_SIZE, check_pack, shuffled
from .rules import HAND_SIZE, Rules


@dataclass(frozen=True, slots=True)
class Opening:
    """The stock's top is first, and the open pile's last. A seat that is out has no cards."""

    rules: Rules
    hands: tuple[tuple[Card, ...], ...]
    indicator: Card
    pile: tuple[Card, ...]
    stock: tuple[Card, ...]
    first: int = 0
    turns: int = 0  # that each player has had already
    number: int | None = field(default=None, compare=False)

    @classmethod
    def dealt(
        cls,
        pack: tuple[Card, ...],
        rules: Rules,
        dealt_in: Sequence[int] | None = None,
        first: int = 0,
        number: int | None = None,
    ) -> "Opening":
        require(rules, Rules, "rules come from Rules() or Rules.club()")
        hands: list[tuple[Card, ...]] = [()] * rules.seats
        for seat in dealt_in or range(rules.seats):
            hands[seat], pack = pack[:HAND_SIZE], pack[HAND_SIZE:]
        return cls(rules, tuple(hands), pack[0], pack[1:2], pack[2:], first, number=number)

    @classmethod
    def set_up(
        cls,
        rules: Rules,
        hands: Sequence[Sequence[Card]],
        indicator: Card,
        pile: Sequence[Card],
        stock: Sequence[Card],
        turn: int,
        turns: int,
        seed: int,
    ) -> "Opening":
        """Cards that are not named fill the empty hands and then the stock, shuffled by `seed`."""
        if len(hands) > rules.seats or turn not in range(rules.seats):
            raise RummyError(Message("This table has {count} seats.", count=rules.seats))
        named = Counter([*(card for hand in hands for card in hand), indicator, *pile, *stock])
        rest = []
        for card in shuffled(seed):
            named[card] -= 1
            if named[card] < 0:
                rest.append(card)
        filled = [tuple(hand) for hand in hands] + [()] * (rules.seats - len(hands))
        for seat, hand in enumerate(filled):
            if not hand:
                filled[seat], rest = tuple(rest[:HAND_SIZE]), rest[HAND_SIZE:]
            if len(filled[seat]) not in (HAND_SIZE, HAND_SIZE + (seat == turn)):
                raise RummyError(
                    Message(
                        "A hand has 13 cards, or 14 after drawing, not {count}.", count=len(hand)
                    )
                )
        if extra := +named:
            raise RummyError(Message("The pack has only two of {card}.", card=next(iter(extra))))
        made = cls(rules, tuple(filled), indicator, tuple(pile), (*stock, *rest), turn, turns)
        check_pack(made.pack)
        if len(filled[turn]) == HAND_SIZE and not (made.pile and made.stock):
            raise RummyError(Message("A turn starts with cards in the stock and the open pile."))
        return made

    @property
    def pack(self) -> tuple[Card, ...]:
        held = [card for hand in self.hands for card in hand]
        return (*held, self.indicator, *self.pile, *self.stock)


def opening_stock(players: int) -> int:
    """What is left after the hands, the indicator and the first open card."""
    return PACK_SIZE - HAND_SIZE * players - 2
