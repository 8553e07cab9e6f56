"""A card's role in a sentence: as a reason to have it, or to hold it back."""

from ..engine.cards import Card
from ..engine.grouping import Group
from ..engine.hand import Scoring
from ..engine.melds import are_neighbours
from ..engine.message import Message
from ..engine.view import View
from .explanation import Explanation, Strength, either, next_player
from .roles import SMALLEST_MELD, Account, Role, Use, Wait, taken_near
from .themes import Theme

HIGH = 8  # points, from which a card's cost is worth a mention
DEARER = 3  # points between two cards, for a player to care


def for_keeping(view: View, role: Role) -> Explanation | None:
    """There is nothing to say for a card that is idle."""
    card, meld = role.card, role.meld
    values = {"card": card, "meld": meld}
    theme = Theme.WILDS if any(one.is_wild(view.wild) for one in meld) else Theme.MELDS
    if role.use is Use.WILD:
        homes = (run for run in Account(view, view.hand).pure_runs if card in run)
        if role.without is Scoring.NO_PURE_SEQUENCE and (run := next(homes, ())):
            return _of_only_pure(card, run)
        words = Message("{card} is wild: it fills any gap, and counts no points.", **values)
        return Explanation(words, (card,), Theme.WILDS)
    if role.use is Use.SPARE:
        words = Message("{card} already has a place, in {meld}.", **values)
        saves_nothing = role.is_set and role.lacks_sequence
        return Explanation(
            words, meld, theme, (), Strength.WEAK if saves_nothing else Strength.PLAIN
        )
    wait = None if role.covering else role.needed_for
    if role.use is Use.MELDED and not (role.is_set and role.lacks_sequence and wait):
        shown = Account(view, view.hand)  # the role may be that in the hand less another card
        if role.without is Scoring.NO_PURE_SEQUENCE < role.sequences and len(shown.pure_runs) < 2:
            return _of_only_pure(card, meld)
        if role.without < role.sequences and not role.is_set and not shown.is_only_pure(meld):
            words = Message("You need {card} for your second sequence, {meld}.", **values)
        elif role.is_set:
            words = Message("{card} is part of a set, {meld}.", **values)
        else:
            words = Message("{card} is part of a sequence, {meld}.", **values)
        return Explanation(words, meld, theme)
    if wait is None or role.is_idle:
        return None
    whole = next(one for one in role.waits if one.pair == wait.pair)
    if not wait.is_run:
        return _pairing(view, card, whole)
    partner = wait.partner(card)
    named = partner if wait.together else as_partner(Account(view, view.hand), partner)
    outs = [Message("another {card}", card=out) if out in view.hand else out for out in whole.live]
    words = _waiting({"card": card, "partner": named, "outs": either(outs)}, role.sequences)
    theme = Theme.MELDS if role.sequences else Theme.PURE_SEQUENCE
    is_thin = named is not partner and len(wait.live) == 1
    return Explanation(
        words, wait.pair, theme, strength=Strength.FAIR if is_thin else Strength.PLAIN
    )


def _of_only_pure(card: Card, meld: Group) -> Explanation:
    words = Message("{card} is part of your only pure sequence, {meld}.", card=card, meld=meld)
    return Explanation(words, meld, Theme.PURE_SEQUENCE)


def as_partner(account: Account, card: Card) -> Card | Message:
    """A partner that a player would not think of as free is named with what it is now."""
    if card not in account.loose and any(
        card in meld and len(meld) == SMALLEST_MELD for meld in account.sets
    ):
        return Message("{card} from your set", card=card)
    return card


def _pairing(view: View, card: Card, wait: Wait) -> Explanation:
    values = {"card": card, "partner": wait.partner(card), "outs": either(wait.live)}
    words = Message("{card} pairs with {partner}, and {outs} would make a set.", **values)
    if set(wait.live) & set(view.hand):  # to name a card that is in the hand would puzzle
        words = Message("{card} pairs with {partner}, and could become a set.", **values)
    return Explanation(words, wait.pair, Theme.MELDS)


def _waiting(values: dict[str, object], sequences: Scoring) -> Message:
    if sequences is Scoring.NO_PURE_SEQUENCE:
        return Message(
            "{card} goes with {partner}, and {outs} would give you your pure sequence.", **values
        )
    if sequences is Scoring.ONE_PURE_SEQUENCE:
        return Message(
            "{card} goes with {partner}, and {outs} would give you a second sequence.", **values
        )
    return Message("{card} goes with {partner}, and {outs} would make a sequence.", **values)


def has_neighbour(view: View, card: Card) -> bool:
    return any(are_neighbours(card, one, view.wild) for one in view.hand)


def second_copy(view: View, card: Card) -> Explanation | None:
    if card not in view.known_cards(view.next_seat):
        return None
    words = Message(
        "{name} has one {card} already, so a second is safer to throw.",
        name=next_player(view),
        card=card,
    )
    return Explanation(words, (card,))


def hold_back(view: View, card: Card) -> Explanation | None:
    risky = danger(view, card)
    return risky and Explanation(Message("Hold {card} back.", card=card), (card,)).then(risky)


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
