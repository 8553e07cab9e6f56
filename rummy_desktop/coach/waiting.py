"""What a hand is really waiting for."""

from typing import NamedTuple

from ..engine.cards import Card, without
from ..engine.grouping import Group
from ..engine.hand import Scoring, distance, helpful_cards
from ..engine.view import View, declarable
from .roles import Account, Wait

MOST_WAITS = 4


class Waiting(NamedTuple):
    distance: int
    winning: dict[Card, int]  # unseen copies, of the cards that are not wild
    wild_wins: bool
    waits: list[Wait]  # while no one card would win


def winning_after(view: View, thrown: Card) -> dict[Card, int]:
    """The cards that would win after this discard, each with its unseen copies."""
    hand, unseen = without(view.hand, thrown), view.unseen()
    if distance(hand, view.wild) != 1:
        return {}
    return {card: unseen[card] for card in helpful_cards(hand, view.wild) if unseen[card]}


def winning_melds(view: View, hand: Group, card: Card) -> tuple[list[Group], Card]:
    """The melds that a card which wins would make anew, and the card to declare with."""
    was = Account(view, hand)

    def new_melds(thrown: Card) -> list[Group]:
        now = Account(view, without((*hand, card), thrown))
        return [*now.melds_since(was), *(g for g in now.propped if g not in was.propped)]

    ways = ((new_melds(one), one) for one in declarable((*hand, card), card, view.wild))
    return min(ways, key=lambda way: len(way[0]))


def waiting_for(view: View, thrown: Card | None = None) -> Waiting:
    """It speaks of the hand less `thrown`. Without a pure sequence, only the ways to one matter."""
    hand, wild = view.hand if thrown is None else without(view.hand, thrown), view.wild
    steps, unseen = distance(hand, wild), view.unseen()
    if steps <= 1:
        helpful = helpful_cards(hand, wild) if steps else ()
        any_wild = any(card.rank is None for card in helpful)
        named = [card for card in helpful if unseen[card] and not (any_wild and card.is_wild(wild))]
        return Waiting(steps, {card: unseen[card] for card in named}, any_wild, [])
    account = Account(view, hand)
    live = [wait for wait in (*account.splits, *account.waits) if wait.copies]
    if account.sequences is Scoring.NO_PURE_SEQUENCE:
        live = [wait for wait in live if wait.is_run]
    waits: list[Wait] = []
    for wait in live:
        if set(wait.live) - {out for earlier in waits for out in earlier.live}:
            waits.append(wait)
    return Waiting(steps, {}, False, waits[:MOST_WAITS])
