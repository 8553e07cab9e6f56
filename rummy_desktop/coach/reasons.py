"""Why a move is good or bad, from facts that the player can check."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ..engine.cards import Card, cards_in, without
from ..engine.grouping import by_melds
from ..engine.hand import Scoring, distance, penalty, prospects, sequences_held
from ..engine.melds import MeldKind, are_neighbours, lay_out, meld_kind
from ..engine.message import Message
from ..engine.moves import Action, Move
from ..engine.view import View
from ..opponent.expert.valuer import Valuer
from ..opponent.expert.weights import shipped_weights
from ..opponent.player import after_each_discard, open_card_wins
from .clauses import rival_name
from .outs import pure_partners

_WORTH_SAYING = 0.05


def reasons(view: View, move: Move) -> list[Message]:
    """The facts about a legal move, the weightiest first."""
    if move.action is Action.DECLARE:
        if move.card not in view.winning_cards():
            return [Message("is a wrong show, and costs {price}", price=view.rules.cap)]
        return [Message("wins the deal now")]
    if move.card is not None:
        return list(_discarding(view, move.card))
    if move.action is Action.PILE:
        return list(_taking(view, view.pile[-1]))
    if move.action is Action.STOCK:
        return list(_drawing(view))
    return [
        Message("costs {price} for certain", price=view.drop_price),
        _exposure(view, view.hand),
    ]


def _drawing(view: View) -> Iterator[Message]:
    (now,) = prospects([view.hand], view.wild)
    counts = {"count": _live(view, now.helps), "total": view.unseen().total()}
    if now.distance == 1:
        yield Message("{count} of the {total} unseen cards would win", **counts)
    elif now.distance:
        yield Message("{count} of the {total} unseen cards would help", **counts)
    if view.stock_size == 1 and view.last_stock:
        yield Message("this is the last card: unless it wins, the deal is void")
    yield _exposure(view, view.hand)


def _taking(view: View, card: Card) -> Iterator[Message]:
    hand, wild = (*view.hand, card), view.wild
    if open_card_wins(view):
        yield Message("{card} lets you declare", card=card)
        return
    if card.is_wild(wild):
        yield Message("{card} is wild, and costs nothing to hold", card=card)
    if sequences_held(hand, wild) and not sequences_held(view.hand, wild):
        yield Message("{card} gives you your pure sequence", card=card)
    (now,), options = prospects([view.hand], wild), after_each_discard(view).values()
    steps = min(kept.distance for kept in options)
    live = max(_live(view, kept.helps) for kept in options if kept.distance == steps)
    if steps < now.distance:
        yield Message("brings you closer; cards still needed: {count}", count=steps)
    elif live > (before := _live(view, now.helps)):
        yield Message(
            "can raise the unseen cards that help from {before} to {after}",
            before=before,
            after=live,
        )
    before, after = penalty(view.hand, wild), min(kept.points for kept in options)
    if after < before:
        yield Message("can cut your penalty from {before} to {after}", before=before, after=after)
    if steps >= now.distance:
        yield Message("cards still needed stay at {count}", count=now.distance)


def _discarding(view: View, card: Card) -> Iterator[Message]:
    wild, kept = view.wild, without(view.hand, card)
    if view.winning_cards():
        yield Message("passes up a win")
    if not view.stock_size and view.last_stock:
        yield Message("the stock is empty, so the deal is void")
        return
    if card.is_wild(wild):
        if view.rules.locks_wilds:
            yield Message("throws away a wild")
            yield _exposure(view, kept)
            return
        yield Message("gives the computer a wild")
    else:
        yield from _ties(view, card)
    if fed := [
        theirs for theirs in view.known_cards(view.next_seat) if are_neighbours(card, theirs, wild)
    ]:
        yield Message(
            "looks risky: {rival} took {card}, a card near it", rival=rival_name(view), card=fed[-1]
        )
    elif shed := [theirs for theirs in _thrown(view) if are_neighbours(card, theirs, wild)]:
        yield Message(
            "looks safe: {rival} threw {card}, a card near it",
            rival=rival_name(view),
            card=shed[-1],
        )
    helps, wins = Valuer(view, shipped_weights()).wanted(card)
    if wins >= _WORTH_SAYING:
        yield Message(
            "about {share}% risk that {rival} wins on it",
            rival=rival_name(view),
            share=round(100 * wins),
        )
    elif helps >= _WORTH_SAYING and len(view.events) > 1:
        yield Message(
            "about {share}% chance that it helps {rival}",
            rival=rival_name(view),
            share=round(100 * helps),
        )
    (after,) = prospects([kept], wild)
    counts = {"count": after.distance, "live": _live(view, after.helps)}
    if after.distance > distance(view.hand, wild):
        yield Message("sets you back; cards still needed: {count}", count=after.distance)
    elif after.distance:
        yield Message("cards still needed: {count}; unseen cards that help: {live}", **counts)
    yield _exposure(view, kept)


def _ties(view: View, card: Card) -> Iterator[Message]:
    """What throwing a plain card does to the melds and near-melds."""
    wild, kept = view.wild, without(view.hand, card)
    groups = by_melds(view.hand, wild)
    loose = [c for group in groups if not meld_kind(group, wild) for c in group]
    pairs = {
        pair: _completing(view, pair)
        for pair in combinations(sorted(set(loose)), 2)
        if are_neighbours(*pair, wild)
    }
    broken = [pair for pair in pairs if card in pair]
    if card in kept:
        yield Message("you hold its twin")
    elif card not in loose:
        yield Message("takes it out of {cards}", cards=next(g for g in groups if card in g))
    elif broken:
        pair = max(broken, key=pairs.__getitem__)
        yield Message(
            "breaks up {cards}; unseen cards that complete it: {count}",
            cards=lay_out(pair, wild),
            count=pairs[pair],
        )
    elif waiting := pure_partners(view, card, view.hand, kept):
        yield Message("with {cards} it could become your first pure sequence", cards=waiting)
    elif distance(kept, wild) > distance(view.hand, wild):
        yield Message("{card} is part of your quickest way to a win", card=card)
    else:
        yield Message("{card} is loose, and costs {points}", card=card, points=card.points(wild))
    if whole := [pair for pair in pairs if pair not in broken and pairs[pair] > 1]:
        pair = max(whole, key=pairs.__getitem__)
        yield Message(
            "keeps {cards}: {count} unseen cards complete it",
            cards=lay_out(pair, wild),
            count=pairs[pair],
        )


def _completing(view: View, pair: Sequence[Card]) -> int:
    """Unseen cards that make the pair a meld. Wilds stand in only once there is a pure sequence."""
    wilds_do = sequences_held(view.hand, view.wild) > Scoring.NO_PURE_SEQUENCE
    return sum(
        copies
        for card, copies in view.unseen().items()
        if (kind := meld_kind((*pair, card), view.wild))
        and (wilds_do or kind is MeldKind.PURE_SEQUENCE or not card.is_wild(view.wild))
    )


def _exposure(view: View, hand: Sequence[Card]) -> Message:
    points, held = penalty(hand, view.wild), sequences_held(hand, view.wild)
    if held is Scoring.NO_PURE_SEQUENCE:
        return Message("you have no pure sequence, so {points} points are exposed", points=points)
    if held is Scoring.ONE_PURE_SEQUENCE:
        return Message("you have no second sequence, so {points} points are exposed", points=points)
    return Message("your penalty stands at {points}", points=points)


def _live(view: View, mask: int) -> int:
    unseen = view.unseen()
    return sum(unseen[card] for card in cards_in(mask))


def _thrown(view: View) -> list[Card]:
    return [event.card for event in view.events if event.seat == view.next_seat and event.is_throw]
