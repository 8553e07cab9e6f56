"""Why the open card should be left, for a draw from the stock."""

from dataclasses import replace

from ..engine.grouping import Group
from ..engine.hand import Scoring, distance, helpful_cards
from ..engine.melds import MeldKind, are_neighbours, meld_kind
from ..engine.message import Message
from ..engine.view import View
from .card_words import has_neighbour
from .explanation import Difference, Explanation, both, either, judgement, or_a_wild
from .roles import Account, Role, Use, Wait, leading_outs
from .takes import theme_of
from .themes import Theme
from .waiting import waiting_for

EXAMPLES = 4  # of the cards that a hand waits for


def why_draw(view: View) -> Explanation:
    """It says what the open card fails to do."""
    card, now = view.pile[-1], Account(view, view.hand)
    if view.open_card_locked:
        return Explanation(Message("{card} is wild, so it cannot be taken.", card=card))
    role = Account(view, (*view.hand, card)).role(card)
    if not (words := _falls_short(view, role, now)):
        if role.sequences > now.sequences:
            return judgement()
        words = Message("{card} does too little for your hand to be worth taking.", card=card)
        return Explanation(words, (card,), Theme.OPEN_PILE, clear=False).then(_hope(now))
    spoken_of = role.meld or (_plainest(role).pair if role.waits else (card,))
    if _is_useless_copy(view, role, now):
        spoken_of = (card,)
    unseen = view.unseen()
    waited = sum(unseen[out] for out in {out for wait in now.waits for out in wait.live})
    found = Explanation(
        words, spoken_of, theme_of(view, role.meld), (Difference("closer_draws", 0, waited),)
    )
    is_enough = role.is_idle or now.looks_ready
    found = found if is_enough else found.then(_hope(now))
    # A player will want to take a card that leaves a single one to find.
    is_near = distance((*view.hand, card), view.wild) == 1 < distance(view.hand, view.wild)
    return replace(found, clear=not is_near)


def _plainest(role: Role) -> Wait:
    """A player looks for a sequence before a set."""
    return next((wait for wait in role.waits if wait.is_run and wait.copies), role.waits[0])


def _is_useless_copy(view: View, role: Role, now: Account) -> bool:
    """Where the first copy is in a meld, the second may still have partners among the loose."""
    if role.card not in view.hand:
        return False
    is_nearer = distance((*view.hand, role.card), view.wild) < distance(view.hand, view.wild)
    if is_nearer and role.card not in now.loose:
        return False
    if role.use is Use.WAITING:  # until there are sequences, the first could leave its set
        return role.lacks_sequence and meld_kind(role.meld, view.wild) is MeldKind.SET
    is_twin = role.use is Use.TWIN and not role.is_set
    return is_twin or any(set(role.meld) == set(meld) for meld in now.melds)


def _falls_short(view: View, role: Role, now: Account) -> Message | None:
    card = role.card
    values = {"card": card}
    mates = {one for one in now.loose if one.rank is card.rank and one != card}
    makes_set = len(mates) > 1 or (role.is_set and not _is_useless_copy(view, role, now))
    if card in view.hand and role.lacks_sequence and makes_set:
        return Message("A second {card} would only make a set, and sequences come first.", **values)
    has_partner = any(are_neighbours(card, one, view.wild) for one in now.loose)
    if card not in now.loose and has_partner and _is_useless_copy(view, role, now):
        return Message("You already hold {card}, and a second one completes nothing.", **values)
    if _is_useless_copy(view, role, now):
        return Message("You already hold {card}, and a second one does not help.", **values)
    longer = next((meld for meld in now.melds if meld_kind((*meld, card), view.wild)), ())
    with_wild = role.use is Use.MELDED and any(one.is_wild(view.wild) for one in role.meld)
    if role.use is Use.MELDED and not role.is_set and role.sequences > now.sequences:
        return _no_new_meld(role, longer) if not set(role.meld) & set(now.loose) else None
    if now.looks_ready:
        waiting = waiting_for(view)
        if 0 < len(waiting.winning) <= EXAMPLES:
            wins = list(waiting.winning)
            outs = or_a_wild(wins, view.wild) if waiting.wild_wins else either(wins)
            return Message("You win on {outs}, and {card} will not do.", card=card, outs=outs)
        return Message("You are one card from a win, and {card} is not that card.", **values)
    if with_wild and not set(role.meld) & set(now.loose):
        return Message("{card} goes with none of your loose cards.", **values)
    if role.use is Use.ALONE:
        if has_neighbour(view, card):
            return Message("{card} goes with none of your loose cards.", **values)
        return Message("{card} goes with nothing in your hand.", **values)
    is_extra = role.use is Use.SPARE or bool(role.is_set and longer)
    starts_run = bool(role.waits) and _plainest(role).is_run and _plainest(role).copies > 0
    if is_extra and role.is_set and starts_run:
        return _only_waits(role, fits_set=True)
    if is_extra:
        return _no_new_meld(role, longer)
    # Arrange may have taken one of the set for a sequence.
    is_set = (role.use is Use.MELDED and role.is_set) or len(mates) > 1
    if is_set and role.lacks_sequence and starts_run:
        return _only_waits(role, fits_set=True)
    if is_set and role.sequences is Scoring.NO_PURE_SEQUENCE:
        return Message("{card} makes a set, but you need a pure sequence first.", **values)
    if is_set and role.lacks_sequence:
        return Message(
            "{card} makes a set, but that saves nothing until you have a second sequence.", **values
        )
    if role.use is Use.WAITING:
        return _only_waits(role)
    if role.use is Use.PROPPED:
        return Message("{card} would make a meld only with two wilds, as any card can.", **values)
    if with_wild:
        return Message("{card} makes a meld only by using up a wild.", **values)
    if distance((*view.hand, card), view.wild) == distance(view.hand, view.wild) and role.meld:
        return _no_new_meld(role, longer)
    return None


def _no_new_meld(role: Role, longer: Group) -> Message:
    """`longer` is a meld that the card would simply extend, if there is one."""
    if longer:
        return Message(
            "{card} would only lengthen {meld}, which is a meld already.",
            card=role.card,
            meld=longer,
        )
    return Message(
        "{card} would make {whole}, but only by breaking up another group.",
        card=role.card,
        whole=role.meld,
    )


def _hope(now: Account) -> Explanation | None:
    """What the stock could bring instead."""
    lacking = now.sequences < Scoring.TWO_SEQUENCES
    live = (one for one in now.waits if one.copies and one.together)
    waits, named = leading_outs([one for one in live if one.is_run or not lacking])
    if not waits:
        return None
    outs = or_a_wild(named, now.wild) if now.sequences else either(named)
    if {out for one in now.waits if one.is_run or not lacking for out in one.live} - set(named):
        outs = Message("a card such as {outs}", outs=either(named[:EXAMPLES]))
    lit = tuple(card for wait in waits for card in wait.pair)
    is_ready = now.sequences and distance(now.hand, now.wild) == 1
    if is_ready and set(named) <= set(helpful_cards(now.hand, now.wild)):
        return Explanation(Message("The stock may bring {outs}, to win.", outs=outs), lit)
    words = {
        Scoring.NO_PURE_SEQUENCE: Message(
            "The stock may bring {outs}, for your pure sequence.", outs=outs
        ),
        Scoring.ONE_PURE_SEQUENCE: Message(
            "The stock may bring {outs}, for a second sequence.", outs=outs
        ),
        Scoring.TWO_SEQUENCES: Message("The stock may bring {outs}, for a meld.", outs=outs),
    }[now.sequences]
    return Explanation(words, lit)


def _only_waits(role: Role, fits_set: bool = False) -> Message:
    """It names every partner of the better kind, lest a player think that one was overlooked."""
    is_run = _plainest(role).is_run
    waits = [wait for wait in role.waits if wait.is_run == is_run and wait.copies] or role.waits[:1]
    values = {"card": role.card, "partners": both([wait.partner(role.card) for wait in waits])}
    if fits_set and role.sequences is Scoring.NO_PURE_SEQUENCE:
        return Message(
            "{card} would suit a set, but you need a pure sequence, and it only starts one.",
            **values,
        )
    if fits_set:
        return Message(
            "{card} would suit a set, but you need a sequence, and it only starts one.", **values
        )
    if not is_run:
        return Message("{card} would only make a pair with {partners}.", **values)
    if role.sequences is Scoring.NO_PURE_SEQUENCE:
        return Message("{card} goes with {partners}, but gives you no pure sequence yet.", **values)
    if role.lacks_sequence:
        return Message(
            "{card} goes with {partners}, but gives you no second sequence yet.", **values
        )
    return Message("{card} goes with {partners}, but completes nothing.", **values)
