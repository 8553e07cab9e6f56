"""Why the open card should be taken."""

from dataclasses import replace

from ..engine.cards import Card, without
from ..engine.grouping import Group, points_shown
from ..engine.hand import Scoring, distance, helpful_cards, penalty, sequences_held
from ..engine.melds import MeldKind, are_neighbours, meld_kind
from ..engine.message import Message
from ..engine.view import View
from .card_words import DEARER, for_keeping
from .explanation import Difference, Explanation, both, either, judgement
from .roles import MOST_OUTS, Account, Role, Use
from .themes import Theme
from .waiting import winning_melds


def why_win(view: View) -> Explanation:
    """The open card wins, which may not show until the hand is laid out anew."""
    card = view.pile[-1]
    new, thrown = winning_melds(view, view.hand, card)
    words = Message("{card} completes your hand, so you can declare.", card=card)
    if len(new) > 1:
        words = Message(
            "{card} completes your hand once you regroup, so take it and declare with {thrown}.",
            card=card,
            thrown=thrown,
        )
    return Explanation(words, (), Theme.OPEN_PILE, (Difference("wins", 0, 1),))


def why_take(view: View, kept: Group, thrown: Card) -> Explanation:
    """`kept` is the hand once the open card has been taken, and `thrown` has gone."""
    card, wild = view.pile[-1], view.wild
    role, had = Account(view, kept).role(card), sequences_held(view.hand, wild)
    steps = Difference("distance", distance(view.hand, wild), distance(kept, wild))
    found = (
        _regrouping(view, role, kept, thrown)
        or _completing(view, role, had, thrown)
        or _improving(view, role, kept, thrown)
    )
    if found is None:
        return judgement()
    because = (
        steps
        if steps.best < steps.move
        else Difference("penalty", penalty(view.hand, wild), penalty(kept, wild))
    )
    if role.use is Use.WILD:
        wilds = _wilds(view, view.hand)
        because = Difference("wilds", wilds, wilds + 1)
    elif role.sequences > had:
        because = Difference("sequences", int(had), int(role.sequences))
    found = replace(found, theme=theme_of(view, found.cards), because=(because,))
    if steps.best == 1 < steps.move and Account(view, kept).looks_ready:
        return found.then(Explanation(Message("You would then be one card from a win.")))
    return found


def _regrouping(view: View, role: Role, kept: Group, thrown: Card) -> Explanation | None:
    """Where the card changes two melds, or its twin is in one already, naming one would puzzle."""
    before, after = (Account(view, hand) for hand in (view.hand, kept))
    if role.use is not Use.MELDED or not before.sequences or _frees_a_wild(view, role):
        return None
    if not role.is_set and role.lacks_sequence:  # only the sequence saves any points yet
        return None
    new = after.melds_since(before)
    # Two wilds on one card hold a sequence, which the melds named would seem to leave out.
    new += [
        g
        for g in after.groups
        if meld_kind(g, view.wild) and g not in (*after.melds, *before.groups)
    ]
    moves_wild = _takes_wild_from_a_meld(view, role.meld)
    longer = next((m for m in before.melds if meld_kind((*m, role.card), view.wild)), None)
    if longer and (len(new) > 1 or moves_wild) and role.sequences == before.sequences:
        return _extending(view, longer, kept)
    in_runs = sum(before.runs, ())
    if role.sequences > before.sequences and not role.is_set and not set(in_runs) & set(role.meld):
        return None  # the new sequence is all that matters
    at_hand = {role.card, *before.loose, *(c for c in role.meld if c.is_wild(view.wild))}
    is_second_copy = bool(new) and role.meld in before.melds
    if is_second_copy or (len(new) > 1 and (moves_wild or not set(role.meld) <= at_hand)):
        words = Message("With {card} you can regroup as {melds}.", card=role.card, melds=both(new))
    elif moves_wild and role.sequences == before.sequences:
        words = Message(
            "With {card} you can move a wild, and make {meld}.", card=role.card, meld=role.meld
        )
    else:
        return None
    return Explanation(words, sum(new, ())).then(_gain(view, kept, thrown))


def _gain(view: View, kept: Group, thrown: Card) -> Explanation | None:
    now, then = (penalty(hand, view.wild) for hand in (view.hand, kept))
    was, steps = (distance(hand, view.wild) for hand in (view.hand, kept))
    if steps == 1 < was and Account(view, kept).looks_ready:
        return None  # that is told of any take
    if sequences_held(kept, view.wild) > sequences_held(view.hand, view.wild):
        return Explanation(Message("That gives you your second sequence."))
    least = penalty((*view.hand, view.pile[-1]), view.wild)
    shown = [points_shown(Account(view, hand).groups, view.wild) for hand in (view.hand, kept)]
    if shown == [now, then] and then == least < now:
        words = Message("That cuts your penalty from {now} to {then}.", now=now, then=then)
        return Explanation(words)
    if steps < was:
        return Explanation(Message("That brings you a card nearer to a win."))
    if then < now:
        return Explanation(Message("That leaves fewer points loose."))
    return Explanation(Message("Then you can throw {thrown}.", thrown=thrown), clear=False)


def _completing(view: View, role: Role, had: Scoring, thrown: Card) -> Explanation | None:
    card, meld = role.card, role.meld
    values = {"card": card, "meld": meld, "thrown": thrown}
    if role.use is Use.WILD:
        return for_keeping(view, role)
    if role.use not in (Use.MELDED, Use.SPARE):
        return None
    made = next((one for one in Account(view, view.hand).melds if set(one) < set(meld)), ())
    if role.sequences > had > Scoring.NO_PURE_SEQUENCE and _frees_a_wild(view, role):
        words = Message(
            "{card} makes {meld}, which frees a wild for your second sequence.", **values
        )
    elif role.sequences > had and not role.is_set:
        words = Message("{card} gives you a second sequence: {meld}.", **values)
        if had is Scoring.NO_PURE_SEQUENCE:
            words = Message("{card} gives you your pure sequence: {meld}.", **values)
    elif _frees_a_wild(view, role):
        words = Message("{card} completes {meld}, which frees a wild for another meld.", **values)
    elif made and (linked := tuple(one for one in meld if one not in (card, *made))):
        words = Message("{card} links {linked} to {made}.", linked=linked, made=made, **values)
    elif role.use is Use.SPARE and thrown in Account(view, view.hand).loose:
        return _extending(view, without(meld, card), without((*view.hand, card), thrown))
    elif role.use is Use.SPARE:
        words = Message(
            "{card} extends {rest}, so you can throw {thrown}.", rest=without(meld, card), **values
        )
    elif role.is_set:
        if role.lacks_sequence and role.needed_for and role.needed_for.is_run:
            return None  # the sequence is the better reason
        words = Message("{card} completes a set: {meld}.", **values)
    else:
        words = Message("{card} completes a sequence: {meld}.", **values)
    return Explanation(words, meld)


def _extending(view: View, meld: Group, kept: Group) -> Explanation:
    card, unseen = view.pile[-1], view.unseen()
    words = Message(
        "{card} extends {rest}, and takes the place of a loose card.", card=card, rest=meld
    )
    if distance(view.hand, view.wild) == distance(kept, view.wild) == 1:
        anyway = helpful_cards(view.hand, view.wild)
        more = [c for c in helpful_cards(kept, view.wild) if unseen[c] and c not in anyway]
        if 0 < len(more) <= MOST_OUTS and not any(c.is_wild(view.wild) for c in more):
            words = Message(
                "{card} extends {rest}, and then you can also win on {outs}.",
                card=card,
                rest=meld,
                outs=either(more),
            )
    return Explanation(words, meld)


def _frees_a_wild(view: View, role: Role) -> bool:
    now, then = (_wilds(view, meld) for meld in (_home_before(view, role), role.meld))
    return then < now


def _takes_wild_from_a_meld(view: View, meld: Group) -> bool:
    """From one that has nothing else to do with this meld."""
    plain = {card for card in meld if not card.is_wild(view.wild)} - {view.pile[-1]}
    elsewhere = sum((one for one in Account(view, view.hand).melds if not plain & set(one)), ())
    return _wilds(view, view.hand) - _wilds(view, elsewhere) < _wilds(view, meld)


def _wilds(view: View, cards: Group) -> int:
    return sum(card.is_wild(view.wild) for card in cards)


def _home_before(view: View, role: Role) -> Group:
    """The meld that the card's partners were in before it came."""
    partners = {one for one in role.meld if one != role.card and not one.is_wild(view.wild)}
    return next((meld for meld in Account(view, view.hand).melds if partners <= set(meld)), ())


def _improving(view: View, role: Role, kept: Group, thrown: Card) -> Explanation | None:
    card, points = role.card, [one.points(view.wild) for one in (role.card, thrown)]
    if waiting := _better_wait(view, role, kept, thrown):
        return waiting
    if points[1] - points[0] < DEARER:
        return _more_ways(view, kept, thrown)
    if Account(view, view.hand).role(thrown).use in (Use.MELDED, Use.SPARE, Use.PROPPED):
        now, then = (penalty(hand, view.wild) for hand in (view.hand, kept))
        words = Message(
            "With {card} you can regroup and throw {thrown}, which cuts your penalty from {now}"
            " to {then}.",
            card=card,
            thrown=thrown,
            now=now,
            then=then,
        )
        least = penalty((*view.hand, card), view.wild)
        return Explanation(words, (thrown,)) if least == then < now else None
    words = Message(
        "{card} counts only {low}, and lets you throw {thrown}, which counts {high}.",
        card=card,
        thrown=thrown,
        low=points[0],
        high=points[1],
    )
    return Explanation(words, (thrown,), clear=not role.lacks_sequence)


def _more_ways(view: View, kept: Group, thrown: Card) -> Explanation | None:
    """A card can pair with one that a wild holds in a meld, which no role shows."""
    card, unseen = view.pile[-1], view.unseen()
    partners = tuple(one for one in sorted(set(kept)) if are_neighbours(card, one, view.wild))
    was, now = (
        (-distance(hand, view.wild), sum(unseen[out] for out in helpful_cards(hand, view.wild)))
        for hand in (view.hand, kept)
    )
    if not partners or now <= was:
        return None
    words = Message(
        "{card} goes with {partners}, and gives you more ways to finish than {thrown} does.",
        card=card,
        partners=both(partners),
        thrown=thrown,
    )
    return Explanation(words, (card, *partners), clear=False)


def _better_wait(view: View, role: Role, kept: Group, thrown: Card) -> Explanation | None:
    """A card that completes no sequence is taken for the ways that it opens to one."""
    card, use = role.card, for_keeping(view, role)
    if use is None or not (role.use is Use.WAITING or role.is_set):
        return use
    had = {out for wait in Account(view, view.hand).waits if wait.is_run for out in wait.live}
    runs = [wait for wait in role.waits if wait.is_run and set(wait.live) - had]
    if runs:
        partners = tuple(wait.partner(card) for wait in runs)
        outs = sorted({out for wait in runs for out in wait.live} - had)
        values = {"card": card, "partners": both(partners), "outs": either(outs)}
        words = Message(
            "{card} goes with {partners}, so {outs} would now give you a sequence.", **values
        )
        use = Explanation(words, (card, *partners))
        if (meld := _set_made(view, kept, card)) and not _set_made(view, view.hand, card):
            return use.then(Explanation(Message("It also makes a set, {meld}.", meld=meld), meld))
    if role.use is not Use.WAITING:
        return use
    words = Message("That is more than {thrown} can do, so swap them.", thrown=thrown)
    if (spare := Account(view, (*view.hand, card)).role(thrown)).use is Use.TWIN:
        words = Message("Take it in place of your spare {thrown}.", thrown=thrown)
    elif spare.is_idle:
        words = Message("Take it in place of {thrown}, which is doing nothing.", thrown=thrown)
    return use.then(Explanation(words, clear=False))


def _set_made(view: View, kept: Group, card: Card) -> Group:
    """The cards of its rank that no sequence needs, if they are a set."""
    used = sum(Account(view, kept).runs, ())
    mates = sorted({c for c in kept if c.rank is card.rank and kept.count(c) > used.count(c)})
    return tuple(mates) if meld_kind(mates, view.wild) is MeldKind.SET else ()


def theme_of(view: View, cards: Group) -> Theme:
    return Theme.WILDS if any(card.is_wild(view.wild) for card in cards) else Theme.OPEN_PILE
