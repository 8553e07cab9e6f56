"""Why the open card should be taken."""

from dataclasses import replace

from ..engine.cards import Card
from ..engine.grouping import Group
from ..engine.hand import Scoring, distance, penalty
from ..engine.melds import MeldKind, low_to_high, meld_kind
from ..engine.message import Message
from ..engine.view import View
from .card_words import DEARER, for_keeping
from .explanation import Difference, Explanation, Strength, both, either, judgement
from .fit import Fit
from .roles import SMALLEST_MELD, Account, Role, Use
from .themes import Theme
from .waiting import winning_melds


def why_win(view: View) -> Explanation:
    """The open card wins, which may not show until the hand is laid out anew."""
    card = view.pile[-1]
    new, thrown = winning_melds(view, view.hand, card)
    words = Message("{card} completes your hand, so you can declare.", card=card)
    groups = Account(view, view.hand).groups
    is_in_sight = all(any(set(meld) - {card} <= set(group) for group in groups) for meld in new)
    if len(new) > 1 or not (is_in_sight or Fit(view).extended):
        words = Message(
            "{card} wins, once you regroup as {melds}. Take it, and declare with {thrown}.",
            card=card,
            melds=both(new),
            thrown=thrown,
        )
    return Explanation(words, (), Theme.OPEN_PILE, (Difference("wins", 0, 1),))


def why_take(view: View, kept: Group, thrown: Card) -> Explanation:
    """`kept` is the hand once the open card has been taken, and `thrown` has gone."""
    fit, after = Fit(view), Account(view, kept)
    if fit.card.is_wild(view.wild):
        found = for_keeping(view, after.role(fit.card))
    else:
        found = (
            _new_sequence(fit, after)
            or _as_they_lie(fit)
            or _regrouping(fit, after)
            or _new_wait(fit, after, thrown)
            or _cheaper(fit, thrown)
        )
    if found is None:
        return judgement()
    found = replace(found, theme=theme_of(view, found.cards), because=(_gain(fit, after),))
    is_told = all(set(meld) & set(found.cards) for meld in after.melds_since(fit.now))
    if is_told and after.looks_ready and distance(view.hand, view.wild) > 1:
        return found.then(Explanation(Message("You would then be one card from a win.")))
    return found


def _new_sequence(fit: Fit, after: Account) -> Explanation | None:
    card, now = fit.card, fit.now
    if after.sequences <= now.sequences:
        return None
    if not now.sequences:
        meld = next((run for run in fit.taken.pure_runs if card in run), fit.pure_made)
        # Arrange may keep a card of the run for something else. It can grow at either end.
        for other in (*now.hand, *reversed(now.hand)):
            if meld_kind((*meld, other), now.wild) is MeldKind.PURE_SEQUENCE:
                meld = low_to_high((*meld, other))
        words = Message("{card} gives you your pure sequence: {meld}.", card=card, meld=meld)
        return Explanation(words, meld)
    plain = [m for m in (fit.completed, fit.with_wild) if m and not now.is_set(m)]
    apart = [r for r in after.runs if card in r and not set(r) & set(now.runs[0]) - {card}]
    whole = [run for run in apart if any(set(meld) < set(run) for meld in plain)]
    if meld := next(iter([*whole, *plain, *apart]), ()):
        words = Message("{card} gives you a second sequence: {meld}.", card=card, meld=meld)
        found = Explanation(words, meld)
        taken = set(meld) - {card, *now.loose, *now.spare_wilds}
        if broken := next((m for m in now.sets if taken & set(m) and len(m) == SMALLEST_MELD), ()):
            worth = Message("That breaks up {set}, but the sequence comes first.", set=broken)
            return found.then(Explanation(worth))
        return found
    if len(after.runs) < 2:  # the second is two wilds on one card
        return None
    words = Message(
        "With {card} you can make two sequences: {melds}.", card=card, melds=both(after.runs[:2])
    )
    return Explanation(words, sum(after.runs[:2], ()))


def _as_they_lie(fit: Fit) -> Explanation | None:
    """Until there are two sequences, a set is no reason by itself."""
    card, now = fit.card, fit.now
    is_free = now.sequences is Scoring.TWO_SEQUENCES and len(now.runs + now.propped) > 1
    if not is_free and fit.extended not in now.runs:
        return None
    if is_free and (meld := fit.completed):
        return _completing(fit, meld)
    if is_free and (meld := fit.wild_freed_in):
        words = Message(
            "{card} frees the wild in {meld}, for use in another meld.",
            card=card,
            meld=meld,
        )
        return Explanation(words, meld)
    if fit.extended and fit.linked:
        words = Message(
            "{card} links {linked} to {meld}.", card=card, linked=fit.linked, meld=fit.extended
        )
        return Explanation(words, (*fit.extended, *fit.linked))
    if fit.extended and now.looks_ready:
        return None  # to lengthen a meld is no reason to pass up a draw that may win
    if fit.extended and now.loose:
        words = Message(
            "{card} extends {meld}, so take it and throw a loose card.",
            card=card,
            meld=fit.extended,
        )
        return Explanation(words, fit.extended)
    return _completing(fit, fit.with_wild) if is_free and fit.with_wild else None


def _completing(fit: Fit, meld: Group) -> Explanation:
    words = Message("{card} completes a sequence: {meld}.", card=fit.card, meld=meld)
    if fit.now.is_set(meld):
        words = Message("{card} completes a set: {meld}.", card=fit.card, meld=meld)
    return Explanation(words, meld)


def _regrouping(fit: Fit, after: Account) -> Explanation | None:
    """It names every meld that changes, since a player would look for the cards that move."""
    now, new = fit.now, after.melds_since(fit.now)
    if after.sequences < Scoring.TWO_SEQUENCES or not any(fit.card in meld for meld in new):
        return None
    words = Message("With {card} you can regroup as {melds}.", card=fit.card, melds=both(new))
    found = Explanation(words, sum(new, ()), strength=Strength.FAIR)
    if after.looks_ready and distance(now.hand, now.wild) > 1:
        return found  # that is told of any take
    if len(after.loose) < len(now.loose):
        found = found.then(Explanation(Message("That leaves fewer cards loose.")))
    elif left := [w for w in after.waits if w.copies and not set(w.pair) & set(now.loose)]:
        words = Message(
            "That leaves {pair} waiting for {outs}.", pair=left[0].pair, outs=either(left[0].live)
        )
        found = found.then(Explanation(words, left[0].pair))
    return found.at_most(Strength.WEAK)


def _new_wait(fit: Fit, after: Account, thrown: Card) -> Explanation | None:
    """A card that completes no sequence is taken for the ways that it opens to one."""
    card, now = fit.card, fit.now
    had = {out for wait in now.waits if wait.is_run for out in wait.live}
    runs = [w for w in after.waits if card in w.pair and w.is_run and set(w.live) - had]
    made = fit.set_made and Explanation(
        Message("{card} completes a set: {meld}.", card=card, meld=fit.set_made), fit.set_made
    )
    if not runs:
        return made.at_most(Strength.WEAK) if made else None
    partners = tuple(wait.partner(card) for wait in runs)
    outs = sorted({out for wait in runs for out in wait.live} - had)
    values = {"card": card, "partners": both(partners), "outs": either(outs)}
    words = Message("{card} goes with {partners}, and then {outs} would make a sequence.", **values)
    if not now.sequences:
        words = Message(
            "{card} goes with {partners}, and then {outs} would make a pure sequence.", **values
        )
    found = Explanation(words, (card, *partners), strength=Strength.FAIR)
    if made:
        also = Message(
            "With {partners}, it also gives you another chance of a sequence.",
            partners=either(partners),
        )
        return made.then(replace(found, sentence=also))
    if len(outs) == 1 or not fit.taken.role(thrown).looks_loose:
        return found.at_most(Strength.WEAK)
    if thrown in partners:  # a second copy, which it would puzzle to name
        return found
    return found.then(Explanation(Message("Take it in place of {thrown}.", thrown=thrown)))


def _cheaper(fit: Fit, thrown: Card) -> Explanation | None:
    now = fit.now
    low, high = (one.points(now.wild) for one in (fit.card, thrown))
    if high - low < DEARER or not _is_loose(now.role(thrown)):
        return None
    words = Message(
        "{card} counts only {low}, and lets you throw {thrown}, which counts {high}.",
        card=fit.card,
        thrown=thrown,
        low=low,
        high=high,
    )
    return Explanation(words, (thrown,), strength=Strength.WEAK)


def _is_loose(role: Role) -> bool:
    return role.looks_loose and role.use is not Use.PROPPED


def _gain(fit: Fit, after: Account) -> Difference:
    accounts, wild = (fit.now, after), after.wild
    if fit.card.is_wild(wild):
        wilds = sum(card.is_wild(wild) for card in fit.now.hand)
        return Difference("wilds", wilds, wilds + 1)
    if after.sequences > fit.now.sequences:
        return Difference("sequences", *(int(one.sequences) for one in accounts))
    steps = Difference("distance", *(distance(one.hand, wild) for one in accounts))
    if steps.best < steps.move:
        return steps
    return Difference("penalty", *(penalty(one.hand, wild) for one in accounts))


def theme_of(view: View, cards: Group) -> Theme:
    return Theme.WILDS if any(card.is_wild(view.wild) for card in cards) else Theme.OPEN_PILE
