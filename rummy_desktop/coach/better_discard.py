"""Why another card should have gone than the one that was thrown."""

from dataclasses import replace

from ..engine.cards import Card, without
from ..engine.hand import distance
from ..engine.melds import are_neighbours
from ..engine.message import Message
from ..engine.view import View
from ..opponent.expert.valuer import Valuer
from .card_words import DEARER, for_keeping, second_copy
from .discards import most_tempting, why_throw
from .explanation import Difference, Explanation, Strength, either, judgement, next_player
from .holding_on import why_hold, wins_too
from .letting_go import last_pair, weakest_group, why_let_go
from .merits import merit_over
from .roles import Account, Role, Use, thrown_alike
from .themes import Theme
from .waiting import ways_to_win
from .weak_cards import for_throwing


def why_not_throw(view: View, played: Card, best: Card, valuer: Valuer) -> Explanation:
    """It says what the card that was played would have done, and then why the other should go."""
    account = Account(view, view.hand)
    theirs, mine = account.role(best), account.role(played)
    shown = mine
    if mine.use not in (Use.MELDED, Use.SPARE) or theirs.use is Use.MELDED:
        mine = Account(view, without(view.hand, best)).role(played)
    merit = merit_over(view, mine, theirs, valuer)
    if merit and merit.theme is Theme.HIGH_CARDS and shown.use in (Use.MELDED, Use.SPARE):
        merit = for_keeping(view, shown)  # in a meld, it counts nothing
    left = [Account(view, without(view.hand, card)) for card in (played, best)]
    steps = [distance(one.hand, view.wild) for one in left]
    if left[0].looks_ready and steps[1] > 1 and shown.use is not Use.MELDED:
        # No reason is plain beside being one card from a win.
        return (why_let_go(view, account, theirs) or merit or judgement()).at_most(Strength.WEAK)
    if steps == [1, 1] and shown.use is Use.MELDED and (last := last_pair(view, account, theirs)):
        return (for_keeping(view, shown) or judgement()).then(last).at_most(Strength.FAIR)
    if merit is None:
        return _alike(view, mine, theirs) or _regardless(view, account, mine, theirs, valuer)
    if mine.use is Use.MELDED and len(left[0].melds) >= len(left[1].melds):  # a regrouping mends it
        merit = wins_too(view, played, best) or merit.at_most(Strength.FAIR)
    wins = [ways_to_win(view, card) for card in (played, best)]
    # A player would rather have the better wait, or keep a pair, than save a few points.
    if wins[0] > wins[1] or (merit.theme is Theme.HIGH_CARDS and _saves_little(view, mine, theirs)):
        merit = merit.at_most(Strength.WEAK)
    is_hidden = mine.use is Use.MELDED and set(mine.meld) not in map(set, account.melds)
    if is_hidden and merit.cards == mine.meld:
        words = Message("{card} can go in {meld}, if you regroup.", card=played, meld=mine.meld)
        merit = replace(merit, sentence=words, strength=Strength.WEAK)
    return _side_by_side(view, merit, mine, theirs, valuer)


def _regardless(
    view: View, account: Account, mine: Role, theirs: Role, valuer: Valuer
) -> Explanation:
    """Nothing speaks for the card that was played, so only the better one is spoken of."""
    played, best = mine.card, theirs.card
    is_dearer = best.points(view.wild) > played.points(view.wild)
    if mine.is_idle and theirs.use is Use.ALONE and not is_dearer:
        return judgement()  # whatever is said of the one would be as true of the other
    is_cheaper = best.points(view.wild) < played.points(view.wild)
    own = why_let_go(view, account, theirs, priced=False) if is_cheaper else None
    return (own or why_throw(view, best, valuer)).at_most(Strength.WEAK)


def _saves_little(view: View, mine: Role, theirs: Role) -> bool:
    saved = theirs.card.points(view.wild) - mine.card.points(view.wild)
    return mine.looks_loose and not theirs.looks_loose and saved < 2 * DEARER


def _side_by_side(
    view: View, merit: Explanation, mine: Role, theirs: Role, valuer: Valuer
) -> Explanation:
    """The merit of the card that was played, and what there is to say of the better one."""
    account, cards = Account(view, view.hand), (mine.card, theirs.card)
    tempting = most_tempting(
        view, theirs, [account.role(c) for c in view.discards() if c not in cards]
    )
    if mine.use is Use.ALONE and theirs.use is Use.TWIN and merit.strength is Strength.WEAK:
        return (for_throwing(view, theirs) or judgement()).then(merit)
    is_stray = theirs.looks_loose and theirs.use is not Use.TWIN and not theirs.meld
    if merit.theme is Theme.HIGH_CARDS and mine.is_idle and is_stray and not tempting:
        lead = Explanation(Message("Neither card does much, so throw the dearer one."))
        return lead.then(merit)
    spare = _instead(view, account, merit, mine, theirs)
    if spare is None:
        return merit.at_most(Strength.WEAK)
    # A drill should leave nobody asking why some other card did not go.
    stands_out = tempting is None and mine.card not in theirs.meld
    found = merit.then(spare if stands_out else spare.at_most(Strength.FAIR))
    is_short = theirs.is_idle and merit.cards == mine.meld
    held_back = why_hold(view, tempting, theirs, valuer) if tempting and is_short else None
    return found.then(held_back if held_back and held_back.theme is Theme.DANGER else None)


def _instead(
    view: View, account: Account, merit: Explanation, mine: Role, theirs: Role
) -> Explanation | None:
    """Why the better card should go, once the merit of the one played has been told."""
    best = theirs.card
    if [set(wait.pair) for wait in theirs.covering] == [set(merit.cards)]:
        return Explanation(Message("{card} adds nothing to that.", card=best), (best,))
    are_partners = any(mine.card in wait.pair for wait in theirs.waits if wait.together)
    if merit.theme is Theme.DANGER and (safer := second_copy(view, best)):
        return safer
    if merit.theme is Theme.DANGER and are_partners:
        return Explanation(Message("Of the two, {card} is the safer to throw.", card=best), (best,))
    looks_wanted = any(are_neighbours(best, c, view.wild) for c in view.known_cards(view.next_seat))
    thrown = thrown_alike(view, best)
    if merit.cards == (best,):  # the merit has told of its safety
        return why_let_go(view, account, theirs)
    if merit.theme is Theme.DANGER and thrown and (looks_wanted or not theirs.looks_loose):
        words = Message(
            "{name} threw {thrown}, so {card} is safer.",
            name=next_player(view),
            thrown=thrown,
            card=best,
        )
        return Explanation(
            words, (best,), strength=Strength.FAIR if theirs.looks_loose else Strength.WEAK
        )
    if mine.use is theirs.use is Use.WAITING and merit.theme in (Theme.MELDS, Theme.PURE_SEQUENCE):
        is_alike = mine.waits[0].is_run == theirs.waits[0].is_run and not theirs.covering
        is_apart = theirs.looks_loose or theirs.meld
        if is_alike and is_apart and not theirs.meld and (fewer := _less_than(view, theirs, mine)):
            return fewer
        if is_alike and is_apart and mine.worth <= theirs.worth:
            spare = why_let_go(view, account, theirs, priced=False)
            return spare and spare.at_most(Strength.WEAK)
    is_dearer = best.points(view.wild) >= mine.card.points(view.wild)
    if spare := why_let_go(
        view, account, theirs, is_dearer and merit.theme is not Theme.HIGH_CARDS
    ):
        return spare
    if merit.theme is Theme.DANGER:
        return Explanation(Message("{card} is safer.", card=best), (best,), strength=Strength.WEAK)
    if are_partners and mine.waits:
        return _less_than(view, theirs, mine)
    return weakest_group(view, account, theirs)


def _alike(view: View, mine: Role, theirs: Role) -> Explanation | None:
    """Two pairs wait as well as each other, so the dearer one goes."""
    waits = [next((w for w in role.waits if w.together), None) for role in (mine, theirs)]
    kept, broken = waits
    if not (kept and broken) or kept.is_run != broken.is_run or kept.copies < broken.copies:
        return None
    low, high = (sum(card.points(view.wild) for card in wait.pair) for wait in (kept, broken))
    if high - low < DEARER or set(kept.pair) & set(broken.pair):
        return None
    words = Message(
        "{pair} is no easier to finish than {kept}, and counts {high} points against {low}.",
        pair=broken.pair,
        kept=kept.pair,
        high=high,
        low=low,
    )
    because = (Difference("penalty", high, low),)
    return Explanation(words, broken.pair, Theme.HIGH_CARDS, because, Strength.FAIR)


def _less_than(view: View, role: Role, other: Role) -> Explanation | None:
    """Two cards wait in the same way, so only a count of what is left tells them apart."""
    wait, *more = role.waits
    if more or not 0 < wait.copies < other.waits[0].copies:
        return None
    if len(wait.live) < len(other.waits[0].live):
        return for_throwing(view, role)
    words = Message(
        "{pair} waits for {outs}, and fewer of those are left.",
        pair=wait.pair,
        outs=either(wait.live),
    )
    return Explanation(words, (role.card,))
