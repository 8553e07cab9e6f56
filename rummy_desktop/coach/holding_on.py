"""Why a card that a player would sooner throw should stay."""

from ..engine.cards import Card, without
from ..engine.hand import distance
from ..engine.melds import are_neighbours
from ..engine.message import Message
from ..engine.view import View
from ..opponent.expert.valuer import Valuer
from .card_words import DEARER, as_partner, danger, hold_back
from .explanation import Difference, Explanation, Strength, either
from .roles import Account, Role, Use, grows, taken_near
from .themes import Theme
from .waiting import winning_after, winning_melds

LOW = 5  # points, up to which a card is cheap to hold
MOST_NAMED = 3  # cards that are waited for


def why_hold(view: View, idle: Role, thrown: Role, valuer: Valuer) -> Explanation | None:
    card, best, points = idle.card, thrown.card, idle.card.points(view.wild)
    account = Account(view, view.hand)
    if valuer.wanted(card)[0] > valuer.wanted(best)[0] and danger_over(view, card, best):
        return hold_back(view, card)
    if run := next((run for run in account.runs if grows(run, (card,), view.wild)), ()):
        words = Message("Keep {card}, which extends {meld}.", card=card, meld=run)
        return Explanation(words, (card, *run))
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
    if idle.beside and not (thrown.is_idle and thrown.beside):
        link, meld = idle.beside
        words = Message(
            "Keep {card}, since {link} would join it to {meld}.", card=card, link=link, meld=meld
        )
        return Explanation(words, (card, *meld))
    return None


def danger_over(view: View, card: Card, best: Card) -> Explanation | None:
    """Evidence that would count against both cards is no reason to prefer one."""
    return None if taken_near(view, best) else danger(view, card)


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
    if not Account(view, without(view.hand, best)).looks_ready:  # the wins would be out of sight
        return None
    words = Message(
        "Keep {card}: it gives you more cards to win on, such as {outs}.",
        card=card,
        outs=either(only[:MOST_NAMED]),
    )
    return Explanation(words, (card,), Theme.MELDS, because, Strength.FAIR)
