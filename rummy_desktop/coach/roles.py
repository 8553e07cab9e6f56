"""What each card is for in a hand. Everything that the coach says is built on this account."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import combinations, islice, product
from typing import NamedTuple

from ..engine.cards import FACES, Card, Rank, without
from ..engine.grouping import Group, Groups, by_melds
from ..engine.hand import Scoring, distance, sequences_held
from ..engine.melds import MeldKind, are_neighbours, lay_out, low_to_high, meld_kind
from ..engine.view import View

# Rough worths, in unseen cards waited for. They choose between reasons, and never between moves.
WILD_WORTH, MELD_WORTH, EARLY_SET_WORTH, SPARE_WORTH = 100, 50, 3, 1.5
EARLY_PAIR_SHARE = 0.3  # a wait for a set, while the hand lacks its sequences
SMALLEST_MELD = 3
SPLITTABLE = 5  # cards in a sequence
FRESH_THROWS = 3  # of the next player, that still tell of their hand
MOST_OUTS = 5
HANDS_REMEMBERED = 64
MOST_LOOSE = 3  # cards, in a hand that looks one card from a win


class Use(Enum):
    WILD = auto()
    MELDED = auto()
    SPARE = auto()  # in a meld that would stand without it
    PROPPED = auto()  # the one plain card of a meld, which any other could replace
    WAITING = auto()  # with a partner, for a third card
    TWIN = auto()  # a second copy, in no meld
    ALONE = auto()


class Wait(NamedTuple):
    """Two cards, and those that would make them a meld, each with its unseen copies."""

    pair: Group
    outs: dict[Card, int]
    together: bool  # as Arrange lays them

    @property
    def is_run(self) -> bool:
        return self.pair[0].suit is self.pair[1].suit

    @property
    def live(self) -> Group:
        return tuple(card for card, copies in self.outs.items() if copies)

    @property
    def copies(self) -> int:
        return sum(self.outs.values())

    def partner(self, card: Card) -> Card:
        return without(self.pair, card)[0]


@dataclass(frozen=True)
class Role:
    """Of two copies, it is that of the one that is less use."""

    card: Card
    use: Use
    sequences: Scoring  # that the hand has
    without: Scoring  # and would have without this card
    meld: Group = ()  # that it is in or, for a twin, that the other copy is in
    is_set: bool = False
    waits: tuple[Wait, ...] = ()  # the best first
    covering: tuple[Wait, ...] = ()  # other pairs, which wait for all that this card does
    needed_for: Wait | None = None  # its best wait, with only the cards that need this one
    beside: tuple[Card, Group] | None = (
        None  # an unseen card, and the sequence it would link this to
    )

    @property
    def lacks_sequence(self) -> bool:
        return self.sequences < Scoring.TWO_SEQUENCES

    @property
    def is_idle(self) -> bool:
        return self.use in (Use.ALONE, Use.TWIN, Use.PROPPED)

    @property
    def looks_loose(self) -> bool:
        """Arrange lays it with no partner, even if it has one."""
        is_apart = self.use is Use.WAITING and not any(wait.together for wait in self.waits)
        return self.is_idle or is_apart

    @property
    def worth(self) -> float:
        waiting = 0.0
        if (wait := self.needed_for) and not self.covering and self.use is not Use.TWIN:
            waiting = wait.copies * (
                1 if wait.is_run or not self.lacks_sequence else EARLY_PAIR_SHARE
            )
        if self.use is Use.MELDED:
            return EARLY_SET_WORTH + waiting if self.is_set and self.lacks_sequence else MELD_WORTH
        return {Use.WILD: WILD_WORTH, Use.SPARE: SPARE_WORTH}.get(self.use, waiting)


class Account:
    """13 or 14 cards, in the groups that Arrange would show."""

    def __init__(self, view: View, hand: Group) -> None:
        self.hand, self.wild, self._unseen = hand, view.wild, view.unseen()
        self.sequences = sequences_held(hand, view.wild)
        self.groups = groups = _arranged(tuple(sorted(hand)), view.wild)
        # Two wilds on one card are no meld to speak of: they could go on any other.
        melds = [g for g in groups if meld_kind(g, self.wild) and len(self._plain(g)) > 1]
        # Before there is a pure sequence, a wild beside cards of its suit is only itself.
        self.melds = [lay_out(m, self.wild) for m in melds if self.sequences or self.is_set(m)]
        self.propped = [g for g in groups if meld_kind(g, self.wild) and g not in melds]
        self._together = [set(group) for group in groups if _is_of_a_kind(group)]
        self.runs = [meld for meld in self.melds if not self.is_set(meld)]
        self.sets = [meld for meld in self.melds if self.is_set(meld)]
        self.loose = self._plain(self._outside(self.melds))
        self.outside_runs = self._outside(self.runs)
        self.spare_wilds = [card for card in self._outside(self.melds) if card.is_wild(self.wild)]

    def role(self, card: Card) -> Role:
        role = self._role(card)
        runs = [wait for wait in self.waits if wait.is_run and card not in wait.pair]

        def own_part(wait: Wait) -> Wait:
            # A pair on the table is not discounted for one that a player would have to look for.
            anyway = {out for one in runs if one.together >= wait.together for out in one.outs}
            return wait._replace(outs={c: n for c, n in wait.outs.items() if c not in anyway})

        own = map(own_part, role.waits)
        return replace(
            role, needed_for=next((w for w in self._best_first(list(own)) if w.copies), None)
        )

    def _role(self, card: Card) -> Role:
        rest = sequences_held(without(self.hand, card), self.wild)
        if card.is_wild(self.wild):
            return Role(card, Use.WILD, self.sequences, rest)
        homes = [meld for meld in self.melds if card in meld]
        waits = self._best_first([wait for wait in self.waits if card in wait.pair])
        if card not in self.loose:
            meld = max(homes, key=lambda meld: self._ease_of_leaving(meld, card))
            use = (
                Use.SPARE if self._can_spare(meld, card) and rest == self.sequences else Use.MELDED
            )
            return Role(card, use, self.sequences, rest, meld, self.is_set(meld), waits)
        if propped := next((meld for meld in self.propped if card in meld), ()):
            return Role(card, Use.PROPPED, self.sequences, rest, propped)
        if self.loose.count(card) > 1 or (homes and not waits):
            return Role(
                card, Use.TWIN, self.sequences, rest, homes[0] if homes else (), waits=waits
            )
        beside = next(self._links(card), None)
        if waits:
            covering = self._covering(card, waits)
            in_set = homes and self.is_set(homes[0]) and self.lacks_sequence
            if in_set and waits[0].is_run and not covering:  # its twin can wait for the sequence
                return Role(card, Use.TWIN, self.sequences, rest, homes[0], True, waits)
            return Role(
                card,
                Use.WAITING,
                self.sequences,
                rest,
                meld=homes[0] if homes else (),
                waits=waits,
                covering=covering,
                beside=beside,
            )
        return Role(card, Use.ALONE, self.sequences, rest, beside=beside)

    @property
    def lacks_sequence(self) -> bool:
        return self.sequences < Scoring.TWO_SEQUENCES

    @property
    def pure_runs(self) -> list[Group]:
        return [run for run in self.runs if meld_kind(run, self.wild) is MeldKind.PURE_SEQUENCE]

    @property
    def ungrouped(self) -> Group:
        """The cards that Arrange leaves over, at the end of the hand."""
        last = self.groups[-1]
        return () if _is_of_a_kind(last) or meld_kind(last, self.wild) else last

    @property
    def for_runs(self) -> list[Card]:
        """The cards that may start a sequence. Until there are two, one may leave a set for it."""
        if self.sequences is Scoring.TWO_SEQUENCES:
            return self.loose
        if self.sequences:
            return self._plain(self.outside_runs)
        return [card for card in self.outside_runs if card.rank]  # a wild can be itself

    @cached_property
    def waits(self) -> tuple[Wait, ...]:
        """The best come first."""
        runs = [p for p in combinations(sorted(set(self.for_runs)), 2) if p[0].suit is p[1].suit]
        sets = [p for p in combinations(sorted(set(self.loose)), 2) if p[0].rank is p[1].rank]
        waits = (
            Wait(
                low_to_high(pair),
                dict(self._outs(pair)),
                any(g >= set(pair) for g in self._together),
            )
            for pair in (*runs, *sets)
        )
        return self._best_first([wait for wait in waits if wait.outs])

    @property
    def splits(self) -> list[Wait]:
        """A lone sequence of five can spare two cards at either end, to start the second."""
        if self.sequences is not Scoring.ONE_PURE_SEQUENCE:
            return []
        ends = [end for run in self.runs if len(run) >= SPLITTABLE for end in (run[:2], run[-2:])]
        return [Wait(pair, dict(self._outs(pair)), together=True) for pair in ends]

    @property
    def looks_ready(self) -> bool:
        """A hand with many wilds can be one card from a win, and not look it."""
        is_tidy = bool(self.sequences) and len(self.loose) <= MOST_LOOSE
        is_waiting = len(self.loose) <= 1 + len(self.spare_wilds) or any(
            w.together for w in self.waits
        )
        return is_tidy and is_waiting and distance(self.hand, self.wild) == 1

    def melds_since(self, before: "Account") -> list[Group]:
        """A meld is not new for being shorter, or for a wild that was only a stand-in before."""
        old, natural = [self._plain(meld) for meld in before.melds], sum(before.pure_runs, ())

        def is_new(meld: Group) -> bool:
            if self.melds.count(meld) == 1 and any(set(meld) <= set(one) for one in before.melds):
                return False
            wilds = [card for card in meld if card.is_wild(self.wild)]
            return (
                not wilds
                or not any(set(self._plain(meld)) <= set(one) for one in old)
                or bool(set(wilds) & set(natural))
            )

        return list(filter(is_new, self.melds))

    def is_set(self, meld: Group) -> bool:
        return meld_kind(meld, self.wild) is MeldKind.SET

    def is_only_pure(self, meld: Group) -> bool:
        return self.pure_runs == [meld]

    def could_run(self, card: Card, other: Card) -> bool:
        """Whether a third card would make them a pure sequence. A wild counts as itself."""
        return card.suit is other.suit and any(self._outs((card, other)))

    def _best_first(self, waits: list[Wait]) -> tuple[Wait, ...]:
        def merit(wait: Wait) -> tuple[int, ...]:
            return (
                self.lacks_sequence and wait.is_run and wait.copies > 0,
                wait.copies,
                wait.together,
                wait.is_run,
            )

        return tuple(sorted(waits, key=merit, reverse=True))

    def _outs(self, pair: Group) -> Iterator[tuple[Card, int]]:
        for card in FACES:
            of_suit = card.suit is pair[0].suit is pair[1].suit
            if card not in pair and (of_suit or card.rank is pair[0].rank is pair[1].rank):
                kind = meld_kind((*pair, card), self.wild)
                if kind is (MeldKind.PURE_SEQUENCE if of_suit else MeldKind.SET):
                    yield card, self._unseen[card]

    def _covering(self, card: Card, waits: tuple[Wait, ...]) -> tuple[Wait, ...]:
        own = {out for wait in waits if wait.is_run and waits[0].is_run for out in wait.live}
        others = self._runs_without(card)
        some = (one for size in (1, 2) for one in combinations(others, size))
        return next((one for one in some if own and own <= {c for w in one for c in w.live}), ())

    def _runs_without(self, card: Card) -> list[Wait]:
        """The other pairs that a player sees waiting for a sequence."""
        return [w for w in self.waits if w.is_run and w.together and card not in w.pair]

    def _links(self, card: Card) -> Iterator[tuple[Card, Group]]:
        near = [
            one for one in FACES if one.suit is card.suit and are_neighbours(card, one, self.wild)
        ]
        for run, link in product(self.runs, near):
            if self._unseen[link] and link not in self.hand and grows(run, (link, card), self.wild):
                yield link, run

    def _ease_of_leaving(self, meld: Group, card: Card) -> tuple[bool, ...]:
        return self._can_spare(meld, card), self.is_set(meld), meld not in self.pure_runs

    def _can_spare(self, meld: Group, card: Card) -> bool:
        return meld_kind(without(meld, card), self.wild) is not None

    def _plain(self, cards: Group | list[Card]) -> list[Card]:
        return [card for card in cards if not card.is_wild(self.wild)]

    def _outside(self, groups: list[Group]) -> list[Card]:
        rest = list(self.hand)
        for card in (card for group in groups for card in group):
            rest.remove(card)
        return rest


def grows(meld: Group, cards: Group, wild: Rank) -> bool:
    """A pure sequence must stay pure, though a wild in it could move to make room."""
    kind = meld_kind((*meld, *cards), wild)
    was_pure = meld_kind(meld, wild) is MeldKind.PURE_SEQUENCE
    return kind is MeldKind.PURE_SEQUENCE if was_pure else kind is not None


def leading_outs(waits: list[Wait]) -> tuple[list[Wait], list[Card]]:
    """The first few waits and their cards, as many as a sentence can name."""
    named: dict[Card, None] = {}
    for count, wait in enumerate(waits):
        if len(more := named | dict.fromkeys(wait.live)) > MOST_OUTS:
            return waits[:count], list(named)
        named = more
    return waits, list(named)


@lru_cache(HANDS_REMEMBERED)
def _arranged(hand: Group, wild: Rank) -> Groups:
    """This is most of the cost of an account, and one reason asks for the same few many times."""
    return by_melds(hand, wild)


def _is_of_a_kind(group: Group) -> bool:
    return len({card.suit for card in group}) == 1 or len({card.rank for card in group}) == 1


def taken_near(view: View, card: Card) -> Card | None:
    """The latest card that the next player took, and holds, which could share a meld with this."""
    known = view.known_cards(view.next_seat)
    if card in known:  # a second copy is of little use to them
        return None
    refused = {one.rank for one in _lately_thrown(view)}  # so no set of those is being collected
    collected = {one.rank for one, other in combinations(set(known), 2) if one.rank is other.rank}
    near = (one for one in reversed(known) if are_neighbours(card, one, view.wild))
    return next(
        (one for one in near if one.rank not in (collected if one.suit is card.suit else refused)),
        None,
    )


def thrown_alike(view: View, card: Card) -> Card | None:
    """A late discard of the next player: its twin, or else one of its rank or next to it."""
    close = [one for one in _lately_thrown(view) if one.rank is card.rank or abs(one - card) == 1]
    if taken_near(view, card) or not close:
        return None
    thrown = (e.card for e in view.events if e.seat == view.next_seat and e.is_throw)
    return card if card in thrown else close[0]


def _lately_thrown(view: View) -> list[Card]:
    thrown = (e.card for e in reversed(view.events) if e.seat == view.next_seat and e.is_throw)
    return list(islice(thrown, FRESH_THROWS))
