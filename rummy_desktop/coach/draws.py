"""Why the open card should be left, for a draw from the stock."""

from dataclasses import replace

from ..engine.cards import Card, without
from ..engine.grouping import SEQUENCES_TO_DECLARE, Group
from ..engine.hand import Scoring, distance
from ..engine.melds import are_neighbours
from ..engine.message import Message
from ..engine.view import View
from ..opponent.player import open_card_wins
from .card_words import has_neighbour
from .explanation import Difference, Explanation, Strength, both, either, judgement, or_a_wild
from .fit import Fit
from .roles import SMALLEST_MELD, Account, leading_outs
from .takes import theme_of
from .waiting import waiting_for, winning_for

EXAMPLES = 4  # of the cards that a hand waits for


def why_draw(view: View) -> Explanation:
    """It says what the open card fails to do."""
    card = view.pile[-1]
    if view.open_card_locked:
        return Explanation(Message("{card} is wild, so it cannot be taken.", card=card))
    fit = Fit(view)
    now, unseen = fit.now, view.unseen()
    if card.is_wild(view.wild) or open_card_wins(view) or fit.taken.sequences > now.sequences:
        return judgement()
    if now.looks_ready:
        found = _not_the_winner(view, fit)
    elif len(now.runs) < len(fit.taken.runs) <= SEQUENCES_TO_DECLARE:
        found = _not_enough(card, ())  # the hand's wilds could make that sequence anyway
    elif short := _poor_meld(fit) or _only_waits(fit):
        found = short.then(_hope(now))
    elif has_neighbour(view, card) and _helps_unseen(view, fit):
        found = _by_regrouping(card)
    else:
        found = _no_use(view, fit)
    waited = sum(unseen[out] for out in {out for wait in now.waits for out in wait.live})
    because = Difference("closer_draws", 0, waited)
    found = replace(found, theme=theme_of(view, fit.with_wild), because=(because,))
    # A player will want to take a card that leaves a single one to find.
    is_near = distance(fit.taken.hand, view.wild) == 1 < distance(view.hand, view.wild)
    return found.at_most(Strength.WEAK) if is_near else found


def _not_the_winner(view: View, fit: Fit) -> Explanation:
    waiting, card, outs = waiting_for(view), fit.card, None
    shown = {out for wait in fit.now.waits if wait.together for out in wait.live}
    if 0 < len(waiting.winning) <= EXAMPLES and set(waiting.winning) <= shown:
        wins = list(waiting.winning)
        outs = or_a_wild(wins, view.wild) if waiting.wild_wins else either(wins)
    grown = fit.extended or fit.wild_freed_in
    if tempting := fit.completed or grown:
        words = Message("{card} fits {meld}, but that does not win.", card=card, meld=grown)
        if fit.completed:
            words = Message("{card} makes {meld}, but that does not win.", card=card, meld=tempting)
        hope = Message("A card from the stock could win at once.")
        if outs:
            hope = Message("The stock may bring {outs}, which wins at once.", outs=outs)
        strength = Strength.FAIR if _doubles_ways(view, fit) else Strength.PLAIN
        return Explanation(words, tempting, strength=strength).then(Explanation(hope))
    words = Message("You are one card from a win, and {card} is not that card.", card=card)
    if outs:
        words = Message("You win on {outs}, and {card} will not do.", card=card, outs=outs)
    return Explanation(words, (card,))


def _poor_meld(fit: Fit) -> Explanation | None:
    """The card would go into a meld, which is not enough."""
    card, sequences = fit.card, fit.now.sequences
    if fit.set_made and sequences is Scoring.NO_PURE_SEQUENCE:
        words = Message("{card} makes a set, but you need a pure sequence first.", card=card)
        return Explanation(words, fit.set_made)
    if fit.set_made and sequences is Scoring.ONE_PURE_SEQUENCE and fit.extended not in fit.now.runs:
        words = Message(
            "{card} makes a set, but that saves nothing until you have a second sequence.",
            card=card,
        )
        return Explanation(words, fit.set_made)
    is_free = sequences is Scoring.TWO_SEQUENCES
    if is_free and (meld := fit.completed or fit.wild_freed_in):
        return _not_enough(card, meld)
    if fit.extended:
        words = Message(
            "{card} would only lengthen {meld}, which is a meld already.",
            card=card,
            meld=fit.extended,
        )
        strength = Strength.WEAK if fit.linked and is_free else Strength.PLAIN
        return Explanation(words, fit.extended, strength=strength)
    if is_free and (meld := fit.with_wild or fit.bridged):
        words = Message(
            "{card} would make {meld}, but your wild will find a use without it.",
            card=card,
            meld=meld,
        )
        return Explanation(words, meld, strength=Strength.FAIR)
    if is_free and len(fit.taken.loose) <= len(fit.now.loose):  # by a regrouping
        return _by_regrouping(card)
    if is_free and card not in fit.now.loose and (meld := fit.from_melds):
        words = Message(
            "{card} makes {meld}, but only by breaking up another meld.", card=card, meld=meld
        )
        if len(pure := fit.now.pure_runs) == 1 and _takes_from(fit, meld, pure[0]):
            words = Message(
                "{card} makes {meld}, but only by breaking your pure sequence.",
                card=card,
                meld=meld,
            )
        return Explanation(words, meld, strength=Strength.FAIR)
    return None


def _takes_from(fit: Fit, meld: Group, run: Group) -> bool:
    """Whether the meld needs a card that only that run, which has none to spare, could give."""
    needed = set(meld) - {fit.card, *fit.now.loose}
    return len(run) == SMALLEST_MELD and all(
        c in run and fit.now.hand.count(c) == 1 for c in needed
    )


def _by_regrouping(card: Card) -> Explanation:
    words = Message("{card} fits only if you break up a meld, so it gains little.", card=card)
    return Explanation(words, (card,), strength=Strength.WEAK)


def _not_enough(card: Card, meld: Group) -> Explanation:
    words = Message("{card} would help, but a fresh card should help more.", card=card)
    return Explanation(words, meld, strength=Strength.WEAK)


def _helps_unseen(view: View, fit: Fit) -> bool:
    """Whether a regrouping would let the card bring a win nearer, or add ways to one."""
    if distance(fit.taken.hand, view.wild) != 1 or not fit.now.sequences:
        return False
    return distance(view.hand, view.wild) > 1 or _doubles_ways(view, fit)


def _doubles_ways(view: View, fit: Fit) -> bool:
    hands = (view.hand, *(without(fit.taken.hand, one) for one in view.hand))
    now, *after = (sum(winning_for(view, hand).values()) for hand in hands)
    return max(after) > 2 * now


def _only_waits(fit: Fit) -> Explanation | None:
    """It names every partner of the better kind, lest a player think that one was overlooked."""
    card, now = fit.card, fit.now
    partners = fit.in_suit or tuple(sorted({c for c in now.loose if c.rank is card.rank}))
    if card in now.hand or not partners:
        return None
    values = {"card": card, "partners": both(partners)}
    are_free = set(partners) <= set(now.loose) - set(sum(now.sets, ())) and len(partners) == 1
    if not fit.in_suit and len(partners) > 1:
        words = Message("{card} only adds to a set, and sequences come first.", **values)
    elif not fit.in_suit:
        words = Message("{card} would only make a pair with {partners}.", **values)
    elif all(one.is_wild(now.wild) for one in partners):  # nobody would think of that link
        words = Message("{card} is little use to you.", **values)
    elif now.sequences is Scoring.NO_PURE_SEQUENCE:
        words = Message("{card} gives you no pure sequence yet.", **values)
        if are_free:
            words = Message(
                "{card} goes with {partners}, but gives you no pure sequence yet.", **values
            )
    elif now.sequences is Scoring.ONE_PURE_SEQUENCE:
        words = Message("{card} gives you no second sequence yet.", **values)
        if are_free:
            words = Message(
                "{card} goes with {partners}, but gives you no second sequence yet.", **values
            )
    elif are_free:
        words = Message("{card} goes with {partners}, but completes nothing.", **values)
    else:
        words = Message("{card} completes nothing.", **values)
    return Explanation(words, (card, *partners))


def _no_use(view: View, fit: Fit) -> Explanation:
    card, now = fit.card, fit.now
    if card in view.hand:
        words = Message("You already hold {card}, and a second one does not help.", card=card)
        if card not in now.loose and any(are_neighbours(card, c, view.wild) for c in now.loose):
            words = Message(
                "You already hold {card}, and a second one completes nothing.", card=card
            )
        if fit.completed:
            words = Message(
                "A second {card} would only make a set, and sequences come first.", card=card
            )
    elif has_neighbour(view, card):
        words = Message("{card} goes with none of your loose cards.", card=card)
    else:
        words = Message("{card} goes with nothing in your hand.", card=card)
    return Explanation(words, (card,))


def _hope(now: Account) -> Explanation | None:
    """What the stock could bring instead, while the hand lacks a sequence."""
    live = [one for one in now.waits if one.copies and one.is_run]
    waits, named = leading_outs([one for one in live if one.together] or live)
    if not waits or now.sequences is Scoring.TWO_SEQUENCES:
        return None
    outs = or_a_wild(named, now.wild) if now.sequences else either(named)
    if len(waits) < len(live):
        outs = Message("a card such as {outs}", outs=either(named[:EXAMPLES]))
        if now.sequences and (plain := [card for card in named if not card.is_wild(now.wild)]):
            outs = Message("a wild, or a card such as {outs}", outs=either(plain[: EXAMPLES - 1]))
    words = Message("The stock may bring {outs}, for your pure sequence.", outs=outs)
    if now.sequences:
        words = Message("The stock may bring {outs}, for a second sequence.", outs=outs)
    return Explanation(words, tuple(card for wait in waits for card in wait.pair))
