"""What a hand is worth. Each function takes 13 cards, or 14 and then speaks of the best 13."""

import reprlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from operator import index
from typing import NamedTuple, TypeVar

from .cards import FACES, Card, Rank, cards_in, checked_cards, without
from .melds import Meld, MeldKind, lay_out, meld_kind
from .message import Message, RummyError
from .rules import CLASSIC, HAND_SIZE
from .search.distance import helpful_mask, least_distance
from .search.penalty import best_windows, lowest_penalty
from .search.survey import Survey
from .search.windows import short_runs

_SHORT_RUNS = [frozenset(cards_in(window)) for window in short_runs()]

_PLAIN = (tuple, list)

T = TypeVar("T")


class Scoring(IntEnum):
    """The row of the scoring table that applies."""

    NO_PURE_SEQUENCE = 0
    ONE_PURE_SEQUENCE = 1
    TWO_SEQUENCES = 2


@dataclass(frozen=True, slots=True)
class Arrangement:
    """The melds that are free of penalty and every other card. `points` is the uncapped sum."""

    melds: tuple[Meld, ...]
    loose: tuple[Card, ...]
    points: int
    scoring: Scoring

    @property
    def penalty(self) -> int:
        return min(self.points, CLASSIC.cap)

    @property
    def can_declare(self) -> bool:
        return self.scoring is Scoring.TWO_SEQUENCES and not self.loose


class Prospect(NamedTuple):
    """A 13-card hand in brief: `helps` is a mask of cards, `points` the uncapped penalty."""

    distance: int
    helps: int
    points: int
    scoring: int


def penalty(hand: Iterable[Card], wild: Rank) -> int:
    """The lowest penalty, capped at 80."""
    return min(penalty_points(hand, wild), CLASSIC.cap)


def penalty_points(hand: Iterable[Card], wild: Rank) -> int:
    """The lowest penalty, uncapped."""
    return _ask(lowest_penalty, hand, wild)[0]


def distance(hand: Iterable[Card], wild: Rank) -> int:
    """The fewest cards to replace before the hand can be declared."""
    return _ask(least_distance, hand, wild)


def can_declare(hand: Iterable[Card], wild: Rank) -> bool:
    return _ask(lowest_penalty, hand, wild) == (0, Scoring.TWO_SEQUENCES)


def helpful_cards(hand: Iterable[Card], wild: Rank) -> tuple[Card, ...]:
    """The cards that would shorten the distance, less those of which the hand has both."""
    return cards_in(_ask(helpful_mask, hand, wild))


def arrange(hand: Iterable[Card], wild: Rank) -> Arrangement:
    """The arrangement with the lowest penalty."""
    cards = tuple(hand) if isinstance(hand, _PLAIN) else checked_cards(hand)
    points, scoring = _ask(lowest_penalty, cards, wild)
    cards = tuple(map(Card, cards))
    if len(cards) > HAND_SIZE:
        return min(
            (arrange(without(cards, card), wild) for card in sorted(set(cards))),
            key=lambda kept: (kept.points, -kept.scoring, -_count_wilds(kept, wild)),
        )
    groups, loose = _fill(cards, wild)
    if scoring == Scoring.TWO_SEQUENCES:
        # Spare wilds join a sequence other than the pure one; by choice, one already impure.
        host = min((_meld(g, wild).kind, i) for i, g in enumerate(groups) if i)[1]
        groups[host] += [card for card in loose if card.is_wild(wild)]
        loose = [card for card in loose if not card.is_wild(wild)]
    melds = sorted(
        (_meld(group, wild) for group in groups), key=lambda meld: list(MeldKind).index(meld.kind)
    )
    return Arrangement(tuple(melds), tuple(sorted(loose)), points, Scoring(scoring))


def _count_wilds(arrangement: Arrangement, wild: Rank) -> int:
    cards = [card for meld in arrangement.melds for card in meld.cards] + list(arrangement.loose)
    return sum(card.is_wild(wild) for card in cards)


def sequences_held(cards: Sequence[Card], wild: Rank) -> Scoring:
    """The furthest scoring row that any number of cards can reach, even if another costs less."""
    held = Scoring.NO_PURE_SEQUENCE
    for pure in _SHORT_RUNS:
        if pure.issubset(cards):
            held = Scoring.ONE_PURE_SEQUENCE
            rest = list((Counter(cards) - Counter(pure)).elements())
            plain = {card for card in rest if not card.is_wild(wild)}
            needed = max(1, 3 - sum(card.is_wild(wild) for card in rest))
            if any(len(plain & run) >= needed for run in _SHORT_RUNS):
                return Scoring.TWO_SEQUENCES
    return held


def pure_runs(hand: Sequence[Card], wild: Rank) -> dict[Card, tuple[Card, ...]]:
    """Each card that would give the hand its first pure sequence, with that sequence."""
    if sequences_held(hand, wild):
        return {}
    held = set(hand)
    near = (run for run in _SHORT_RUNS if len(run - held) == 1)
    return {card: lay_out(tuple(run), wild) for run in near for card in run - held}


def prospects(hands: Sequence[Sequence[Card]], wild: Rank) -> list[Prospect]:
    survey, found = Survey(wild), []
    for hand in hands:
        survey.take_cards(bytes(hand), False)
        found.append(Prospect(survey.distance, survey.helps, survey.penalty, survey.scoring))
    return found


def _fill(cards: Sequence[Card], wild: Rank) -> tuple[list[list[Card]], list[Card]]:
    """Deal the cards into the search's windows. Gives the melds and the rest."""
    rest = list(cards)
    windows = [cards_in(mask) for mask in best_windows(bytes(cards), wild)]
    groups: list[list[Card]] = []
    for window in windows:
        pure = not groups
        groups.append([card for card in window if card in rest and (pure or card.rank != wild)])
        for card in groups[-1]:
            rest.remove(card)
    # A wild in its own place goes first, since it keeps the sequence pure.
    for own_place in (True, False):
        for window, group in zip(windows, groups, strict=True):
            for card in [card for card in rest if card.is_wild(wild)]:
                if len(group) < len(window) and (card in window or not own_place):
                    group.append(card)
                    rest.remove(card)
    return groups, rest


def _meld(cards: Sequence[Card], wild: Rank) -> Meld:
    kind = meld_kind(cards, wild)
    assert kind is not None
    return Meld(kind, lay_out(cards, wild))


def _ask(question: Callable[[bytes, int], T], hand: Iterable[Card], wild: Rank) -> T:
    """The search refuses bad input for itself, so the cause is looked for only then."""
    cards = hand if isinstance(hand, _PLAIN) else checked_cards(hand)
    try:
        return question(bytes(cards), index(wild))
    except (ValueError, TypeError, OverflowError):
        pass
    raise RummyError(_fault(checked_cards(cards), wild))


def _fault(cards: tuple[Card, ...], wild: Rank) -> Message:
    if len(cards) not in (HAND_SIZE, HAND_SIZE + 1):
        return Message("A hand has 13 or 14 cards, not {count}.", count=len(cards))
    for card in FACES:
        if cards.count(card) > 2:
            return Message("The pack has only two of {card}.", card=card)
    return Message("The wild rank is one from Rank.parse, not {text}.", text=reprlib.repr(wild))
