"""Why one card should go, and why not another."""

from dataclasses import replace

from ..engine.cards import Card, without
from ..engine.hand import distance, penalty
from ..engine.melds import are_neighbours
from ..engine.message import Message
from ..engine.view import View
from ..opponent.expert.valuer import Valuer
from .card_words import DEARER, HIGH, for_throwing
from .explanation import Difference, Explanation, either, judgement, next_player
from .holding_on import MOST_NAMED, merit_over, why_hold
from .letting_go import last_pair, weakest_group, why_let_go
from .roles import Account, Role, Use, taken_near, thrown_alike
from .themes import Theme
from .waiting import waiting_for, winning_after

MELDS_TO_WIN = 4


def why_throw(view: View, card: Card, valuer: Valuer) -> Explanation:
    """It speaks of the card itself, and then of any that a player would sooner have thrown."""
    account = Account(view, view.hand)
    role = account.role(card)
    others = [account.role(one) for one in sorted(set(view.discards()) - {card})]
    against = why_let_go(view, account, role)
    if (own := against or weakest_group(view, role)) is None:
        return judgement()
    steps = {one: distance(without(view.hand, one), view.wild) for one in view.discards()}
    if min(steps.values()) == 1 < steps[card]:
        nearer = min((one for one in others if steps[one.card] == 1), key=lambda one: one.worth)
        if not Account(view, without(view.hand, nearer.card)).looks_ready:
            return replace(own, clear=False)
        return own.then(_wait_given_up(view, nearer.card, card))
    if last_pair(view, account, role):
        return own
    wins = {one: sum(winning_after(view, one).values()) for one in view.discards()}
    if role.is_idle and role.sequences and max(wins.values()) > wins[card]:
        return _shedding(view, card, max(wins, key=wins.__getitem__)) or replace(own, clear=False)
    is_dearer = any(one.card.points(view.wild) < HIGH for one in others if one.use is Use.WAITING)
    tempting = _tempting(view, role, others, dearer_by=int(role.is_idle))
    if against and role.use is Use.WAITING and not (role.meld or tempting):
        own = own.then(_safety(view, card) or (_cost(view, card) if is_dearer else None))
    is_paired = role.use is Use.WAITING and not (role.covering or role.looks_loose)
    if is_paired and not any(one.looks_loose for one in others):
        lead = Explanation(Message("No card stands alone, so you must break up a group."))
        return lead.then(own)
    if tempting and tempting.card not in own.cards:
        held_back = why_hold(view, tempting, role, valuer)
        held_back = held_back or _one_meld_to_go(view, account, role, tempting)
        return own.then(held_back) if held_back else replace(own, clear=False)
    is_sound = steps[card] == min(steps.values()) or role.is_idle
    safe = (one for one in others if one.is_idle and not taken_near(view, one.card))
    is_rash = taken_near(view, card) and any(
        card.points(view.wild) - one.card.points(view.wild) < DEARER for one in safe
    )
    return replace(own, clear=own.clear and is_sound and not is_rash)


def why_not_throw(view: View, played: Card, best: Card, valuer: Valuer) -> Explanation:
    """It says what the card that was played would have done, and then why the other should go."""
    account = Account(view, view.hand)
    theirs, mine = account.role(best), account.role(played)
    if mine.use is not Use.MELDED or theirs.use is Use.MELDED:
        mine = Account(view, without(view.hand, best)).role(played)
    merit = merit_over(view, mine, theirs, valuer)
    steps = [distance(without(view.hand, card), view.wild) for card in (played, best)]
    if steps[0] == 1 < steps[1]:
        is_weighty = merit is not None and merit.theme in (Theme.DANGER, Theme.PURE_SEQUENCE)
        reason = merit if is_weighty else why_let_go(view, account, theirs) or merit
        return (reason or judgement()).then(_wait_given_up(view, played, best))
    if steps == [1, 1] and mine.use is Use.MELDED and last_pair(view, account, theirs):
        return _by_points(view, played, best) or merit or judgement()
    if merit is None:
        return replace(why_throw(view, best, valuer), clear=False)
    is_hidden = mine.use is Use.MELDED and set(mine.meld) not in map(set, account.melds)
    if is_hidden and merit.cards == mine.meld:
        words = Message(
            "Without {best} you can regroup, and put {card} in {meld}.",
            best=best,
            card=played,
            meld=mine.meld,
        )
        return replace(merit, sentence=words, clear=False)
    others = [account.role(one) for one in view.discards() if one not in (played, best)]
    tempting = _tempting(view, theirs, others)
    if mine.use is Use.ALONE and theirs.use is Use.TWIN and not merit.clear:
        return (for_throwing(view, theirs) or judgement()).then(merit)
    is_stray = theirs.looks_loose and theirs.use is not Use.TWIN and not theirs.meld
    if merit.theme is Theme.HIGH_CARDS and mine.is_idle and is_stray and not tempting:
        lead = Explanation(Message("Neither card does much, so throw the dearer one."))
        return lead.then(merit)
    spare = _instead(view, account, merit, mine, theirs)
    # A weak reason for the better card would only raise doubts about the merit.
    is_enough = mine.worth > theirs.worth and merit.theme is not Theme.DANGER
    if spare is None or (is_enough and not (spare.clear or theirs.is_idle)):
        return replace(merit, clear=False)
    # A drill should leave nobody asking why some other card did not go.
    stands_out = tempting is None and played not in theirs.meld
    found = merit.then(replace(spare, clear=spare.clear and stands_out))
    if tempting and theirs.is_idle and merit.cards == mine.meld:  # both are short, and leave room
        return found.then(why_hold(view, tempting, theirs, valuer))
    return found


def _instead(
    view: View, account: Account, merit: Explanation, mine: Role, theirs: Role
) -> Explanation | None:
    """Why the better card should go, once the merit of the one played has been told."""
    best = theirs.card
    if theirs.covering and set(theirs.covering.pair) == set(merit.cards):
        return Explanation(Message("{card} adds nothing to that.", card=best), (best,))
    are_partners = any(mine.card in wait.pair for wait in theirs.waits if wait.together)
    if merit.theme is Theme.DANGER and are_partners:
        return Explanation(Message("Of the two, {card} is the safer to throw.", card=best), (best,))
    looks_wanted = any(are_neighbours(best, c, view.wild) for c in view.known_cards(view.next_seat))
    thrown = thrown_alike(view, best)
    if merit.cards == (best,):  # the merit has told of its safety
        return why_let_go(view, account, theirs)
    if merit.theme is Theme.DANGER and thrown and (looks_wanted or not theirs.looks_loose):
        words = Message("It threw {thrown}, so {card} is safer.", thrown=thrown, card=best)
        return Explanation(words, (best,))
    if mine.use is theirs.use is Use.WAITING and merit.theme in (Theme.MELDS, Theme.PURE_SEQUENCE):
        is_alike = mine.waits[0].is_run == theirs.waits[0].is_run and not theirs.covering
        if is_alike and (theirs.looks_loose or theirs.meld):
            return _less_than(theirs, mine)
    if spare := why_let_go(view, account, theirs, priced=merit.theme is not Theme.HIGH_CARDS):
        return spare
    if merit.theme is Theme.DANGER:
        return Explanation(Message("{card} is safer.", card=best), (best,), clear=False)
    if are_partners and mine.waits:
        return _less_than(theirs, mine)
    return weakest_group(view, theirs)


def _by_points(view: View, played: Card, best: Card) -> Explanation | None:
    """The melds can be laid so that either card is spare."""
    more, less = (penalty(without(view.hand, card), view.wild) for card in (played, best))
    words = Message(
        "Either way you are one card from a win. Without {best}, {less} points count, and without"
        " {card}, {more} do.",
        best=best,
        card=played,
        less=less,
        more=more,
    )
    because = (Difference("penalty", more, less),)
    return Explanation(words, (best,), Theme.HIGH_CARDS, because, False) if less < more else None


def _less_than(role: Role, other: Role) -> Explanation | None:
    """Two cards wait in the same way, so only a count of what is left tells them apart."""
    wait, *more = role.waits
    if more or not 0 < wait.copies < other.waits[0].copies:
        return None
    words = Message(
        "{pair} waits for {outs}, and fewer of those are left.",
        pair=wait.pair,
        outs=either(wait.live),
    )
    return Explanation(words, (role.card,))


def _wait_given_up(view: View, card: Card, best: Card) -> Explanation:
    """A player who could be one card from a win wants to hear why that is not enough."""
    waiting = waiting_for(view, card)
    held, instead = (penalty(without(view.hand, one), view.wild) for one in (card, best))
    words = Message("That matters more here than being one card from a win.")
    if held > instead:
        words = Message(
            "Without {card} you would be one card from a win, but with {points} points in hand if"
            " someone declares first.",
            card=card,
            points=held,
        )
    if not waiting.wild_wins and 0 < len(waiting.winning) <= MOST_NAMED:
        words = Message(
            "Without {card} you would be one card from a win, but only {outs} would do it.",
            card=card,
            outs=either(list(waiting.winning)),
        )
    return Explanation(words, clear=False)


def _one_meld_to_go(view: View, account: Account, role: Role, idle: Role) -> Explanation | None:
    """With more groups than the hand has room for, the dear one goes before a cheaper lone card."""
    others = [one for one in account.waits if one.together and role.card not in one.pair]
    is_dearer = role.card.points(view.wild) > idle.card.points(view.wild)
    is_last = len(account.melds) == MELDS_TO_WIN - 1 and not role.lacks_sequence
    if role.use is not Use.WAITING or not (is_last and others and is_dearer):
        return None
    words = Message(
        "You need only one more meld, and {pair} can make it. {card} can go later.",
        pair=others[0].pair,
        card=idle.card,
    )
    return Explanation(words, (*others[0].pair, idle.card), clear=False)


def _shedding(view: View, card: Card, other: Card) -> Explanation | None:
    """A card that looks idle may add ways to win, and then only its points tell against it."""
    points, anyway = card.points(view.wild), winning_after(view, card)
    more = [out for out in winning_after(view, other) if out not in anyway]
    if points - other.points(view.wild) < DEARER or len(more) > MOST_NAMED:
        return None
    words = Message(
        "{card} is loose, and counts {points}. That outweighs its extra chance to win, on {outs}.",
        card=card,
        outs=either(more),
        points=points,
    )
    return Explanation(words, (card,), clear=False)


def _safety(view: View, card: Card) -> Explanation | None:
    if thrown_alike(view, card) != card:
        return None
    words = Message("{name} threw {card}, so it should be safe.", name=next_player(view), card=card)
    return Explanation(words, (card,))


def _cost(view: View, card: Card) -> Explanation | None:
    points = card.points(view.wild)
    words = Message("{card} also counts {points}.", card=card, points=points)
    return Explanation(words, (card,)) if points >= HIGH else None


def _tempting(view: View, role: Role, others: list[Role], dearer_by: int = DEARER) -> Role | None:
    """The dearest card that looks loose, if the one to go is useful or cheaper."""
    weaker = (one for one in others if not role.looks_loose or one.worth < role.worth)
    loose = [one for one in others if one.is_idle] or [one for one in weaker if one.looks_loose]
    idle = max(
        (one for one in loose if one.use is not Use.PROPPED),
        key=lambda one: one.card.points(view.wild),
        default=None,
    )
    if idle is None:
        return None
    dearer = idle.card.points(view.wild) - role.card.points(view.wild) >= dearer_by
    return idle if (dearer and idle.is_idle) or role.worth else None
