"""What the coach claims of a hand, checked against the cards by other means."""

from collections import Counter
from itertools import product

from rummy_desktop.coach.comparison import compare, explain
from rummy_desktop.coach.hints import weigh
from rummy_desktop.engine import Card, Deal, distance
from rummy_desktop.engine.cards import JOKER, without
from rummy_desktop.engine.grouping import by_melds
from rummy_desktop.engine.hand import sequences_held
from rummy_desktop.engine.melds import MeldKind, are_neighbours, meld_kind
from rummy_desktop.engine.message import Message
from rummy_desktop.engine.view import declarable
from rummy_desktop.opponent import make_player
from rummy_desktop.tools.arena.playing import play_out

DEALS = 40


def shown(view):
    return by_melds(sorted(view.hand), view.wild)


def is_lone(view, card, among):
    return not any(are_neighbours(card, one, view.wild) for one in among)


def loose(view):
    return [card for group in shown(view) if not meld_kind(group, view.wild) for card in group]


def cards_in(value):
    if isinstance(value, Message):
        wild = [JOKER] * value.template.endswith("a wild")
        return [card for one in value.values.values() for card in cards_in(one)] + wild
    return [value] if isinstance(value, Card) else []


def all_win(view, outs, **_):
    return all(distance((*view.hand, out), view.wild) == 0 for out in cards_in(outs))


def frees_a_wild(view, card, meld):
    rests = (without(meld, one) for one in meld if one.is_wild(view.wild))
    return meld_kind(meld, view.wild) and any(meld_kind((*r, card), view.wild) for r in rests)


def is_on_the_table(view, meld, **_):
    return sorted(meld) in map(sorted, shown(view))


def makes_no_meld(view, card, **_):
    """Not with a loose card, unless a wild stands in."""
    for pair in product(loose(view), view.hand):
        kind = meld_kind((*pair, card), view.wild)
        if kind is MeldKind.PURE_SEQUENCE or (kind and all(c.points(view.wild) for c in pair)):
            return False
    return True


def are_gone(view, gone, **_):
    return not any(view.unseen()[card] for card in cards_in(gone))


def fill(view, pair, outs, **_):
    return all(meld_kind((*pair, out), view.wild) for out in cards_in(outs))


def make_it_pure(view, card, partner, outs):
    melds = ((card, *cards_in(partner), out) for out in cards_in(outs))
    return all(meld_kind(meld, view.wild) is MeldKind.PURE_SEQUENCE for meld in melds)


def only_pairs(view, card, partners):
    """A card that a sequence needs is not counted towards a set."""
    runs = [g for g in shown(view) if meld_kind(g, view.wild) not in (None, MeldKind.SET)]
    free = Counter(view.hand) - Counter(one for run in runs for one in run)
    return len({one for one in free if one.rank is card.rank} - {card}) <= 1


def is_next_to_a_win(view, **_):
    return distance(view.hand, view.wild) <= 1


def does_not_win(view, card, **_):
    return not declarable((*view.hand, card), card, view.wild)


CLAIMS = {
    "No {gone} is left": are_gone,
    "{pair} already waits for": fill,
    "would give you your pure sequence": make_it_pure,
    "make a pair with {partners}": only_pairs,
    "makes a pair with {partners}": only_pairs,
    "ou are one card from a win": is_next_to_a_win,
    "but that does not win": does_not_win,
    "which wins at once": all_win,
    "Keep {card}, since {link}": lambda view, card, link, meld: (
        meld_kind((*meld, link, card), view.wild) is meld_kind(meld, view.wild)
    ),
    "your only pure sequence": lambda view, card, meld: (
        not sequences_held(without(view.hand, card), view.wild)
    ),
    "but completes nothing": makes_no_meld,
    "goes with nothing": lambda view, card, **_: is_lone(view, card, view.hand),
    "goes with none of your loose": lambda view, card, **_: is_lone(view, card, loose(view)),
    "You hold two": lambda view, card, **_: view.hand.count(card) == 2,
    "frees the wild in": frees_a_wild,
    "{card} extends": is_on_the_table,
    "would only lengthen": is_on_the_table,
    "gives you your pure sequence:": lambda view, card, meld: (
        card in meld and meld_kind(meld, view.wild) is MeldKind.PURE_SEQUENCE
    ),
    "You win on": all_win,
}


def parts(message):
    if message.template == "{first} {second}":
        return [part for one in message.values.values() for part in parts(one)]
    return [message]


def test_every_claim_holds_and_no_move_is_beyond_explaining():
    checked = Counter()
    for number in range(DEALS):
        deal, _ = play_out(Deal.numbered(number), [make_player("casual"), make_player("strong")])
        for position in deal.positions():
            if position.outcome:
                continue
            view = position.view(position.turn)
            best, second, *rest = (choice.move for choice in weigh(view))
            compared = (compare(view, move, best) for move in (second, *rest[-1:]))
            for why in (explain(view, best), explain(view, second), *compared):
                for said in parts(why.sentence):
                    for claim in filter(said.template.__contains__, CLAIMS):
                        assert CLAIMS[claim](view, **said.values), (number, shown(view), str(said))
                        checked[claim] += 1
    assert set(checked) == set(CLAIMS)
