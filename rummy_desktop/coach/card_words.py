"""A card's role in a sentence: as a reason to have it, or as a reason to let it go."""

from ..engine.cards import Card
from ..engine.hand import Scoring
from ..engine.melds import are_neighbours
from ..engine.message import Message
from ..engine.view import View
from .explanation import Explanation, either, next_player, or_a_wild
from .roles import Role, Use, Wait, taken_near
from .themes import Theme

HIGH = 8  # points, from which a card's cost is worth a mention
DEARER = 3  # points between two cards, for a player to care


def for_keeping(view: View, role: Role) -> Explanation | None:
    """There is nothing to say for a card that is idle."""
    card, meld = role.card, role.meld
    values = {"card": card, "meld": meld}
    theme = Theme.WILDS if any(one.is_wild(view.wild) for one in meld) else Theme.MELDS
    if role.use is Use.WILD:
        words = Message("{card} is wild: it fills any gap, and costs nothing.", **values)
        return Explanation(words, (card,), Theme.WILDS)
    if role.use is Use.SPARE:
        return Explanation(Message("{card} already has a place, in {meld}.", **values), meld, theme)
    wait = None if role.covering else role.needed_for
    if role.use is Use.MELDED and not (role.is_set and role.lacks_sequence and wait):
        if role.without is Scoring.NO_PURE_SEQUENCE < role.sequences:
            words = Message("{card} is part of your only pure sequence, {meld}.", **values)
            return Explanation(words, meld, Theme.PURE_SEQUENCE)
        if role.without < role.sequences and not role.is_set:
            words = Message("You need {card} for your second sequence, {meld}.", **values)
        elif role.is_set:
            words = Message("{card} is part of a set, {meld}.", **values)
        else:
            words = Message("{card} is part of a sequence, {meld}.", **values)
        return Explanation(words, meld, theme)
    if wait is None or role.is_idle:
        return None
    whole = next(one for one in role.waits if one.pair == wait.pair)
    return (_waiting if whole.live == wait.live or not wait.is_run else _another_way)(
        card, wait, role.sequences
    )


def _another_way(card: Card, wait: Wait, sequences: Scoring) -> Explanation:
    """The pair's other cards would make a sequence even without this one."""
    values = {"card": card, "partner": wait.partner(card), "outs": either(wait.live)}
    if sequences is Scoring.NO_PURE_SEQUENCE:
        words = Message(
            "{card} goes with {partner}, and gives you one more way to a pure sequence: {outs}.",
            **values,
        )
        return Explanation(words, wait.pair, Theme.PURE_SEQUENCE)
    words = Message(
        "{card} goes with {partner}, and gives you one more way to a sequence: {outs}.", **values
    )
    return Explanation(words, wait.pair, Theme.MELDS)


def _waiting(card: Card, wait: Wait, sequences: Scoring) -> Explanation:
    values = {"card": card, "partner": wait.partner(card), "outs": either(wait.live)}
    theme = Theme.MELDS
    if not wait.is_run:
        words = Message("{card} pairs with {partner}, and {outs} would make a set.", **values)
    elif sequences is Scoring.NO_PURE_SEQUENCE:
        theme = Theme.PURE_SEQUENCE
        words = Message(
            "{card} goes with {partner}, and {outs} would give you your pure sequence.",
            **values,
        )
    elif sequences is Scoring.ONE_PURE_SEQUENCE:
        words = Message(
            "{card} goes with {partner}, and {outs} would give you a second sequence.", **values
        )
    else:
        words = Message("{card} goes with {partner}, and {outs} would make a sequence.", **values)
    return Explanation(words, wait.pair, theme)


def for_throwing(view: View, role: Role, priced: bool = True) -> Explanation | None:
    """There is nothing to say against a card that is plainly useful. `priced` adds its cost."""
    card, points = role.card, role.card.points(view.wild)
    dear = priced and points >= HIGH
    values = {"card": card, "points": points, "meld": role.meld}
    if role.use is Use.ALONE:
        return Explanation(_alone(view, role, dear), (card,))
    if role.use is Use.PROPPED:
        words = Message(
            "Two wilds make a meld with any card, so they do not need {card}.", **values
        )
        return Explanation(words, role.meld)
    if role.use is Use.TWIN:
        pairs = [wait for wait in role.waits if wait.together and wait.copies]
        if role.is_set and role.waits[0].together:
            words = Message(
                "You hold two {card}. Keep one for {pair}, since a set saves you nothing until"
                " you have your sequences.",
                pair=role.waits[0].pair,
                **values,
            )
            return Explanation(words, (card, card), clear=False)
        if role.meld:
            words = Message("One {card} is already in {meld}, and the other is spare.", **values)
        elif len({wait.is_run for wait in pairs}) == 2:  # each copy has a partner
            for_set, for_run = (next(w for w in pairs if w.is_run == run) for run in (False, True))
            words = Message(
                "You hold two {card}. One goes with {mate}, and the other only makes a pair with"
                " {partner}.",
                mate=for_run.partner(card),
                partner=for_set.partner(card),
                **values,
            )
        elif pairs and view.hand.count(pairs[0].partner(card)) > 1:
            words = Message(
                "You hold {pair} twice, and both wait for the same cards, so break one up.",
                pair=pairs[0].pair,
            )
            return Explanation(words, pairs[0].pair)
        elif pairs:
            words = Message(
                "You hold two {card}, and one is enough to go with {partner}.",
                partner=pairs[0].partner(card),
                **values,
            )
            return Explanation(words, (card, *pairs[0].pair))
        elif dear:
            words = Message(
                "You hold two {card}. They cannot share a meld, and each counts {points}.", **values
            )
        else:
            words = Message("You hold two {card}, and they cannot share a meld.", **values)
        return Explanation(words, (card, card))
    if role.use is Use.SPARE:
        rest = tuple(one for one in role.meld if one != card)
        words = Message("You can spare {card}: {rest} is a meld without it.", rest=rest, **values)
        return Explanation(words, role.meld)
    if role.use is Use.MELDED and role.is_set and role.lacks_sequence:
        words = Message(
            "{card} is in a set, but the set can wait: you need a second sequence first.",
            **values,
        )
        if role.sequences is Scoring.NO_PURE_SEQUENCE:
            words = Message(
                "{card} is in a set, but the set can wait: you need a pure sequence first.",
                **values,
            )
        return Explanation(words, role.meld)
    return _weak_wait(view, role) if role.use is Use.WAITING else None


def _alone(view: View, role: Role, dear: bool) -> Message:
    card, points = role.card, role.card.points(view.wild)
    values = {"card": card, "points": points}
    if has_neighbour(view, card):
        if dear:
            return Message(
                "{card} goes with none of your loose cards, and counts {points}.", **values
            )
        return Message("{card} goes with none of your loose cards.", **values)
    if dear:
        return Message("{card} goes with nothing in your hand, and counts {points}.", **values)
    return Message("{card} goes with nothing in your hand.", **values)


def _weak_wait(view: View, role: Role) -> Explanation | None:
    shown = [one for one in role.waits if one.together and (one.is_run or not role.waits[0].is_run)]
    card, wait = role.card, (shown or role.waits)[0]
    counted = [one for one in role.waits if one.is_run or one in shown or not shown]
    values = {"card": card, "pair": wait.pair}
    if other := role.covering:
        words = Message(
            "{pair} already waits for {outs}, so {card} adds no new way to a sequence.",
            **values | {"pair": other.pair, "outs": either(other.live)},
        )
        if not other.together:
            words = Message(
                "You do not need {card}: {pair} makes a sequence with {outs} anyway.",
                **values | {"pair": other.pair, "outs": either(other.live)},
            )
        return Explanation(words, (card, *other.pair), clear=other.together)
    if role.meld and not wait.is_run and (role.lacks_sequence or not wait.together):
        words = Message(
            "One {card} is already in {meld}, and the other only makes a pair with {partner}.",
            meld=role.meld,
            partner=wait.partner(card),
            **values,
        )
    elif role.meld and not any(one.together for one in role.waits):
        words = Message(
            "One {card} is already in {meld}, and the other does little.", meld=role.meld, **values
        )
    elif not wait.copies and not role.sequences:
        words = Message(
            "{pair} needs {outs}, and there is none left to draw.",
            outs=either([*wait.outs]),
            **values,
        )
    elif not wait.is_run and role.sequences is Scoring.NO_PURE_SEQUENCE:
        words = Message("{card} can only make a set, and you need a pure sequence first.", **values)
    elif not wait.is_run and role.lacks_sequence:
        words = Message(
            "{card} can only make a set, and you need a second sequence first.", **values
        )
    elif len({out for one in counted for out in one.live}) > 1:
        return None
    elif not wait.copies or (role.sequences and wait.live[0].is_wild(view.wild)):
        words = Message("Only a wild can still fill {pair}.", **values)
    elif gone := [out for out in wait.outs if out not in wait.live]:
        words = Message(
            "No {gone} is left, so {pair} is down to {outs}.",
            gone=either(gone),
            outs=or_a_wild(wait.live, view.wild)
            if role.sequences or not wait.is_run
            else wait.live,
            **values,
        )
    elif wait.copies == 1 and role.sequences:
        words = Message(
            "{pair} needs a wild or {out}, and only one {out} is left.", out=wait.live[0], **values
        )
    elif wait.copies == 1:
        words = Message("{pair} needs {out}, and only one is left.", out=wait.live[0], **values)
    else:
        values |= {"out": wait.live[0], "partner": wait.partner(card)}
        words = Message(
            "{card} goes with {partner}, but only {out} would make them a pure sequence.", **values
        )
        if role.sequences:
            words = Message(
                "{card} goes with {partner}, but only {out} or a wild would complete them.",
                **values,
            )
    return Explanation(words, wait.pair)


def has_neighbour(view: View, card: Card) -> bool:
    return any(are_neighbours(card, one, view.wild) for one in view.hand)


def danger(view: View, card: Card) -> Explanation | None:
    """It names its evidence, so there is none to tell of until the next player has taken a card."""
    if not (taken := taken_near(view, card)):
        return None
    words = Message(
        "{name} took {taken}, so {card} may be what it wants.",
        name=next_player(view),
        taken=taken,
        card=card,
    )
    return Explanation(words, (card,), Theme.DANGER)
