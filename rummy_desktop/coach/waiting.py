"""What a hand is really waiting for."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..engine.cards import Card, Rank, without
from ..engine.grouping import Group
from ..engine.hand import Scoring, distance, helpful_cards
from ..engine.melds import low_to_high, meld_kind
from ..engine.moves import PILE
from ..engine.view import View, declarable
from .roles import HANDS_REMEMBERED, Account, Wait

MOST_ROWS = 6  # as many pairs as a hand can hold
FEW_ROWS = 4  # up to which a pair that Arrange keeps apart gets a row too


class Row(NamedTuple):
    """Cards that wait together, and the unseen copies of those that would meld with them."""

    cards: Group
    outs: dict[Card, int]


@dataclass(frozen=True)
class Waiting:
    """It has the cards that would win or, while no one card would, those that would help."""

    distance: int
    winning: dict[Card, int] = field(default_factory=dict)  # wilds are left out if any would do
    wild_wins: bool = False
    for_pure_sequence: bool = False  # then nothing else is listed
    rows: tuple[Row, ...] = ()
    others: dict[Card, int] = field(default_factory=dict)  # that help, and are in no row


def winning_after(view: View, thrown: Card) -> dict[Card, int]:
    """The cards that would win after this discard, each with its unseen copies."""
    return winning_for(view, without(view.hand, thrown))


def ways_to_win(view: View, thrown: Card) -> int:
    return sum(winning_after(view, thrown).values())


def winning_for(view: View, hand: Group) -> dict[Card, int]:
    if not (winners := _winners(tuple(sorted(hand)), view.wild)):
        return {}
    unseen = view.unseen()
    return {card: unseen[card] for card in winners if unseen[card]}


@lru_cache(HANDS_REMEMBERED)
def _winners(hand: Group, wild: Rank) -> Group:
    """Every reason that a hint tries asks this of the same few hands."""
    return tuple(helpful_cards(hand, wild)) if distance(hand, wild) == 1 else ()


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
    helpful = helpful_cards(hand, wild) if steps else ()
    if steps <= 1:
        any_wild = any(card.rank is None for card in helpful)
        named = [card for card in helpful if unseen[card] and not (any_wild and card.is_wild(wild))]
        return Waiting(steps, {card: unseen[card] for card in named}, any_wild)
    account = Account(view, hand)
    is_first = account.sequences is Scoring.NO_PURE_SEQUENCE
    waits = [wait for wait in (*account.splits, *account.waits) if wait.is_run or not is_first]
    on_offer = view.pile[-1:] if view.to_move and not view.refusal(PILE) else ()
    rows = _rows(account, waits, on_offer)
    wanted = {out for wait in waits if wait.is_run and account.lacks_sequence for out in wait.live}
    if not is_first:
        wanted |= {card for card in helpful if unseen[card] and not card.is_wild(wild)}
    others = {card: unseen[card] for card in sorted(wanted - _listed(rows))}
    return Waiting(steps, for_pure_sequence=is_first, rows=tuple(rows), others=others)


def _rows(account: Account, waits: list[Wait], on_offer: Group) -> list[Row]:
    """Each group on the table that waits, even in vain, and then the less obvious pairs."""
    by_group: dict[Group, dict[Card, int]] = {}
    for wait in (one for one in waits if one.together):
        group = next(one for one in account.groups if set(wait.pair) <= set(one))
        cards = wait.pair if meld_kind(group, account.wild) else group
        by_group.setdefault(cards, {}).update(wait.outs)
    rows = [Row(cards, _in_order(outs)) for cards, outs in by_group.items()][:MOST_ROWS]
    for wait in waits:
        adds = len(rows) < FEW_ROWS and set(wait.live) - _listed(rows)
        can_be_filled = len(rows) < MOST_ROWS and (wait.outs.keys() & on_offer) - _listed(rows)
        if adds or can_be_filled:
            rows.append(Row(wait.pair, _in_order(wait.outs)))
    return rows


def _in_order(outs: dict[Card, int]) -> dict[Card, int]:
    return {card: outs[card] for card in low_to_high(list(outs))}


def _listed(rows: list[Row]) -> set[Card]:
    return {card for row in rows for card in row.outs}
