"""What the card that was thrown had over the one that should have gone."""

from dataclasses import replace

from ..engine.cards import Card, without
from ..engine.hand import distance, penalty_points
from ..engine.melds import are_neighbours
from ..engine.message import Message
from ..engine.view import View
from ..opponent.expert.valuer import Valuer
from .card_words import DEARER, for_keeping
from .explanation import Difference, Explanation, Strength, next_player
from .holding_on import danger_over, wins_too
from .roles import MELD_WORTH, Account, Role, Use, thrown_alike
from .themes import Theme
from .waiting import ways_to_win

RISKIER, MUCH_RISKIER = 0.05, 0.25  # in the chance that a card helps the next player


def merit_over(view: View, mine: Role, theirs: Role, valuer: Valuer) -> Explanation | None:
    """The reasons are tried in the order in which they would persuade a player."""
    pair = _Rivals(view, mine, theirs, valuer)
    risky = pair.riskier()
    return (
        (risky if pair.danger_comes_first() else None)
        or pair.more_useful()
        or risky
        or wins_too(view, mine.card, theirs.card)
        or pair.wins_more()
        or pair.cheaper()
        or pair.of_some_use()
        or pair.less_safe()
        or pair.better_prospects()
    )


class _Rivals:
    """`mine` is the card that was thrown, and `theirs` the better discard."""

    def __init__(self, view: View, mine: Role, theirs: Role, valuer: Valuer) -> None:
        self.view, self.mine, self.theirs = view, mine, theirs
        self.played, self.best = cards = mine.card, theirs.card
        self.hands = [without(view.hand, card) for card in cards]
        self.risks = [valuer.wanted(card)[0] for card in cards]
        self.extra_risk = self.risks[0] - self.risks[1]
        runs = [wait for wait in mine.waits if wait.is_run and wait.copies and mine.lacks_sequence]
        self.seeks_run, self.shows_run = bool(runs), any(wait.together for wait in runs)
        # A pair for a set is a poor reason while the hand lacks a sequence.
        self.is_early_pair = (
            mine.use is Use.WAITING and mine.lacks_sequence and not mine.waits[0].is_run
        )

    def riskier(self) -> Explanation | None:
        found = danger_over(self.view, self.played, self.best)
        if not found or self.extra_risk <= RISKIER:
            return None
        return replace(found, because=(Difference("danger", *(round(r, 2) for r in self.risks)),))

    def danger_comes_first(self) -> bool:
        mine, theirs = self.mine, self.theirs
        is_vital = self.shows_run and (mine.worth > theirs.worth or theirs.is_set)
        is_grave = self.extra_risk > MUCH_RISKIER and mine.worth < MELD_WORTH and not is_vital
        return is_grave or self.is_early_pair

    def more_useful(self) -> Explanation | None:
        mine, theirs = self.mine, self.theirs
        does_more = mine.worth > theirs.worth or (theirs.looks_loose and self.shows_run)
        is_better = does_more and (theirs.use is Use.ALONE or not self.is_early_pair)
        if not (is_better or (self.seeks_run and theirs.is_set)) or not (use := self._use()):
            return None
        return use.at_most(Strength.FAIR) if self.is_early_pair else use

    def wins_more(self) -> Explanation | None:
        """The wins may need a regrouping, so none is named."""
        ways = Difference("outs", *(ways_to_win(self.view, c) for c in (self.played, self.best)))
        if not 0 < ways.move < ways.best:
            return None
        words = Message("With {card} kept, more cards would win for you.", card=self.played)
        return Explanation(words, (self.played,), Theme.MELDS, (ways,), Strength.WEAK)

    def cheaper(self) -> Explanation | None:
        theirs, wild = self.theirs, self.view.wild
        low, high = self.played.points(wild), self.best.points(wild)
        is_melded = theirs.use in (Use.MELDED, Use.SPARE)
        if high - low < DEARER or (is_melded and not (theirs.is_set and theirs.lacks_sequence)):
            return None
        left = Difference("penalty", *(penalty_points(hand, wild) for hand in self.hands))
        if left.move <= left.best:
            return None
        words = Message(
            "{card} counts only {low}, and {best} counts {high}.",
            card=self.played,
            best=self.best,
            low=low,
            high=high,
        )
        return Explanation(words, (self.played,), Theme.HIGH_CARDS, (left,))

    def of_some_use(self) -> Explanation | None:
        if self.is_early_pair or not (self.mine.meld or self.theirs.looks_loose):
            return None
        use = self._use()
        return use and use.at_most(Strength.WEAK)

    def less_safe(self) -> Explanation | None:
        view = self.view
        thrown = None if thrown_alike(view, self.played) else thrown_alike(view, self.best)
        if self.extra_risk <= RISKIER or not thrown or self.theirs.use is Use.TWIN:
            return None
        words = Message(
            "{name} threw {thrown}, so {best} is safer than {card}.",
            name=next_player(view),
            thrown=thrown,
            best=self.best,
            card=self.played,
        )
        strength = Strength.PLAIN if self.theirs.is_idle else Strength.WEAK
        because = (Difference("danger", *self.risks),)
        return Explanation(words, (self.best,), Theme.DANGER, because, strength)

    def better_prospects(self) -> Explanation | None:
        """Of two idle cards, the one to keep has more neighbours still to come."""
        unseen, wild = self.view.unseen(), self.view.wild
        are_idle = self.mine.use is Use.ALONE and self.theirs.is_idle
        if not are_idle or distance(self.hands[1], wild) <= 1:
            return None
        counts = [
            sum(copies for other, copies in unseen.items() if are_neighbours(card, other, wild))
            for card in (self.best, self.played)
        ]
        words = Message("{card} has the better chance of joining a meld.", card=self.played)
        if self.theirs.use is Use.TWIN:
            words = Message("{card} may still find a partner.", card=self.played)
        elif counts[1] <= counts[0]:
            return None
        because = (Difference("pairs", *counts),)
        return Explanation(words, (self.played,), Theme.MELDS, because, Strength.WEAK)

    def _use(self) -> Explanation | None:
        use = for_keeping(self.view, self.mine)
        return use and replace(use, because=(_count(self.view, self.mine, self.best),))


def _count(view: View, role: Role, best: Card) -> Difference:
    """The figure that goes with a card's role."""
    hands, unseen = [without(view.hand, card) for card in (role.card, best)], view.unseen()
    if role.use is Use.WILD:
        return Difference("wilds", *(sum(c.is_wild(view.wild) for c in hand) for hand in hands))
    accounts = [Account(view, hand) for hand in hands]
    if accounts[0].sequences < accounts[1].sequences:
        return Difference("sequences", *(int(one.sequences) for one in accounts))
    if role.use is not Use.WAITING:
        return Difference("melded", *(len(sum(one.melds, ())) for one in accounts))
    pure = not role.sequences and role.waits[0].is_run
    waits = ([wait for wait in one.waits if wait.is_run or not pure] for one in accounts)
    outs = ({out for wait in some for out in wait.live} for some in waits)
    return Difference(
        "pure_outs" if pure else "outs", *(sum(unseen[c] for c in one) for one in outs)
    )
