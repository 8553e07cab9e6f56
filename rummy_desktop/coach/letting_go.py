"""What the rest of the hand gives as a reason to let a card go."""

from ..engine.cards import without
from ..engine.hand import penalty
from ..engine.message import Message
from ..engine.view import View
from .card_words import HIGH
from .explanation import Explanation, Strength, both, either
from .roles import Account, Role, Use
from .themes import Theme
from .waiting import ways_to_win, winning_after
from .weak_cards import for_throwing

MELDS_TO_WIN = 4


def why_let_go(view: View, account: Account, role: Role, priced: bool = True) -> Explanation | None:
    return (
        last_pair(view, account, role)
        or _wild_instead(view, account, role)
        or (None if role.is_set and role.lacks_sequence else _regrouping(view, account, role))
        or _wins_without(view, role)
        or for_throwing(view, role, priced)
        or _worst_pair(view, account, role)
        or _partner_is_busy(account, role)
    )


def last_pair(view: View, account: Account, role: Role) -> Explanation | None:
    if role.use is not Use.WAITING or role.lacks_sequence:
        return None
    if sorted(account.loose) != sorted(pair := role.waits[0].pair):
        return None
    left = role.waits[0].partner(role.card).points(view.wild)
    if penalty(without(view.hand, role.card), view.wild) != left:  # a regrouping saves more
        return None
    if role.card.points(view.wild) == left:
        words = Message("Only {pair} are loose, so throw one of them.", pair=pair)
        return Explanation(words, pair)
    if role.card.points(view.wild) < left:
        return None
    words = Message(
        "Only {pair} are loose. Throw {card}, and just {points} points count.",
        pair=pair,
        card=role.card,
        points=left,
    )
    return Explanation(words, pair)


def _wild_instead(view: View, account: Account, role: Role) -> Explanation | None:
    """A wild that has no other work can take a melded card's place, which sheds its points."""
    if role.use is not Use.MELDED:
        return None
    after = Account(view, without(view.hand, role.card))
    rest = sorted(without(role.meld, role.card))
    wilds = [card for card in view.hand if card.is_wild(view.wild)]
    stands_in = any(sorted(m) == sorted([*rest, wild]) for m in after.melds for wild in wilds)
    if not stands_in or len(after.melds) < len(account.melds) or not role.lacks_sequence:
        return None
    words = Message(
        "A spare wild can take the place of {card} in {meld}, and that sheds {points} points.",
        card=role.card,
        meld=role.meld,
        points=role.card.points(view.wild),
    )
    return Explanation(words, role.meld) if role.is_set else None


def _wins_without(view: View, role: Role) -> Explanation | None:
    """A dear card can leave a meld if that loses no way to win."""
    card, points = role.card, role.card.points(view.wild)
    if role.use is not Use.MELDED or points < HIGH or not (wins := winning_after(view, card)):
        return None
    if not Account(view, without(view.hand, card)).looks_ready:
        return None
    if any(winning_after(view, other).keys() > wins.keys() for other in view.discards()):
        return None
    words = Message(
        "Even without {card} you are one card from a win, so shed its {points} points.",
        card=card,
        points=points,
    )
    return Explanation(words, (card,), strength=Strength.FAIR)


def _regrouping(view: View, account: Account, role: Role) -> Explanation | None:
    """A melded card can go if the others of its meld find a place without it."""
    if role.use is not Use.MELDED:
        return None
    after = Account(view, without(view.hand, role.card))
    new = after.melds_since(account)
    if not new or len(after.melds) < len(account.melds) or after.sequences < account.sequences:
        return None
    words = Message(
        "You can spare {card} by regrouping as {melds}.", card=role.card, melds=both(new)
    )
    found = Explanation(words, sum(new, ()), strength=Strength.FAIR)
    ways, *others = (ways_to_win(view, c) for c in (role.card, *account.loose))
    if ways <= max(others, default=0):
        return found.at_most(Strength.WEAK)
    return found.then(Explanation(Message("That gives you more cards to win on.")))


def _worst_pair(view: View, account: Account, role: Role) -> Explanation | None:
    pairs = [wait for wait in account.waits if wait.together]
    wait = next((one for one in role.waits if one.together), None)
    if role.use is not Use.WAITING or wait is None or len(pairs) < 2:
        return None
    others = [one for one in pairs if role.card not in one.pair]
    outs = {out: copies for one in role.waits if one.together for out, copies in one.outs.items()}
    if not others or not 1 < sum(outs.values()) < min(one.copies for one in others):
        return None
    words = Message("Of your pairs, {pair} has the fewest cards left to finish it.", pair=wait.pair)
    return Explanation(words, wait.pair, strength=Strength.FAIR)


def _partner_is_busy(account: Account, role: Role) -> Explanation | None:
    if role.use is not Use.WAITING or not role.looks_loose:
        return None
    partners = tuple(wait.partner(role.card) for wait in role.waits)
    placed = [card for group in account.groups if role.card not in group for card in group]
    if not set(partners) <= set(placed):
        return None
    words = Message(
        "{card} goes only with {partners}, which is busy in another group.",
        card=role.card,
        partners=partners[0],
    )
    if len(set(partners)) > 1:
        words = Message(
            "{card} goes only with cards that are busy in other groups.", card=role.card
        )
    seeks_run = role.lacks_sequence and any(wait.is_run and wait.copies for wait in role.waits)
    strength = Strength.WEAK if seeks_run else Strength.FAIR
    return Explanation(words, (role.card, *partners), strength=strength)


def weakest_group(view: View, account: Account, role: Role) -> Explanation | None:
    if role.use is not Use.WAITING:
        return None
    wait = next((one for one in role.waits if one.together and one.copies), role.waits[0])
    partner, after = wait.partner(role.card), Account(view, without(view.hand, role.card))
    values = {"card": role.card, "partner": partner, "pair": wait.pair}
    better = (w for w in after.role(partner).waits if w.copies > wait.copies and w.together)
    if other := next((w for w in better if w.is_run or not role.lacks_sequence), None):
        words = Message(
            "{partner} goes better with {other}, so let {card} go.",
            other=other.partner(partner),
            **values,
        )
        return Explanation(words, (role.card, *other.pair), strength=Strength.FAIR)
    points = sum(card.points(view.wild) for card in wait.pair)
    if points >= 2 * HIGH and not role.lacks_sequence:
        words = Message(
            "{pair} is still a card short, and would cost {points} points in a loss.",
            points=points,
            **values,
        )
        return Explanation(words, wait.pair, Theme.HIGH_CARDS, strength=Strength.FAIR)
    if 0 < wait.copies <= len(wait.outs) and not role.sequences:
        words = Message(
            "{pair} needs {outs}, and few of those are left.", outs=either(wait.live), **values
        )
        return Explanation(words, wait.pair, strength=Strength.FAIR)
    groups = [g for g in account.groups if any(set(w.pair) <= set(g) for w in account.waits)]
    if len(groups) + len(account.melds) <= MELDS_TO_WIN:
        return None
    words = Message(
        "Only four melds fit in a hand, so let {card} go, and keep your other groups.", **values
    )
    return Explanation(words, wait.pair, strength=Strength.WEAK)
