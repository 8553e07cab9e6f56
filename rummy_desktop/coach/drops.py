"""Why a hand should be dropped, or played. In a match, that depends on the totals."""

from dataclasses import replace

from ..engine.formats import Scheme, Standings
from ..engine.hand import Scoring, penalty, sequences_held
from ..engine.message import Message, Plural
from ..engine.seats import playing
from ..engine.view import View
from ..opponent.dropping import is_at_the_limit
from ..opponent.expert.estimate import Estimate
from .explanation import Difference, Explanation, Strength, either
from .roles import Account, leading_outs
from .themes import Theme

MANY_LONE = 5  # cards
BAD_LOSS = 15  # points beyond a usual one
SURE_SAVING = 4  # points
FEW_WAYS, MANY_WAYS = 2, 7  # cards that would give a pure sequence


def why_drop(view: View, ahead: Estimate) -> Explanation:
    """`ahead` is what playing on should bring."""
    because = Difference("expected_loss", round(-ahead.value), view.drop_price)
    flaws = replace(_flaws(view), theme=Theme.DROPPING, because=(because,))
    stakes = Explanation(_stakes_of_dropping(view, ahead))
    if is_at_the_limit(view):  # there the limit says enough
        return flaws.then(stakes)
    found = flaws.then(_odds(view, ahead)).then(stakes)
    # A player who multiplies the odds by the loss must find the drop cheaper.
    return found if ahead.paid > view.drop_price + SURE_SAVING else found.at_most(Strength.WEAK)


def _odds(view: View, ahead: Estimate) -> Explanation | None:
    """A crowded table is a reason of its own."""
    players, times = len(playing(view.seats)), round(10 * (1 - ahead.win_chance))
    if players <= 2:
        return None
    words = Message("With {players} playing, this hand nearly always loses.", players=players)
    if times < 10:
        words = Message(
            "With {players} playing, this hand loses about {times} times in 10.",
            players=players,
            times=times,
        )
    return Explanation(words)


def why_play(view: View, ahead: Estimate) -> Explanation:
    because = Difference("win_chance", 0, round(ahead.win_chance, 2))
    merits = _merits(view)
    stakes = _stakes_of_playing(view, ahead, has_merits=merits is not None)
    found = merits.then(stakes) if merits else stakes
    return replace(found, theme=Theme.DROPPING, because=(because,))


def _flaws(view: View) -> Explanation:
    account = Account(view, view.hand)
    top, wilds = view.pile[-1], sum(card.is_wild(view.wild) for card in view.hand)
    if account.sequences:
        words = Message("You have a pure sequence, but no second, so your other cards all count.")
        if not wilds:
            words = Message("You have a pure sequence, but no wild to help you to a second.")
        if account.sequences is Scoring.TWO_SEQUENCES:
            points = penalty(view.hand, view.wild)
            words = Message("Your loose cards still count {points}.", points=points)
        return Explanation(words, strength=Strength.WEAK)
    if not view.open_card_locked and (held := sequences_held((*view.hand, top), view.wild)):
        words = Message("Even with {card} for a pure sequence, you would have no second.", card=top)
        if held is Scoring.TWO_SEQUENCES:
            words = Message("{card} would help, but not enough.", card=top)
        return Explanation(words, strength=Strength.WEAK)
    outs = sorted({out for wait in account.waits if wait.is_run for out in wait.live})
    if not outs:
        return Explanation(
            Message("You have no pure sequence, and no single card would give you one.")
        )
    if len(outs) <= FEW_WAYS and wilds:
        words = Message(
            "Wilds or not, you need a pure sequence, and only {outs} would give you one.",
            outs=either(outs),
        )
        return Explanation(words)
    if len(outs) <= FEW_WAYS:
        words = Message(
            "You have no pure sequence, and only {outs} would give you one.", outs=either(outs)
        )
        return Explanation(words)
    if wilds > 1:
        words = Message(
            "Even with {count} wilds, you need a pure sequence first, and you have none.",
            count=wilds,
        )
        return Explanation(words, strength=Strength.FAIR)
    if len(lone := account.ungrouped) >= MANY_LONE:
        words = Message("You have no pure sequence, no wild, and many cards in no group.")
        if wilds:
            words = Message("You have one wild, but no pure sequence, and many cards in no group.")
        return Explanation(words, lone)
    if all(len(wait.outs) <= 1 for wait in account.waits if wait.is_run):
        words = Message("You have no pure sequence, and no open-ended pair to make one.")
        return Explanation(words)
    if wilds:
        words = Message("You have no pure sequence, and only one wild.")
    elif len(outs) >= MANY_WAYS:
        words = Message("You have chances of a pure sequence, but none made yet, and no wild.")
    else:
        return Explanation(Message("You have no pure sequence and no wild."))
    return Explanation(words, strength=Strength.FAIR)


def _stakes_of_dropping(view: View, ahead: Estimate) -> Message:
    standings, price = view.standings, view.drop_price
    values = {"price": price, "usual": round(ahead.loss_size)}
    if standings and standings.format.scheme is Scheme.POOL:
        total = standings.totals[view.seat]
        values |= {"total": total, "after": total + price}
        held = penalty(view.hand, view.wild)  # a player will count it, and expect no worse
        if not standings.survives(view.seat, min(round(ahead.loss_size), held)):
            return Message(
                "You are on {total}, so an ordinary loss puts you out. A drop leaves you in, on"
                " {after}.",
                **values,
            )
        if not standings.survives(view.seat, min(round(ahead.loss_size) + BAD_LOSS, held)):
            return Message(
                "You are on {total}, so a bad loss puts you out. A drop leaves you in, on {after}.",
                **values,
            )
        values["worse"] = total + round(ahead.loss_size)
        return Message("A loss would take you to about {worse}, and a drop to {after}.", **values)
    if standings and standings.format.scheme is Scheme.DEALS and _lead(view, standings) > price:
        lead = _lead(view, standings)
        return Message(
            "You lead the match by {lead}, and a drop costs only {price}.", lead=lead, **values
        )
    if not view.rules.is_classic:
        return Message("A loss costs about {usual}, and a drop {price}.", **values)
    return Message(
        "Such a hand wins only about {share}% of the time, and a loss costs about {usual}.",
        share=round(100 * ahead.win_chance),
        **values,
    )


def _merits(view: View) -> Explanation | None:
    account, wild = Account(view, view.hand), view.wild
    wilds = tuple(card for card in view.hand if card.is_wild(wild))
    pure = next(iter(account.pure_runs), ())
    if account.looks_ready:
        return Explanation(Message("You are one card from a win."))
    if pure and len(account.runs) > 1:
        return Explanation(Message("You already have two sequences."), sum(account.runs, ()))
    if pure:
        return Explanation(Message("You already have a pure sequence, {meld}.", meld=pure), pure)
    runs, outs = leading_outs([wait for wait in account.waits if wait.is_run and wait.copies])
    if not runs:
        return None
    named = either(outs)
    if {out for wait in account.waits if wait.is_run for out in wait.live} - set(outs):
        named = Message("a card such as {outs}", outs=named)
    if wilds:
        words: Message = Plural(
            "You have a wild, and {outs} would give you a pure sequence.",
            "You have {count} wilds, and {outs} would give you a pure sequence.",
            count=len(wilds),
            outs=named,
        )
    else:
        words = Message("You would have a pure sequence with {outs}.", outs=named)
    return Explanation(words, (*wilds, *(card for run in runs for card in run.pair)))


def _stakes_of_playing(view: View, ahead: Estimate, has_merits: bool) -> Explanation:
    standings, price = view.standings, view.drop_price
    if standings and standings.format.scheme is Scheme.POOL:
        total = standings.totals[view.seat]
        values = {"total": total, "after": total + price}
        if not standings.survives(view.seat, price):
            return Explanation(
                Message("You are on {total}, so a drop puts you out for certain.", **values)
            )
        if not standings.survives(view.seat, price + standings.format.first_drop):
            words = Message(
                "Play on: a drop would leave you on {after}, with no drop left.",
                **values,
            )
            return Explanation(words)
    if standings and standings.format.scheme is Scheme.DEALS and _lead(view, standings) < 0:
        behind = -_lead(view, standings)
        return Explanation(
            Message("You are {behind} behind in the match, and need a win.", behind=behind)
        )
    if (now := penalty(view.hand, view.wild)) < price:
        return Explanation(
            Message(
                "Even a loss now costs only {now}, and a drop costs {price}.", now=now, price=price
            )
        )
    words = Message("That is enough to play on, rather than pay {price}.", price=price)
    if not has_merits:
        words = Message(
            "The hand is poor, but it still wins about {share}% of the time, and a drop loses"
            " {price} for certain.",
            share=round(100 * ahead.win_chance),
            price=price,
        )
    return Explanation(words)


def _lead(view: View, standings: Standings) -> int:
    """It is over the best of the others, and negative for someone who is behind."""
    others = (total for seat, total in enumerate(standings.totals) if seat != view.seat)
    return standings.totals[view.seat] - max(others)
