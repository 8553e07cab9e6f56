"""What every player has in common."""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Sequence

from ..engine.cards import Card, without
from ..engine.formats import Scheme
from ..engine.hand import Prospect, prospects
from ..engine.message import Message, require
from ..engine.moves import DROP, PILE, STOCK, Action, IllegalMove, Move
from ..engine.view import View, declarable, throwable
from .dropping import weakness
from .habits import PLAIN, Habit


class Player(ABC):
    """Declares whenever it can. A choice depends on the seed and the view alone."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        require(view, View, "a player chooses from deal.view(seat)")
        if not view.to_move:
            raise IllegalMove(view.refusal(STOCK) or Message("It is not your turn."))
        if not view.has_drawn:
            return PILE if open_card_wins(view) else self._draw(view)
        if winning := view.winning_cards():
            return Move(Action.DECLARE, winning[0])
        return Move(Action.DISCARD, self._discard(view))

    @abstractmethod
    def _draw(self, view: View) -> Move: ...

    @abstractmethod
    def _discard(self, view: View) -> Card: ...

    def _rng(self, view: View) -> random.Random:
        """Seeded by the position, so that a resumed deal goes on as it would have."""
        return random.Random(f"{self._seed} {len(view.events)} {bytes(view.hand).hex()}")


class RuleOfThumb(Player):
    """A player that takes or drops by simple rules, and never gives a match away by a drop."""

    _TOO_WEAK = math.inf  # the `weakness` from which it drops a hand as dealt

    def __init__(self, seed: int = 0, habit: Habit = PLAIN) -> None:
        super().__init__(seed)
        self._habit = habit

    def _draw(self, view: View) -> Move:
        can_take = not view.open_card_locked
        if can_take and self._wants_open_card(view):
            return PILE
        if (
            may_drop(view)
            and not _loses_match_by_dropping(view)
            and self._habit.ever_drops
            and self._wants_to_drop(view)
        ):
            return DROP
        return PILE if can_take and self._habit.fancies_open_card(view) else STOCK

    @abstractmethod
    def _wants_open_card(self, view: View) -> bool: ...

    def _wants_to_drop(self, view: View) -> bool:
        if view.turn_number > 1:
            return self._gives_up(view)
        limit = self._habit.too_weak(self._TOO_WEAK)
        return limit < math.inf and weakness(view) >= limit

    def _gives_up(self, view: View) -> bool:
        """Whether it drops a hand that it has begun to play."""
        return False

    def _would_throw(self, view: View) -> list[Card]:
        return self._habit.would_throw(view, sparing_wilds(view.discards(), view))


def _loses_match_by_dropping(view: View) -> bool:
    standings, price = view.standings, view.drop_price
    if standings is None:
        return False
    format, totals = standings.format, standings.totals
    if format.scheme is Scheme.DEALS and standings.counted + 1 == format.deals:
        return any(
            total > totals[view.seat] - price for at, total in enumerate(totals) if at != view.seat
        )
    return not standings.survives(view.seat, price)


def may_drop(view: View) -> bool:
    return view.rules.dropping and view.rules.computers_drop


def open_card_wins(view: View) -> bool:
    top = view.pile[-1]
    return not view.open_card_locked and bool(declarable((*view.hand, top), top, view.wild))


def after_each_discard(view: View) -> dict[Card, Prospect]:
    """The hand left by each allowed discard. Before the draw, as if the open card were taken."""
    hand, taken = view.hand, view.taken
    if not view.has_drawn:
        hand, taken = (*hand, view.pile[-1]), view.pile[-1]
    cards = throwable(hand, taken)
    return dict(zip(cards, prospects([without(hand, c) for c in cards], view.wild), strict=True))


def sparing_wilds(cards: Sequence[Card], view: View) -> list[Card]:
    return [card for card in cards if not card.is_wild(view.wild)] or list(cards)
