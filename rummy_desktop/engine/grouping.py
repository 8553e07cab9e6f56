"""Ways to lay a hand out in groups. Grouping is for the eye: no score depends on it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from .cards import JOKER, Card, Rank, Suit
from .draws import best_draw
from .hand import Scoring, arrange, can_declare, sequences_held
from .meld_choice import chosen_melds, chosen_sets
from .melds import MeldKind, lay_out, low_to_high, meld_kind
from .rules import HAND_SIZE

Group = tuple[Card, ...]
Groups = tuple[Group, ...]

SEQUENCES_TO_DECLARE = 2


@dataclass(frozen=True)
class Verdict:
    """What a group is. `short_of` is the scoring row that a meld needs before it counts."""

    kind: MeldKind | None
    points: int
    short_of: Scoring | None = None

    @property
    def is_free(self) -> bool:
        """Whether its cards are free of penalty."""
        return self.kind is not None and self.short_of is None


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


def scoring_shown(groups: Groups, wild: Rank) -> Scoring:
    """The scoring row that the groups reach as they lie, with no card moved."""
    kinds = [meld_kind(group, wild) for group in groups]
    if MeldKind.PURE_SEQUENCE not in kinds:
        return Scoring.NO_PURE_SEQUENCE
    sequences = sum(kind not in (None, MeldKind.SET) for kind in kinds)
    return Scoring(min(sequences, SEQUENCES_TO_DECLARE))


def shows_declaration(groups: Groups, wild: Rank) -> bool:
    """Whether a real table, which judges the groups as they lie, would accept them."""
    melded = all(meld_kind(group, wild) for group in groups)
    return melded and scoring_shown(groups, wild) is Scoring.TWO_SEQUENCES


def points_shown(groups: Groups, wild: Rank) -> int:
    """What the groups add up to as they lie. Of 14 cards, the dearest that counts is left out."""
    hand = [card for group in groups for card in group]
    counting = [group for group in groups if not judge(group, hand, wild).is_free]
    points = sorted(card.points(wild) for group in counting for card in group)
    return sum(points[:-1] if len(hand) > HAND_SIZE else points)


def by_penalty(hand: Sequence[Card], wild: Rank) -> Groups:
    """The hand as it would be scored: the melds that are free, and then all the rest."""
    return _with_rest([meld.cards for meld in arrange(hand, wild).melds], hand, wild)


def by_suit(hand: Sequence[Card], wild: Rank) -> Groups:
    """A group for each suit, then the printed jokers."""
    return _filled(low_to_high([c for c in hand if c.suit is suit]) for suit in (*Suit, None))


def by_rank(hand: Sequence[Card], wild: Rank) -> Groups:
    """The plain cards from ace to king, then the wilds."""
    ranked = sorted(hand, key=lambda card: (card == JOKER, card & 15, card))
    return _filled([c for c in ranked if c.is_wild(wild) == wilds] for wilds in (False, True))


def by_melds(hand: Sequence[Card], wild: Rank) -> Groups:
    """The hand as a player would lay it out: melds, near-melds, spare wilds and the rest.

    Until there are two sequences, the draws to one come before the sets, and the best draw may
    take a card from a set.
    """
    if can_declare(hand, wild):
        return _with_rest(made_melds(hand, wild), hand, wild)
    melds = chosen_melds(hand, wild)
    sequences = [meld for meld in melds if meld_kind(meld, wild) is not MeldKind.SET]
    if len(sequences) < SEQUENCES_TO_DECLARE:
        groups = [*sequences, *_seeking_sequence(_outside(sequences, hand), wild, bool(sequences))]
    else:
        groups = [*melds, *_draws(_plain(_outside(melds, hand), wild), wild)]
    groups += _pairs(_plain(_outside(groups, hand), wild))
    if sequences:
        groups = _with_last_meld(groups, hand, wild)
    return _with_rest(groups, hand, wild)


def made_melds(hand: Sequence[Card], wild: Rank) -> Groups:
    """The melds of the lowest penalty, then those without wilds that do not count yet."""
    groups = [meld.cards for meld in arrange(hand, wild).melds]
    rest = _plain(_outside(groups, hand), wild)
    for size in (5, 4, 3):
        for group in combinations(rest, size):
            if all(card in rest for card in group) and _alike(group) and meld_kind(group, wild):
                groups.append(lay_out(group, wild))
                rest = _less(rest, group)
    # The 14th card, which `arrange` leaves out, may lengthen a meld.
    for at, group in enumerate(groups):
        for card in list(rest):
            if meld_kind((*groups[at], card), wild) == meld_kind(group, wild):
                groups[at] = lay_out((*groups[at], card), wild)
                rest.remove(card)
    return tuple(groups)


def reconciled(groups: Groups, hand: Sequence[Card]) -> Groups:
    """The groups without the cards that have left the hand, then any cards that they lack."""
    rest = list(hand)
    kept = [[rest.pop(rest.index(card)) for card in group if card in rest] for group in groups]
    return _filled([*kept, rest])


def _alike(cards: Sequence[Card]) -> bool:
    """A quick sieve: sorted plain cards can meld only within a suit or a rank."""
    return cards[0] >> 4 == cards[-1] >> 4 or len({card & 15 for card in cards}) == 1


def _seeking_sequence(cards: list[Card], wild: Rank, has_pure: bool) -> list[Group]:
    """The best draw, the other draws, and the sets.

    Before there is a pure sequence a wild is only itself, and afterwards only a stand-in.
    """
    plain = _plain(cards, wild)
    wilds = _less(cards, plain)
    themselves, stand_ins = ([], wilds) if has_pure else (wilds, [])
    # The fourth card of a set is free to leave it.
    threes = [meld for meld in chosen_sets(plain, wild) if len(meld) == 3]
    best = best_draw(plain + themselves, wild, set(plain) - set(_outside(threes, plain)))
    sets = chosen_sets(_less(plain, best) + stand_ins, wild)
    others = _draws(_outside([best, *sets], plain + themselves), wild)
    return list(_filled([best, *others, *sets]))


def _draws(cards: list[Card], wild: Rank) -> Iterator[Group]:
    while draw := best_draw(cards, wild):
        yield draw
        cards = _less(cards, draw)


def _pairs(cards: list[Card]) -> list[Group]:
    """Cards of a rank that one more would make a set."""
    alike = [tuple(sorted({card for card in cards if card.rank is rank})) for rank in Rank]
    return [group for group in alike if len(group) > 1]


def _with_last_meld(groups: list[Group], hand: Sequence[Card], wild: Rank) -> list[Group]:
    """Two wilds go on a lone card only where that leaves a single card between hand and win."""
    melds = [group for group in groups if meld_kind(group, wild)]
    rest, most_loose = _outside(melds, hand), len(hand) - HAND_SIZE + 1
    plain = _plain(rest, wild)
    wilds = _less(rest, plain)
    if len(wilds) > 1 and 0 < len(plain) <= most_loose + 1:
        dearest = max(plain, key=lambda card: card.points(wild))
        return [*melds, lay_out((dearest, *wilds), wild)]
    # One of the two may have broken up sets to make the second sequence.
    cheapest = [meld.cards for meld in arrange(hand, wild).melds]
    return cheapest if len(_outside(cheapest, hand)) <= most_loose < len(plain) else groups


def _with_rest(groups: Sequence[Group], hand: Sequence[Card], wild: Rank) -> Groups:
    rest = _outside(groups, hand)
    loose = sorted(_plain(rest, wild), key=lambda card: (card.points(wild), card & 15))
    return _filled([*groups, _less(rest, loose), loose])


def _plain(cards: Iterable[Card], wild: Rank) -> list[Card]:
    return [card for card in cards if not card.is_wild(wild)]


def _outside(groups: Iterable[Group], cards: Iterable[Card]) -> list[Card]:
    return _less(cards, (card for group in groups for card in group))


def _less(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    return sorted((Counter(cards) - Counter(others)).elements())


def _filled(groups: Iterable[Sequence[Card]]) -> Groups:
    return tuple(tuple(group) for group in groups if group)
