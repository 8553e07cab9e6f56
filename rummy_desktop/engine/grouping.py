"""Ways to lay a hand out in groups. Grouping is for the eye: no score depends on it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from .cards import JOKER, Card, Rank, Suit
from .hand import Scoring, arrange, sequences_held
from .melds import MeldKind, are_neighbours, lay_out, low_to_high, meld_kind

Groups = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Verdict:
    """What a group is. `short_of` is the scoring row that a meld needs before it counts."""

    kind: MeldKind | None
    points: int
    short_of: Scoring | None = None


def judge(group: Sequence[Card], hand: Sequence[Card], wild: Rank) -> Verdict:
    kind, points = meld_kind(group, wild), sum(card.points(wild) for card in group)
    if kind in (None, MeldKind.PURE_SEQUENCE):
        return Verdict(kind, points)
    held = sequences_held(_less(hand, group), wild)
    if kind is MeldKind.SET:
        counts = held is Scoring.TWO_SEQUENCES
    else:
        counts = bool(held) or sequences_held(group, wild) is Scoring.TWO_SEQUENCES
    return Verdict(kind, points, None if counts else Scoring(held + 1))


def by_suit(hand: Sequence[Card], wild: Rank) -> Groups:
    """A group for each suit, then the printed jokers."""
    return _filled(low_to_high([c for c in hand if c.suit is suit]) for suit in (*Suit, None))


def by_rank(hand: Sequence[Card], wild: Rank) -> Groups:
    """The plain cards from ace to king, then the wilds."""
    ranked = sorted(hand, key=lambda card: (card == JOKER, card & 15, card))
    return _filled([c for c in ranked if c.is_wild(wild) == wilds] for wilds in (False, True))


def by_melds(hand: Sequence[Card], wild: Rank) -> Groups:
    """The best melds, then melds that do not count yet, near-melds, spare wilds and the rest."""
    groups = [meld.cards for meld in arrange(hand, wild).melds]
    rest = _less(hand, (card for group in groups for card in group))
    wilds = [card for card in rest if card.is_wild(wild)]
    rest = _less(rest, wilds)

    def gather(size: int, fits: Callable[[Sequence[Card]], object]) -> None:
        for group in combinations(list(rest), size):
            if all(card in rest for card in group) and fits(group):
                groups.append(lay_out(group, wild))
                rest[:] = _less(rest, group)

    for size in (5, 4, 3):
        gather(size, lambda cards: _alike(cards) and meld_kind(cards, wild))
    # The 14th card, which `arrange` leaves out, may lengthen a meld.
    for at, group in enumerate(groups):
        for card in list(rest):
            if meld_kind((*groups[at], card), wild) == meld_kind(group, wild):
                groups[at] = lay_out((*groups[at], card), wild)
                rest.remove(card)
    melds = len(groups)
    gather(2, lambda pair: _near(pair, wild) and pair[1] - pair[0] in (1, 12))
    gather(2, lambda pair: _near(pair, wild) and pair[0].suit == pair[1].suit)
    gather(2, lambda pair: _near(pair, wild))
    for at in range(melds, len(groups)):
        for card in list(rest):
            suited = all(other.suit == card.suit and other != card for other in groups[at])
            if suited and any(are_neighbours(card, other, wild) for other in groups[at]):
                groups[at] = lay_out((*groups[at], card), wild)
                rest.remove(card)
    return _filled([*groups, wilds, sorted(rest, key=lambda card: (card.points(wild), card & 15))])


def reconciled(groups: Groups, hand: Sequence[Card]) -> Groups:
    """The groups without the cards that have left the hand, then any cards that they lack."""
    rest = list(hand)
    kept = [[rest.pop(rest.index(card)) for card in group if card in rest] for group in groups]
    return _filled([*kept, rest])


def _alike(cards: Sequence[Card]) -> bool:
    """A quick sieve: plain cards can meld only within a suit or a rank."""
    return len({card.suit for card in cards}) == 1 or len({card.rank for card in cards}) == 1


def _near(pair: Sequence[Card], wild: Rank) -> bool:
    return are_neighbours(pair[0], pair[1], wild)


def _less(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    return sorted((Counter(cards) - Counter(others)).elements())


def _filled(groups: Iterable[Sequence[Card]]) -> Groups:
    return tuple(tuple(group) for group in groups if group)
