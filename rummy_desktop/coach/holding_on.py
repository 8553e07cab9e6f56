"""What one card has over another, as a reason to hold it."""

from dataclasses import replace

from ..engine.cards import Card, without
from ..engine.hand import distance, penalty_points
from ..engine.melds import are_neighbours
from ..engine.message import Message
from ..engine.view import View
from ..opponent.expert.valuer import Valuer
from .card_words import DEARER, as_partner, danger, for_keeping
from .explanation import Difference, Explanation, Strength, either, next_player
from .roles import MELD_WORTH, Account, Role, Use, taken_near, thrown_alike
from .themes import Theme
from .waiting import winning_after, winning_melds

LOW = 5  # points, up to which a card is cheap to hold
RISKIER, MUCH_RISKIER = 0.05, 0.25  # in the chance that a card helps the next player
MOST_NAMED = 3  # cards that are waited for


def merit_over(view: View, mine: Role, theirs: Role, valuer: Valuer) -> Explanation | None:
    played, best, wild = mine.card, theirs.card, view.wild
    risks = valuer.wanted(played)[0], valuer.wanted(best)[0]
    risky = _danger(view, played, best) if risks[0] - risks[1] > RISKIER else None
    risky = risky and replace(risky, because=(Difference("danger", *(round(r, 2) for r in risks)),))
    runs = [wait for wait in mine.waits if wait.is_run and wait.copies and mine.lacks_sequence]
    is_shown = theirs.looks_loose and any(wait.together for wait in runs)
    is_vital = any(wait.together for wait in runs) and (mine.worth > theirs.worth or theirs.is_set)
    if risky and risks[0] - risks[1] > MUCH_RISKIER and mine.worth < MELD_WORTH and not is_vital:
        return risky
    seeks_run = bool(runs) and theirs.is_set
    # A pair for a set is a poor reason while the hand lacks a sequence.
    is_early_pair = mine.use is Use.WAITING and mine.lacks_sequence and not mine.waits[0].is_run
    is_better = (mine.worth > theirs.worth or is_shown) and (
        theirs.use is Use.ALONE or not is_early_pair
    )
    if risky and is_early_pair:
        return risky
    if (is_better or seeks_run) and (use := for_keeping(view, mine)):
        use = replace(use, because=(_count(view, mine, best),))
        return use.at_most(Strength.FAIR) if is_early_pair else use
    hands = without(view.hand, played), without(view.hand, best)
    if risky or (winning := wins_too(view, played, best)):
        return risky or winning
    points = played.points(wild), best.points(wild)
    is_free = theirs.use in (Use.MELDED, Use.SPARE) and not (
        theirs.is_set and theirs.lacks_sequence
    )
    if points[1] - points[0] >= DEARER and not is_free:
        words = Message(
            "{card} counts only {low}, and {best} counts {high}.",
            card=played,
            best=best,
            low=points[0],
            high=points[1],
        )
        if (left := [penalty_points(hand, wild) for hand in hands])[0] > left[1]:
            return Explanation(words, (played,), Theme.HIGH_CARDS, (Difference("penalty", *left),))
    if not is_early_pair and (mine.meld or theirs.looks_loose) and (use := for_keeping(view, mine)):
        return replace(use, because=(_count(view, mine, best),), strength=Strength.WEAK)
    if (steps := [distance(hand, wild) for hand in hands])[0] > steps[1]:
        words = Message("Without {card} you are a card further from a win.", card=played)
        because = (Difference("distance", *steps),)
        return Explanation(words, (played,), Theme.MELDS, because, Strength.WEAK)
    thrown = None if thrown_alike(view, played) else thrown_alike(view, best)
    if risks[0] - risks[1] > RISKIER and thrown and theirs.use is not Use.TWIN:
        words = Message(
            "{name} threw {thrown}, so {best} is safer than {card}.",
            name=next_player(view),
            thrown=thrown,
            best=best,
            card=played,
        )
        strength = Strength.PLAIN if theirs.is_idle else Strength.WEAK
        return Explanation(words, (best,), Theme.DANGER, (Difference("danger", *risks),), strength)
    are_idle = mine.use is Use.ALONE and theirs.is_idle
    return _prospects(view, mine, theirs) if are_idle and steps[1] > 1 else None


def why_hold(view: View, idle: Role, thrown: Role, valuer: Valuer) -> Explanation | None:
    card, best, points = idle.card, thrown.card, idle.card.points(view.wild)
    account = Account(view, view.hand)
    if valuer.wanted(card)[0] > valuer.wanted(best)[0] and (risky := _danger(view, card, best)):
        return Explanation(Message("Hold {card} back.", card=card), (card,)).then(risky)
    if winning := wins_too(view, card, best):
        return winning
    steps = [distance(without(view.hand, one), view.wild) for one in (best, card)]
    if steps[0] == 1 < steps[1] and Account(view, without(view.hand, best)).looks_ready:
        return Explanation(Message("Throw it, and you are one card from a win."))
    wait = idle.needed_for if idle.worth > thrown.worth else None
    if wait and (wait.is_run or not idle.lacks_sequence):
        words = Message(
            "Keep {card}, which goes with {partner} and waits for {outs}.",
            card=card,
            partner=as_partner(account, wait.partner(card)),
            outs=either(wait.live),
        )
        return Explanation(words, wait.pair)
    if points <= LOW and best.points(view.wild) - points >= DEARER and idle.use is not Use.TWIN:
        words = Message("{card} can stay, since it counts only {points}.", card=card, points=points)
        if sum(account.role(one).is_idle for one in set(account.loose) - {best}) > 1:
            words = Message("The low loose cards are cheap to hold.")
        return Explanation(words, (card,))
    if not idle.is_idle:
        return None
    if idle.beside and not thrown.beside:
        link, meld = idle.beside
        words = Message(
            "Keep {card}, since {link} would join it to {meld}.", card=card, link=link, meld=meld
        )
        return Explanation(words, (card, *meld))
    return None


def _danger(view: View, card: Card, best: Card) -> Explanation | None:
    """Evidence that would count against both cards is no reason to prefer one."""
    return None if taken_near(view, best) else danger(view, card)


def _prospects(view: View, mine: Role, theirs: Role) -> Explanation | None:
    """Of two idle cards, the one to keep has more neighbours still to come."""
    unseen = view.unseen()
    counts = [
        sum(
            copies
            for other, copies in unseen.items()
            if are_neighbours(role.card, other, view.wild)
        )
        for role in (theirs, mine)
    ]
    if theirs.use is not Use.TWIN and counts[1] <= counts[0]:
        return None
    words = Message("{card} has the better chance of joining a meld.", card=mine.card)
    if theirs.use is Use.TWIN:
        words = Message("{card} may still find a partner.", card=mine.card)
    because = (Difference("pairs", *counts),)
    return Explanation(words, (mine.card,), Theme.MELDS, because, Strength.WEAK)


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


def wins_too(view: View, card: Card, best: Card) -> Explanation | None:
    """It speaks of a card that wins only if this one is kept."""
    wins = [winning_after(view, thrown) for thrown in (card, best)]
    counts = [sum(outs.values()) for outs in wins]
    more = (out for out in wins[1] if out not in wins[0])
    only = [out for out in more if are_neighbours(card, out, view.wild)]  # or nobody would see why
    if counts[1] <= counts[0] or not only:
        return None
    ways = {out: winning_melds(view, without(view.hand, best), out)[0] for out in only}
    out, new = min(ways.items(), key=lambda way: len(way[1]))
    because = (Difference("outs", *counts),)
    if len(new) == 1 and {card, out} <= set(meld := new[0]) and wins[0].keys() <= wins[1].keys():
        words = Message(
            "Keep {card}: {out} would make {meld}, and win.", card=card, out=out, meld=meld
        )
        return Explanation(words, without(meld, out), Theme.MELDS, because)
    words = Message(
        "More cards win for you with {card} than with {best}, such as {outs}.",
        card=card,
        best=best,
        outs=either(only[:MOST_NAMED]),
    )
    return Explanation(words, (card,), Theme.MELDS, because, Strength.FAIR)
