"""The melds that a player would lay out, which need not be those with the lowest penalty."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from .cards import Card, Rank, Suit
from .melds import MeldKind, lay_out

_LINES = [[Card.of(rank, suit) for rank in (*Rank, Rank.ACE)] for suit in Suit]
# A longer run is two sequences.
_RUN_LENGTHS = (3, 4, 5)

# What a meld is worth, each far above the next: a plain card placed, a wild left free, a wild kept
# off a run that real cards complete at either end, and then a point of penalty.
_PER_CARD, _PER_WILD, _PER_OPEN_RUN = 100_000, 10_000, 1_000


class _Option(NamedTuple):
    kind: MeldKind
    cards: tuple[Card, ...]  # those that are themselves
    stand_in: bool  # whether a wild joins them
    mask: int
    wilds: int
    worth: int


def chosen_melds(cards: Sequence[Card], wild: Rank) -> list[tuple[Card, ...]]:
    """A pure sequence, a second sequence if there can be one, and then the most cards melded.

    No meld has more than one wild standing in. Without a pure sequence there are none.
    """
    options = [*_sequences(cards, wild), *_sets(cards, wild)]
    if not any(option.kind is MeldKind.PURE_SEQUENCE for option in options):
        return []
    return _best(options, cards, wild, MeldKind.PURE_SEQUENCE)


def chosen_sets(cards: Sequence[Card], wild: Rank) -> list[tuple[Card, ...]]:
    """The sets that meld the most cards."""
    return _best(list(_sets(cards, wild)), cards, wild, MeldKind.SET)


def _best(
    options: list[_Option], cards: Sequence[Card], wild: Rank, first: MeldKind
) -> list[tuple[Card, ...]]:
    """The best choice that starts with a meld of the `first` kind."""
    options.sort(key=lambda option: (list(MeldKind).index(option.kind), -option.worth))
    best: tuple[_Option, ...] = ()
    best_score = (False, 0)

    def extend(
        chosen: tuple[_Option, ...],
        worth: int,
        left: list[_Option],
        held: int,
        twins: int,
        wilds: int,
    ) -> None:
        nonlocal best, best_score
        score = (len(chosen) > 1 and chosen[1].kind is not MeldKind.SET, worth)
        if score > best_score:
            best, best_score = chosen, score
        for at, option in enumerate(left):
            if not chosen and option.kind is not first:
                break
            still, spare = held & ~option.mask | twins & option.mask, wilds - option.wilds
            fitting = [o for o in left[at:] if not o.mask & ~still and o.wilds <= spare]
            more = (*chosen, option)
            extend(more, worth + option.worth, fitting, still, twins & ~option.mask, spare)

    counts, wilds = Counter(cards), [card for card in cards if card.is_wild(wild)]
    options = [option for option in options if option.wilds <= len(wilds)]
    twins = [card for card, copies in counts.items() if copies > 1]
    extend((), 0, options, _mask(list(counts)), _mask(twins), len(wilds))

    # Printed jokers stand in first, since the others may yet be themselves.
    spare = sorted((Counter(wilds) - Counter(c for o in best for c in o.cards)).elements())
    return [lay_out((*o.cards, spare.pop()) if o.stand_in else o.cards, wild) for o in best]


def _sequences(cards: Sequence[Card], wild: Rank) -> Iterator[_Option]:
    held = set(cards)
    for line in _LINES:
        for start, first in enumerate(line):
            if first not in held:
                continue
            for length in (2, *_RUN_LENGTHS):
                run = line[start : start + length]
                if len(run) < length or run[-1] not in held:
                    continue
                if length > 2 and held.issuperset(run):
                    yield _option(MeldKind.PURE_SEQUENCE, run, wild)
                if first.is_wild(wild) or run[-1].is_wild(wild):
                    continue
                plain = [card for card in run if card in held and not card.is_wild(wild)]
                if length == 2:
                    is_open = Rank.ACE not in (first.rank, run[-1].rank)
                    yield _option(MeldKind.IMPURE_SEQUENCE, plain, wild, True, is_open)
                elif len(plain) == length - 1:
                    yield _option(MeldKind.IMPURE_SEQUENCE, plain, wild, True)


def _sets(cards: Sequence[Card], wild: Rank) -> Iterator[_Option]:
    by_rank: dict[Rank | None, list[Card]] = {}
    for card in sorted(set(cards)):
        if not card.is_wild(wild):
            by_rank.setdefault(card.rank, []).append(card)
    for alike in by_rank.values():
        for size in (2, 3, 4):
            for group in combinations(alike, size):
                yield _option(MeldKind.SET, group, wild, stand_in=size == 2)


def _option(
    kind: MeldKind, cards: Sequence[Card], wild: Rank, stand_in: bool = False, is_open: bool = False
) -> _Option:
    plain = [card for card in cards if not card.is_wild(wild)]
    wilds = len(cards) - len(plain) + stand_in
    points = sum(card.points(wild) for card in plain)
    worth = _PER_CARD * len(plain) - _PER_WILD * wilds - _PER_OPEN_RUN * is_open + points
    return _Option(kind, tuple(cards), stand_in, _mask(cards), wilds, worth)


def _mask(cards: Sequence[Card]) -> int:
    return sum(1 << card for card in cards)
