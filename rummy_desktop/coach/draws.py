"""Why the open card should be taken, or left."""

from dataclasses import replace

from ..engine.cards import Card, without
from ..engine.grouping import Group
from ..engine.hand import Scoring, distance, penalty, sequences_held
from ..engine.melds import meld_kind
from ..engine.message import Message
from ..engine.view import View
from .card_words import DEARER, for_keeping, has_neighbour
from .explanation import Difference, Explanation, either, judgement, listed
from .roles import Account, Role, Use, Wait
from .themes import Theme


def why_take(view: View, kept: Group, thrown: Card) -> Explanation:
    """`kept` is the hand once the open card has been taken, and `thrown` has gone."""
    card, wild = view.pile[-1], view.wild
    role, had = Account(view, kept).role(card), sequences_held(view.hand, wild)
    steps = Difference("distance", distance(view.hand, wild), distance(kept, wild))
    found = (
        _regrouping(view, role, kept)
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
        wilds = sum(one.is_wild(wild) for one in view.hand)
        because = Difference("wilds", wilds, wilds + 1)
    elif role.sequences > had:
        because = Difference("sequences", int(had), int(role.sequences))
    found = replace(found, theme=_theme(view, found.cards), because=(because,))
    if steps.best == 1 < steps.move:
        return found.then(Explanation(Message("Taking it leaves you one card from a win.")))
    return found


def _regrouping(view: View, role: Role, kept: Group) -> Explanation | None:
    """Where the card changes two melds, or its twin is in one already, naming one would puzzle."""
    before, after = (Account(view, hand) for hand in (view.hand, kept))
    new = [meld for meld in after.melds if meld not in before.melds]
    borrows = not set(role.meld) - {role.card} <= {
        *before.loose,
        *(c for c in role.meld if c.is_wild(view.wild)),
    }
    is_second_copy = bool(new) and role.meld in before.melds
    if role.use is not Use.MELDED or not before.sequences:
        return None
    if not (is_second_copy or (len(new) == 2 and borrows)):
        return None
    words = Message("With {card} you can regroup as {melds}.", card=role.card, melds=listed(new))
    return Explanation(words, sum(new, ()))


def _completing(view: View, role: Role, had: Scoring, thrown: Card) -> Explanation | None:
    card, meld = role.card, role.meld
    values = {"card": card, "meld": meld, "thrown": thrown}
    if role.use is Use.WILD:
        return for_keeping(view, role)
    if role.use not in (Use.MELDED, Use.SPARE):
        return None
    wilds = [sum(c.is_wild(view.wild) for c in one) for one in (meld, _home_before(view, role))]
    if role.sequences > had and not role.is_set:
        words = Message("{card} gives you a second sequence: {meld}.", **values)
        if had is Scoring.NO_PURE_SEQUENCE:
            words = Message("{card} gives you your pure sequence: {meld}.", **values)
    elif wilds[1] > wilds[0]:
        words = Message("{card} completes {meld}, which frees a wild for another meld.", **values)
    elif role.use is Use.SPARE:
        words = Message(
            "{card} extends {rest}, so you can throw {thrown}.", rest=without(meld, card), **values
        )
    elif wilds[0] and _takes_wild_from_a_meld(view, meld):
        words = Message("With {card} you can move a wild to {meld}, and throw {thrown}.", **values)
    elif role.is_set:
        if role.lacks_sequence and role.needed_for and role.needed_for.is_run:
            return None  # the sequence is the better reason
        words = Message("{card} completes a set: {meld}.", **values)
    else:
        words = Message("{card} completes a sequence: {meld}.", **values)
    return Explanation(words, meld)


def _takes_wild_from_a_meld(view: View, meld: Group) -> bool:
    melded = sum(Account(view, view.hand).melds, ())
    held, used, needed = (
        sum(card.is_wild(view.wild) for card in cards) for cards in (view.hand, melded, meld)
    )
    return held - used < needed


def _home_before(view: View, role: Role) -> Group:
    """The meld that the card's partners were in before it came."""
    partners = {one for one in role.meld if one != role.card and not one.is_wild(view.wild)}
    return next((meld for meld in Account(view, view.hand).melds if partners <= set(meld)), ())


def _improving(view: View, role: Role, kept: Group, thrown: Card) -> Explanation | None:
    card, points = role.card, [one.points(view.wild) for one in (role.card, thrown)]
    if use := for_keeping(view, role):
        runs = (
            wait
            for wait in role.waits[1:]
            if wait.is_run and set(wait.live) - set(role.waits[0].live)
        )
        if role.use is Use.WAITING and (other := next(runs, None)):
            words = Message(
                "It also goes with {partner}, for {outs}.",
                partner=other.partner(card),
                outs=either(other.live),
            )
            return use.then(Explanation(words, other.pair))
        return use
    if points[1] - points[0] < DEARER:
        return None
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
        return Explanation(words, (thrown,)) if then < now else None
    words = Message(
        "{card} counts only {low}, and lets you throw {thrown}, which counts {high}.",
        card=card,
        thrown=thrown,
        low=points[0],
        high=points[1],
    )
    return Explanation(words, (thrown,))


def why_draw(view: View) -> Explanation:
    """It says what the open card fails to do."""
    card, now = view.pile[-1], Account(view, view.hand)
    if view.open_card_locked:
        return Explanation(Message("{card} is wild, so it cannot be taken.", card=card))
    role = Account(view, (*view.hand, card)).role(card)
    if not (words := _falls_short(view, role, now)):
        return judgement()
    spoken_of = role.meld or (_plainest(role).pair if role.waits else (card,))
    if _is_useless_copy(view, role, now):
        spoken_of = (card,)
    unseen = view.unseen()
    waited = sum(unseen[out] for out in {out for wait in now.waits for out in wait.live})
    found = Explanation(
        words, spoken_of, _theme(view, role.meld), (Difference("closer_draws", 0, waited),)
    )
    is_enough = role.is_idle or distance(view.hand, view.wild) == 1
    return found if is_enough else found.then(_hope(now))


def _plainest(role: Role) -> Wait:
    """A player looks for a sequence before a set."""
    return next((wait for wait in role.waits if wait.is_run and wait.copies), role.waits[0])


def _is_useless_copy(view: View, role: Role, now: Account) -> bool:
    """Where the first copy is in a meld, the second may still have partners among the loose."""
    if role.card not in view.hand or role.use is Use.WAITING:
        return False
    is_twin = role.use is Use.TWIN and not role.is_set
    return is_twin or any(set(role.meld) == set(meld) for meld in now.melds)


def _falls_short(view: View, role: Role, now: Account) -> Message | None:
    card = role.card
    values = {"card": card, "meld": tuple(one for one in role.meld if one != card)}
    mates = {one for one in now.loose if one.rank is card.rank and one != card}
    makes_set = len(mates) > 1 or (role.is_set and not _is_useless_copy(view, role, now))
    if card in view.hand and role.lacks_sequence and makes_set:
        return Message("A second {card} would only make a set, and sequences come first.", **values)
    if _is_useless_copy(view, role, now):
        return Message("You already hold {card}, and a second one does not help.", **values)
    with_wild = role.use is Use.MELDED and any(one.is_wild(view.wild) for one in role.meld)
    if role.use is Use.MELDED and not role.is_set and role.sequences > now.sequences:
        return _breaking(role) if not set(role.meld) & set(now.loose) else None
    if distance(view.hand, view.wild) == 1 and role.use is not Use.SPARE:
        return Message("You are one card from a win, and {card} is not that card.", **values)
    if with_wild and not set(role.meld) & set(now.loose):
        return Message("{card} goes with none of your loose cards.", **values)
    if role.use is Use.ALONE:
        if has_neighbour(view, card):
            return Message("{card} goes with none of your loose cards.", **values)
        return Message("{card} goes with nothing in your hand.", **values)
    longer = next((meld for meld in now.melds if meld_kind((*meld, card), view.wild)), None)
    is_extra = role.use is Use.SPARE or bool(role.is_set and longer)
    starts_run = bool(role.waits) and _plainest(role).is_run and _plainest(role).copies > 0
    if is_extra and role.is_set and starts_run:
        partner = _plainest(role).partner(card)
        return Message(
            "{card} would only start a sequence with {partner}.", card=card, partner=partner
        )
    if is_extra and longer:
        return Message(
            "{card} would only lengthen {meld}, which is a meld already.", card=card, meld=longer
        )
    if is_extra:
        return _breaking(role)
    # Arrange may have taken one of the set for a sequence.
    is_set = (role.use is Use.MELDED and role.is_set) or len(mates) > 1
    if is_set and role.sequences is Scoring.NO_PURE_SEQUENCE:
        return Message("{card} makes a set, but you need a pure sequence first.", **values)
    if is_set and role.lacks_sequence:
        return Message(
            "{card} makes a set, but sets are free only once you have a second sequence.", **values
        )
    if role.use is Use.WAITING:
        partner = _plainest(role).partner(card)
        if _plainest(role).is_run:
            return Message(
                "{card} would only start a sequence with {partner}.", partner=partner, **values
            )
        return Message("{card} would only make a pair with {partner}.", partner=partner, **values)
    if role.use is Use.PROPPED:
        return Message("{card} would make a meld only with two wilds, as any card can.", **values)
    if with_wild:
        return Message("{card} makes a meld only by using up a wild.", **values)
    if distance((*view.hand, card), view.wild) == distance(view.hand, view.wild) and role.meld:
        return _breaking(role)
    return None


def _breaking(role: Role) -> Message:
    return Message(
        "{card} would make {whole}, but only by breaking up another group.",
        card=role.card,
        whole=role.meld,
    )


def _hope(now: Account) -> Explanation | None:
    """What the stock could bring instead."""
    wait = next((one for one in now.waits if one.copies and one.is_run and one.together), None)
    if wait is None:
        return None
    words = Message(
        "The stock may bring {outs} for {pair}.", outs=either(wait.live), pair=wait.pair
    )
    return Explanation(words, wait.pair)


def _theme(view: View, cards: Group) -> Theme:
    return Theme.WILDS if any(card.is_wild(view.wild) for card in cards) else Theme.OPEN_PILE
