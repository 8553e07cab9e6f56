"""What the open card could do with the groups as they lie, with no regrouping."""

from collections.abc import Iterable
from itertools import combinations, product

from ..engine.cards import Card, without
from ..engine.grouping import Group
from ..engine.melds import MeldKind, lay_out, low_to_high, meld_kind
from ..engine.view import View
from .roles import SMALLEST_MELD, Account, grows


class Fit:
    """Each meld here is empty if the card makes none of that kind."""

    def __init__(self, view: View) -> None:
        self.card, self._wild = view.pile[-1], view.wild
        self.now = now = Account(view, view.hand)
        self.taken = Account(view, (*view.hand, self.card))
        loose = sorted(set(now.loose))
        self.completed = self._first_meld(combinations(loose, 2))
        self.with_wild = self._first_meld((c, wild) for c in loose for wild in now.spare_wilds[:1])
        self.extended = self._first_meld_of(now.melds)
        self.wild_freed_in = next(filter(self._replaces_wild, now.melds), ())

    @property
    def linked(self) -> Group:
        """The loose cards that would follow it onto the meld that it extends."""
        longer = (*self.extended, self.card)
        follow = (c for c in self.now.loose if not grows(self.extended, (c,), self._wild))
        return tuple({c: None for c in follow if grows(longer, (c,), self._wild)})[:1]

    @property
    def bridged(self) -> Group:
        """The sequence that it would join, with a spare wild in the gap."""
        runs = (run for run in self.now.runs if not self.now.is_only_pure(run))
        longer = ((*run, wild, self.card) for run in runs for wild in self.now.spare_wilds[:1])
        return next((lay_out(one, self._wild) for one in longer if meld_kind(one, self._wild)), ())

    @property
    def from_melds(self) -> Group:
        """A meld with a loose card and a melded one. A wild counts only as itself."""
        melded = sorted({card for meld in self.now.melds for card in meld})
        pairs = product(sorted(set(self.now.loose)), melded)
        new = (p for p in pairs if {*p, self.card} not in map(set, self.now.melds))
        return self._first_meld(pair for pair in new if self._is_natural((*pair, self.card)))

    @property
    def pure_made(self) -> Group:
        """A pure sequence with any two cards of the hand."""
        melds = ((*pair, self.card) for pair in combinations(sorted(set(self.now.hand)), 2))
        pure = (m for m in melds if meld_kind(m, self._wild) is MeldKind.PURE_SEQUENCE)
        return low_to_high(next(pure, ()))

    @property
    def set_made(self) -> Group:
        """It counts any card of the rank that no sequence needs."""
        long_runs = (run for run in self.now.pure_runs if len(run) > SMALLEST_MELD)
        ends = (end for run in long_runs for end in (run[0], run[-1]))
        free = (c for c in (*self.now.outside_runs, *ends) if c.rank is self.card.rank)
        mates = {c for c in free if not c.is_wild(self._wild)}
        cards = tuple(sorted({*mates, self.card}))
        is_new = meld_kind(sorted(mates), self._wild) is None and self.card not in mates
        return cards if is_new and meld_kind(cards, self._wild) else ()

    @property
    def in_suit(self) -> Group:
        """The cards that it could start a sequence with."""
        return tuple(sorted({c for c in self.now.for_runs if self.now.could_run(self.card, c)}))

    def _first_meld(self, pairs: Iterable[tuple[Card, Card]]) -> Group:
        melds = (lay_out((*pair, self.card), self._wild) for pair in pairs)
        return min((m for m in melds if meld_kind(m, self._wild)), key=self.now.is_set, default=())

    def _first_meld_of(self, melds: list[Group]) -> Group:
        """A sequence that it extends without moving a wild comes first."""
        longer = (m for m in melds if grows(m, (self.card,), self._wild))
        return min(longer, key=lambda m: (self._has_wild(m), self.now.is_set(m)), default=())

    def _replaces_wild(self, meld: Group) -> bool:
        if self.now.is_only_pure(meld):
            return False
        wilds = (one for one in meld if one.is_wild(self._wild))
        return any(meld_kind((*without(meld, one), self.card), self._wild) for one in wilds)

    def _is_natural(self, cards: Group) -> bool:
        return meld_kind(cards, self._wild) is MeldKind.PURE_SEQUENCE or not self._has_wild(cards)

    def _has_wild(self, meld: Group) -> bool:
        return any(card.is_wild(self._wild) for card in meld)
