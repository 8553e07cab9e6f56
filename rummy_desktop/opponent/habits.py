"""Habits that bend a level's play in one way, which an attentive player can notice and use."""

import math

from ..engine.cards import Card, without
from ..engine.hand import distance
from ..engine.melds import are_neighbours
from ..engine.view import View

LOW, HIGH = 5, 10  # points
EARLY_TURNS = 3


class Habit:
    """This one changes nothing."""

    name = "plain"
    ever_drops = True

    def too_weak(self, usual: float) -> float:
        """The `weakness` from which it drops a hand as dealt, given its level's usual limit."""
        return usual

    def fancies_open_card(self, view: View) -> bool:
        """Whether it takes the open card even if its level would not."""
        return False

    def would_throw(self, view: View, cards: list[Card]) -> list[Card]:
        """Those of the cards that its level may choose a discard from. It leaves at least one."""
        return cards


class DropsReadily(Habit):
    name = "drops readily"
    _TOO_WEAK = 18  # so low that the hands it wastes cancel the losses that it avoids
    _FOR_A_BEGINNER = 32  # it plays so badly that every drop gains, so it gets fewer

    def too_weak(self, usual: float) -> float:
        return self._TOO_WEAK if usual < math.inf else self._FOR_A_BEGINNER


class NeverGivesUp(Habit):
    name, ever_drops = "never gives up", False


class LivesOffThePile(Habit):
    """It takes a card that goes with two of its own, or a low one that goes with any."""

    name = "lives off the open pile"

    def fancies_open_card(self, view: View) -> bool:
        card = view.pile[-1]
        wanted = _partners(card, view) >= (1 if card.points(view.wild) <= LOW else 2)
        return wanted and card not in view.hand and _has_lone_card(view)


class ClingsToHighCards(Habit):
    """Early on, a high card with a partner stays if another can go without setting it back."""

    name = "clings to high cards"

    def would_throw(self, view: View, cards: list[Card]) -> list[Card]:
        if view.turn_number > EARLY_TURNS:
            return cards
        spare = [c for c in cards if c.points(view.wild) < HIGH or not _partners(c, view)]
        return _unless_set_back(view, spare, cards, steps=0)


class WatchesTakes(Habit):
    """It keeps back what lies near a card that the next player took, even at some cost."""

    name = "watches what you take"

    def would_throw(self, view: View, cards: list[Card]) -> list[Card]:
        safe = [card for card in cards if not feeds(card, view)]
        return _unless_set_back(view, safe, cards, steps=1)


PLAIN = Habit()
# Of seats 1 and up at a club table. The last of them plays just before the person.
HABITS = DropsReadily(), NeverGivesUp(), LivesOffThePile(), ClingsToHighCards(), WatchesTakes()


def feeds(card: Card, view: View) -> bool:
    """Whether the card lies near one that the next player is known to hold."""
    known = view.known_cards(view.next_seat)
    return any(are_neighbours(card, theirs, view.wild) for theirs in known)


def _partners(card: Card, view: View) -> int:
    return sum(are_neighbours(card, held, view.wild) for held in set(view.hand))


def _has_lone_card(view: View) -> bool:
    return any(not (card.is_wild(view.wild) or _partners(card, view)) for card in view.hand)


def _unless_set_back(view: View, some: list[Card], cards: list[Card], steps: int) -> list[Card]:
    """`some` of the cards, unless throwing any of those loses more than so many steps to a win."""
    if len(some) == len(cards):
        return cards
    left = {card: distance(without(view.hand, card), view.wild) for card in cards}
    bearable = some and min(map(left.__getitem__, some)) <= min(left.values()) + steps
    return some if bearable else cards
