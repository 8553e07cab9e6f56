"""A card's role in a sentence, as a reason to let it go."""

from ..engine.hand import Scoring
from ..engine.message import Message
from ..engine.view import View
from .card_words import HIGH, has_neighbour
from .explanation import Explanation, Strength, both, either, or_a_wild
from .roles import SMALLEST_MELD, Account, Role, Use, Wait


def for_throwing(view: View, role: Role, priced: bool = True) -> Explanation | None:
    """There is nothing to say against a card that is plainly useful. `priced` adds its cost."""
    card = role.card
    is_dear = priced and card.points(view.wild) >= HIGH
    match role.use:
        case Use.ALONE:
            return Explanation(_alone(view, role, is_dear), (card,))
        case Use.TWIN:
            return _twin(view, role, is_dear)
        case Use.PROPPED:
            words = Message(
                "You do not need {card}: your wilds make a meld with any other card.", card=card
            )
            return Explanation(words, role.meld, strength=Strength.FAIR)
        case Use.SPARE:
            rest = tuple(one for one in role.meld if one != card)
            words = Message(
                "You can spare {card}: {rest} is a meld without it.", card=card, rest=rest
            )
            return Explanation(words, role.meld)
        case Use.MELDED if role.is_set and role.lacks_sequence:
            return Explanation(_early_set(role), role.meld)
        case Use.WAITING:
            return _covered(role) or _only_a_pair(view, role) or _thin_wait(view, role, is_dear)
    return None


def _alone(view: View, role: Role, is_dear: bool) -> Message:
    values = {"card": role.card, "points": role.card.points(view.wild)}
    beside = [one for one in view.hand if one.is_wild(view.wild) and abs(one - role.card) == 1]
    spare = [one for one in Account(view, view.hand).spare_wilds if one in beside]
    if spare and not has_neighbour(view, role.card):
        return Message(
            "{card} goes only with {wild}, which is wild anyway.", wild=spare[0], **values
        )
    if beside or has_neighbour(view, role.card):
        if is_dear:
            return Message(
                "{card} goes with none of your loose cards, and counts {points}.", **values
            )
        return Message("{card} goes with none of your loose cards.", **values)
    if is_dear:
        return Message("{card} goes with nothing in your hand, and counts {points}.", **values)
    return Message("{card} goes with nothing in your hand.", **values)


def _twin(view: View, role: Role, is_dear: bool) -> Explanation:
    card, shown = role.card, (wait for wait in role.waits if wait.together and wait.copies)
    pairs = [wait for wait in shown if not wait.partner(card).is_wild(view.wild)]
    values = {"card": card, "points": card.points(view.wild), "meld": role.meld}
    if role.is_set and role.waits[0].together and len(role.meld) == SMALLEST_MELD:
        words = Message(
            "You hold two {card}. Keep one for {pair}: the set can wait until you have your"
            " sequences.",
            pair=role.waits[0].pair,
            **values,
        )
        return Explanation(words, (card, card), strength=Strength.WEAK)
    if role.is_set and role.waits[0].together:
        words = Message(
            "You can spare one {card}, and still keep both the set and {pair}.",
            pair=role.waits[0].pair,
            **values,
        )
        return Explanation(words, (card, card))
    if role.meld:
        words = Message("One {card} is already in {meld}, and the other is spare.", **values)
    elif pairs and _is_shown_twice(view, pairs[0]):
        words = Message(
            "You hold {pair} twice, and both wait for the same cards, so break one up.",
            pair=pairs[0].pair,
        )
        return Explanation(words, pairs[0].pair)
    elif pairs:
        partners = tuple(wait.partner(card) for wait in pairs)
        words = Message(
            "You hold two {card}, and one is enough to go with {partners}.",
            partners=either(partners),
            **values,
        )
        return Explanation(words, (card, *partners))
    elif is_dear:
        words = Message(
            "You hold two {card}. They cannot share a meld, and each counts {points}.", **values
        )
    else:
        words = Message("You hold two {card}, and they cannot share a meld.", **values)
    return Explanation(words, (card, card))


def _is_shown_twice(view: View, wait: Wait) -> bool:
    return sum(set(wait.pair) <= set(group) for group in Account(view, view.hand).groups) > 1


def _early_set(role: Role) -> Message:
    if role.sequences is Scoring.NO_PURE_SEQUENCE:
        return Message(
            "{card} is in a set, but without a pure sequence a set is worth nothing.",
            card=role.card,
        )
    return Message(
        "{card} is in a set, but a set saves nothing until you have a second sequence.",
        card=role.card,
    )


def _covered(role: Role) -> Explanation | None:
    if not (others := role.covering):
        return None
    lit = (role.card, *(card for wait in others for card in wait.pair))
    if len(others) == 1 and any(set(others[0].pair) & set(wait.pair) for wait in role.waits):
        words = Message(
            "{pair} already waits for {outs}, so it does not need {card}.",
            card=role.card,
            pair=others[0].pair,
            outs=either(others[0].live),
        )
        is_bridge = sum(wait.is_run and wait.together for wait in role.waits) > 1
        found = Explanation(words, lit, strength=Strength.FAIR if is_bridge else Strength.PLAIN)
        runs = (wait for wait in role.waits if wait.is_run and wait.together)
        gone = sorted({out for wait in runs for out in wait.outs if out not in wait.live})
        if not gone:
            return found
        return Explanation(Message("No {gone} is left.", gone=either(gone))).then(found)
    outs = sorted({out for wait in role.waits if wait.is_run for out in wait.live})
    in_step = sorted(others, key=lambda wait: [out not in wait.live for out in outs])
    words = Message(
        "You do not need {card}: if {outs} comes, {pairs} makes a sequence anyway.",
        card=role.card,
        outs=either(outs),
        pairs=either([wait.pair for wait in in_step]),
    )
    return Explanation(words, lit, strength=Strength.FAIR)


def _as_shown(role: Role) -> tuple[Wait, list[Wait]]:
    """The wait that a player would see first, and all that they would count with it."""
    shown = [one for one in role.waits if one.together and (one.is_run or not role.waits[0].is_run)]
    counted = [one for one in role.waits if one.is_run or one in shown or not shown]
    return (shown or role.waits)[0], counted


def _only_a_pair(view: View, role: Role) -> Explanation | None:
    (wait, _), card = _as_shown(role), role.card
    is_early_pair = not wait.is_run and role.lacks_sequence
    if role.meld and (is_early_pair or not any(one.together for one in role.waits)):
        words = Message(
            "One {card} is already in {meld}, and the other does little.", card=card, meld=role.meld
        )
    elif wait.is_run or not role.lacks_sequence:
        return None
    elif role.beside:
        link, _ = role.beside
        words = Message("{card} needs {link} to be any use in a sequence.", card=card, link=link)
    elif gone := [out for one in role.waits if one.is_run and not one.copies for out in one.outs]:
        values = {"card": card, "gone": either(sorted(set(gone)))}
        words = Message(
            "No {gone} is left, so {card} is no help towards a pure sequence.", **values
        )
        if role.sequences:
            words = Message("No {gone} is left, so {card} needs a wild for a sequence.", **values)
    else:
        words = _wants_a_set(Account(view, view.hand), role)
    return Explanation(words, wait.pair)


def _wants_a_set(account: Account, role: Role) -> Message:
    card, is_first = role.card, role.sequences is Scoring.NO_PURE_SEQUENCE
    mates = sorted({one for one in account.outside_runs if one.rank is card.rank} - {card})
    values = {"card": card, "partners": both(mates)}
    if len(mates) > 1 and is_first:
        return Message("{card} only helps a set, and you need a pure sequence first.", **values)
    if len(mates) > 1:
        return Message("{card} only helps a set, and you need a second sequence first.", **values)
    if is_first:
        return Message(
            "{card} only makes a pair with {partners}, and you need a pure sequence first.",
            **values,
        )
    return Message(
        "{card} only makes a pair with {partners}, and you need a second sequence first.", **values
    )


def _in_no_group(view: View, role: Role, is_dear: bool) -> Message:
    values = {"card": role.card, "points": role.card.points(view.wild)}
    if is_dear:
        return Message("{card} is in no group, and counts {points}.", **values)
    outs = [out for wait in role.waits if wait.is_run for out in wait.live]
    if outs and not role.sequences:
        return Message(
            "{card} is in no group, and only {out} would put it in a pure sequence.",
            out=outs[0],
            **values,
        )
    return Message("{card} is in no group, and does little for you.", **values)


def _thin_wait(view: View, role: Role, is_dear: bool) -> Explanation | None:
    """At most one card would fill it."""
    wait, counted = _as_shown(role)
    if len({out for one in counted for out in one.live}) > 1:
        return None
    if role.looks_loose:  # to name a pair that is not on the table would puzzle
        return Explanation(_in_no_group(view, role, is_dear), (role.card,))
    gone = [out for out in wait.outs if out not in wait.live]
    values = {"card": role.card, "pair": wait.pair, "partner": wait.partner(role.card)}
    wild_fills = bool(role.sequences) or not wait.is_run
    is_last = wait.copies == 1
    if gone and wild_fills:
        words = Message(
            "No {gone} is left, so only {outs} can fill {pair}.",
            gone=either(gone),
            outs=or_a_wild(wait.live, view.wild),
            **values,
        )
    elif gone and wait.live:
        words = Message(
            "No {gone} is left, so only {out} would make {pair} a pure sequence.",
            gone=either(gone),
            out=wait.live[0],
            **values,
        )
    elif gone:
        words = Message(
            "{pair} needs {outs} to be pure, and none is left.", outs=either(gone), **values
        )
    elif wild_fills and wait.live[0].is_wild(view.wild):
        words = Message("Only a wild can fill {pair}.", **values)
    elif is_last and wild_fills:
        words = Message(
            "{pair} needs a wild or {out}, and only one {out} is left.", out=wait.live[0], **values
        )
    elif is_last:
        words = Message(
            "{pair} needs {out} to be pure, and only one is left.", out=wait.live[0], **values
        )
    elif wild_fills:
        words = Message(
            "{card} goes with {partner}, but only {out} or a wild would complete them.",
            out=wait.live[0],
            **values,
        )
    else:
        words = Message(
            "{card} goes with {partner}, but only {out} would make them a pure sequence.",
            out=wait.live[0],
            **values,
        )
    return Explanation(words, wait.pair)
