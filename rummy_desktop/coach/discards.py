"""Why one card should go, and why not another."""

from dataclasses import replace

from ..engine.cards import Card, without
from ..engine.hand import distance, helpful_cards, penalty
from ..engine.melds import are_neighbours
from ..engine.message import Message
from ..engine.view import View
from ..opponent.expert.valuer import Valuer
from .card_words import DEARER, HIGH, danger, for_keeping, for_throwing
from .explanation import Difference, Explanation, either, judgement, listed, next_player
from .roles import MELD_WORTH, Account, Role, Use, taken_near, thrown_alike
from .themes import Theme

LOW = 5  # points, up to which a card is cheap to hold
RISKIER, MUCH_RISKIER = 0.05, 0.25  # in the chance that a card helps the next player
MOST_NAMED = 3  # cards that are waited for


def why_throw(view: View, card: Card, valuer: Valuer) -> Explanation:
    """It speaks of the card itself, and then of any that a player would sooner have thrown."""
    account = Account(view, view.hand)
    role = account.role(card)
    others = [account.role(one) for one in sorted(set(view.discards()) - {card})]
    tempting = _tempting(view, role, others, dearer_by=int(role.is_idle))
    held_back = _why_hold(view, tempting, card, valuer) if tempting else None
    own = _against(view, account, role)
    if own and role.use is Use.WAITING and not role.meld:
        own = own.then(_cost(view, card))
    if last := _last_pair(account, role):
        return last
    is_paired = role.use is Use.WAITING and not (role.covering or _looks_loose(role))
    if is_paired and not any(map(_looks_loose, others)):
        lead = Explanation(Message("No card stands alone, so a pair must go."))
        return lead.then(own or _still_needs(view, role))
    if own is None and held_back and role.use is Use.WAITING:
        own = _still_needs(view, role)
    return own.then(held_back) if own else judgement()


def why_not_throw(view: View, played: Card, best: Card, valuer: Valuer) -> Explanation:
    """It says what the card that was played would have done, and then why the other should go."""
    account = Account(view, view.hand)
    theirs, mine = account.role(best), account.role(played)
    if mine.use is not Use.MELDED or theirs.use is Use.MELDED:
        mine = Account(view, without(view.hand, best)).role(played)
    merit = _merit(view, mine, theirs, valuer)
    if merit is None:
        return judgement()
    steps = [distance(without(view.hand, card), view.wild) for card in (played, best)]
    if steps[0] == 1 < steps[1]:
        words = Message("That is worth more here than staying one card from a win.")
        return merit.then(Explanation(words, clear=False))
    is_hidden = mine.use is Use.MELDED and set(mine.meld) not in map(set, account.melds)
    if is_hidden and merit.cards == mine.meld:
        words = Message(
            "Without {best} you can regroup, and put {card} in {meld}.",
            best=best,
            card=played,
            meld=mine.meld,
        )
        merit = replace(merit, sentence=words, clear=False)
    if mine.use is Use.ALONE and theirs.use is Use.TWIN and not merit.clear:
        return (for_throwing(view, theirs) or judgement()).then(merit)
    if merit.theme is Theme.HIGH_CARDS and mine.is_idle and theirs.use is Use.ALONE:
        lead = Explanation(Message("Neither card helps your hand, so throw the dearer one."))
        return lead.then(replace(merit, clear=_stands_out(view, account, theirs, played)))
    if theirs.covering and set(theirs.covering.pair) == set(merit.cards):
        spare: Explanation | None = Explanation(
            Message("{card} adds nothing to that.", card=best), (best,)
        )
    elif merit.theme is Theme.DANGER and any(played in w.pair and w.together for w in theirs.waits):
        spare = Explanation(
            Message("Of the two, {card} is the safer to throw.", card=best), (best,)
        )
    else:
        spare = _against(view, account, theirs, priced=merit.theme is not Theme.HIGH_CARDS)
    if spare is None and merit.theme is Theme.DANGER and mine.use is theirs.use is Use.WAITING:
        spare = Explanation(
            Message("One of the two pairs must go, so break the safer."), clear=False
        )
    if spare is None and theirs.use is Use.WAITING:
        spare = _still_needs(view, theirs)
    elif spare is None:
        words = Message("Breaking up {meld} costs less.", meld=theirs.meld)
        spare = Explanation(words, theirs.meld, clear=False)
    is_clear = spare.clear and _stands_out(view, account, theirs, played)
    return merit.then(replace(spare, clear=is_clear))


def _stands_out(view: View, account: Account, best: Role, played: Card) -> bool:
    """A drill should leave nobody asking why some other card did not go."""
    others = [account.role(one) for one in view.discards() if one not in (played, best.card)]
    return played not in best.meld and _tempting(view, best, others) is None


def _against(view: View, account: Account, role: Role, priced: bool = True) -> Explanation | None:
    return (
        _last_pair(account, role)
        or for_throwing(view, role, priced)
        or _regrouping(view, account, role)
        or _worst_pair(view, account, role)
    )


def _last_pair(account: Account, role: Role) -> Explanation | None:
    if role.use is not Use.WAITING or sorted(account.loose) != sorted(pair := role.waits[0].pair):
        return None
    words = Message("All your other cards are in melds, so one of {pair} must go.", pair=pair)
    return Explanation(words, pair)


def _regrouping(view: View, account: Account, role: Role) -> Explanation | None:
    """A melded card can go if the others of its meld find a place without it."""
    if role.use is not Use.MELDED:
        return None
    after = Account(view, without(view.hand, role.card))
    new = [meld for meld in after.melds if meld not in account.melds]
    if not new or len(after.melds) < len(account.melds) or after.sequences < account.sequences:
        return None
    words = Message(
        "You can spare {card} by regrouping as {melds}.", card=role.card, melds=listed(new)
    )
    return Explanation(words, sum(new, ()))


def _worst_pair(view: View, account: Account, role: Role) -> Explanation | None:
    pairs = [wait for wait in account.waits if wait.together]
    wait = next((one for one in role.waits if one.together), None)
    if role.use is not Use.WAITING or wait is None or len(pairs) < 2:
        return None
    others = [one for one in pairs if role.card not in one.pair]
    outs = {out: copies for one in role.waits if one.together for out, copies in one.outs.items()}
    if not others or sum(outs.values()) >= min(one.copies for one in others):
        return None
    words = Message(
        "{pair} is your weakest pair, with fewer cards left to fill it.", pair=wait.pair
    )
    return Explanation(words, wait.pair)


def _merit(view: View, mine: Role, theirs: Role, valuer: Valuer) -> Explanation | None:
    played, best, wild = mine.card, theirs.card, view.wild
    risks = valuer.wanted(played)[0], valuer.wanted(best)[0]
    risky = _danger(view, played, best) if risks[0] - risks[1] > RISKIER else None
    risky = risky and replace(risky, because=(Difference("danger", *(round(r, 2) for r in risks)),))
    if risky and risks[0] - risks[1] > MUCH_RISKIER and mine.worth < MELD_WORTH:
        return risky
    seeks_run = (
        mine.lacks_sequence and theirs.is_set and any(w.is_run and w.copies for w in mine.waits)
    )
    if (mine.worth > theirs.worth or seeks_run) and (use := for_keeping(view, mine)):
        return replace(use, because=(_count(view, mine, best),))
    hands = without(view.hand, played), without(view.hand, best)
    if risky or (winning := _wins_too(view, played, *hands)):
        return risky or winning
    points = played.points(wild), best.points(wild)
    if points[1] - points[0] >= DEARER:
        words = Message(
            "{card} counts only {low}, and {best} counts {high}.",
            card=played,
            best=best,
            low=points[0],
            high=points[1],
        )
        if penalty(hands[0], wild) > penalty(hands[1], wild):
            because = Difference("penalty", *(penalty(hand, wild) for hand in hands))
            return Explanation(words, (played,), Theme.HIGH_CARDS, (because,))
    if (steps := [distance(hand, wild) for hand in hands])[0] > steps[1]:
        words = Message("Without {card} you are a card further from a win.", card=played)
        return Explanation(words, (played,), Theme.MELDS, (Difference("distance", *steps),), False)
    if risks[0] - risks[1] > RISKIER and (thrown := thrown_alike(view, best)):
        words = Message(
            "{name} threw {thrown}, so {best} is safer than {card}.",
            name=next_player(view),
            thrown=thrown,
            best=best,
            card=played,
        )
        return Explanation(
            words, (best,), Theme.DANGER, (Difference("danger", *risks),), theirs.is_idle
        )
    return _prospects(view, mine, theirs) if mine.use is Use.ALONE and theirs.is_idle else None


def _danger(view: View, card: Card, best: Card) -> Explanation | None:
    """Evidence that would count against both cards is no reason to prefer one."""
    return None if taken_near(view, card) == taken_near(view, best) else danger(view, card)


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
    return Explanation(words, (mine.card,), Theme.MELDS, (Difference("pairs", *counts),), False)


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


def _wins_too(
    view: View, card: Card, thrown: tuple[Card, ...], kept: tuple[Card, ...]
) -> Explanation | None:
    """It speaks of the few cards that win only if this one is kept."""
    if distance(kept, view.wild) != 1:
        return None
    unseen = view.unseen()
    anyway = helpful_cards(thrown, view.wild) if distance(thrown, view.wild) == 1 else ()
    wins = [[c for c in outs if unseen[c]] for outs in (anyway, helpful_cards(kept, view.wild))]
    counts = [sum(unseen[out] for out in outs) for outs in wins]
    only = [out for out in wins[1] if out not in anyway and not out.is_wild(view.wild)]
    if counts[1] <= counts[0] or not 0 < len(only) <= MOST_NAMED:
        return None
    if not all(are_neighbours(card, out, view.wild) for out in only):  # nobody would see why
        return None
    words = Message("With {card} in hand, you can win on {outs}.", card=card, outs=either(only))
    return Explanation(words, (card,), Theme.MELDS, (Difference("outs", *counts),))


def _looks_loose(role: Role) -> bool:
    return role.is_idle or (role.use is Use.WAITING and not any(w.together for w in role.waits))


def _still_needs(view: View, role: Role) -> Explanation:
    wait = next((one for one in role.waits if one.together and one.copies), role.waits[0])
    points = sum(card.points(view.wild) for card in wait.pair)
    values = {"pair": wait.pair, "outs": either(wait.live), "points": points}
    words = Message("{pair} is the pair that you can best do without.", **values)
    if points >= 2 * HIGH and not role.lacks_sequence:
        words = Message("{pair} is a dear pair to wait with, at {points} points.", **values)
    elif 0 < wait.copies <= len(wait.outs):
        words = Message("{pair} needs {outs}, and few of those are left.", **values)
    return Explanation(words, wait.pair, clear=False)


def _cost(view: View, card: Card) -> Explanation | None:
    points = card.points(view.wild)
    words = Message("{card} also counts {points}.", card=card, points=points)
    return Explanation(words, (card,)) if points >= HIGH else None


def _tempting(view: View, role: Role, others: list[Role], dearer_by: int = DEARER) -> Role | None:
    """The dearest idle card, if the one to go is useful or cheaper."""
    idle = max(
        (one for one in others if one.is_idle and one.use is not Use.PROPPED),
        key=lambda one: one.card.points(view.wild),
        default=None,
    )
    if idle is None:
        return None
    dearer = idle.card.points(view.wild) - role.card.points(view.wild) >= dearer_by
    return idle if dearer or role.worth else None


def _why_hold(view: View, idle: Role, best: Card, valuer: Valuer) -> Explanation | None:
    card, points = idle.card, idle.card.points(view.wild)
    if valuer.wanted(card)[0] > valuer.wanted(best)[0] and (risky := _danger(view, card, best)):
        return Explanation(Message("Hold {card} back.", card=card), (card,)).then(risky)
    if winning := _wins_too(view, card, without(view.hand, card), without(view.hand, best)):
        return winning
    if points <= LOW and best.points(view.wild) - points >= DEARER and idle.use is Use.ALONE:
        words = Message("{card} can stay, since it counts only {points}.", card=card, points=points)
        return Explanation(words, (card,))
    if idle.beside:
        link, meld = idle.beside
        words = Message(
            "Keep {card}, since {link} would join it to {meld}.", card=card, link=link, meld=meld
        )
        return Explanation(words, (card, *meld))
    return None
