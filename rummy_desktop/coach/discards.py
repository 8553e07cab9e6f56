"""Why a card should go."""

from ..engine.cards import Card
from ..engine.message import Message
from ..engine.view import View
from ..opponent.expert.valuer import Valuer
from .card_words import DEARER, HIGH, second_copy
from .explanation import Explanation, Strength, judgement, next_player
from .holding_on import why_hold
from .letting_go import MELDS_TO_WIN, last_pair, weakest_group, why_let_go
from .roles import Account, Role, Use, taken_near, thrown_alike
from .themes import Theme
from .waiting import ways_to_win


def why_throw(view: View, card: Card, valuer: Valuer) -> Explanation:
    """It speaks of the card itself, and then of any that a player would sooner have thrown."""
    account = Account(view, view.hand)
    role = account.role(card)
    others = [account.role(one) for one in sorted(set(view.discards()) - {card})]
    tempting = most_tempting(view, role, others, dearer_by=int(role.is_idle))
    is_dearest = not tempting or tempting.card.points(view.wild) <= card.points(view.wild)
    own = why_let_go(view, account, role, priced=is_dearest) or weakest_group(view, account, role)
    if own is None:
        return judgement()
    if last_pair(view, account, role):
        return own
    own = own.at_most(_naturalness(view, role, others))
    if tempting and tempting.card not in own.cards:
        held_back = why_hold(view, tempting, role, valuer) or second_copy(view, card)
        held_back = held_back or _one_meld_to_go(view, account, role, tempting)
        return own.then(held_back) if held_back else own.at_most(Strength.WEAK)
    if role.use is not Use.WAITING or role.meld:
        return own.then(_risk_taken(view, role) or second_copy(view, card))
    has_spare = any(one.looks_loose or one.use is Use.SPARE for one in others)
    if not (role.covering or role.looks_loose or has_spare):
        lead = Explanation(Message("No card stands alone, so you must break up a group."))
        return lead.then(own)
    cost = None if role.looks_loose else _cost(view, card, others, own)
    return own.then(_safety(view, card) or cost)


def _naturalness(view: View, role: Role, others: list[Role]) -> Strength:
    """The most that any reason can do for this discard, beside the others on offer."""
    card, idle = role.card, [one.card for one in others if one.is_idle]
    points = card.points(view.wild)
    is_rash = taken_near(view, card) and any(
        points - one.points(view.wild) < DEARER and not taken_near(view, one) for one in idle
    )
    if role.use is Use.MELDED and any(one.looks_loose for one in others):
        return Strength.WEAK if idle else Strength.FAIR
    if role.use is Use.SPARE and idle and not role.lacks_sequence:  # it counts nothing, and they do
        return Strength.WEAK
    is_grouped = not role.looks_loose or sum(wait.together for wait in role.waits) > 1
    if is_rash or (is_grouped and idle and not role.covering):
        return Strength.FAIR
    wins = [ways_to_win(view, one.card) for one in (role, *others)]
    return Strength.FAIR if role.sequences and max(wins) > wins[0] else Strength.PLAIN


def _one_meld_to_go(view: View, account: Account, role: Role, idle: Role) -> Explanation | None:
    """With more groups than the hand has room for, the dear one goes before a cheaper lone card."""
    own = max((wait.copies for wait in role.waits), default=0)
    pairs = (one for one in account.waits if one.together and role.card not in one.pair)
    others = [one for one in pairs if one.copies >= own]
    is_dearer = role.card.points(view.wild) > idle.card.points(view.wild)
    is_last = len(account.melds) == MELDS_TO_WIN - 1 and not role.lacks_sequence
    if role.use is not Use.WAITING or not (is_last and others and is_dearer):
        return None
    words = Message(
        "You have room for only one more meld, so keep {pair} for it. {card} can go later.",
        pair=others[0].pair,
        card=idle.card,
    )
    return Explanation(words, (*others[0].pair, idle.card), strength=Strength.FAIR)


def _risk_taken(view: View, role: Role) -> Explanation | None:
    """A player who has seen the next player's take would want it mentioned."""
    taken = taken_near(view, role.card)
    if not taken or taken.suit is not role.card.suit or role.card.points(view.wild) < HIGH:
        return None
    words = Message(
        "{name} took {taken}, so it is a risk, but one worth taking.",
        name=next_player(view),
        taken=taken,
    )
    return Explanation(words, strength=Strength.FAIR)


def _safety(view: View, card: Card) -> Explanation | None:
    if thrown_alike(view, card) != card:
        return None
    words = Message("{name} threw {card}, so it should be safe.", name=next_player(view), card=card)
    return Explanation(words, (card,))


def _cost(view: View, card: Card, others: list[Role], told: Explanation) -> Explanation | None:
    """A card's points are worth adding if the reason has none, and other pairs are cheaper."""
    points = card.points(view.wild)
    is_dearer = any(one.card.points(view.wild) < HIGH for one in others if one.use is Use.WAITING)
    if points < HIGH or not is_dearer or told.theme is Theme.HIGH_CARDS:
        return None
    return Explanation(Message("{card} also counts {points}.", card=card, points=points), (card,))


def most_tempting(
    view: View, role: Role, others: list[Role], dearer_by: int = DEARER
) -> Role | None:
    """The dearest card that looks loose, if the one to go is useful or cheaper."""
    dear = role.card.points(view.wild) + DEARER
    weaker = (
        one
        for one in others
        if not role.looks_loose or one.worth < role.worth or one.card.points(view.wild) >= dear
    )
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
