"""A match's seats and standings in the player's words."""

from ..engine.events import Happened
from ..engine.formats import Scheme, Standings
from ..engine.match import Match
from ..engine.message import Plural
from ..engine.seats import Status
from ..engine.view import View
from ..opponent.habits import HABITS
from ..play.opponents import opponent
from ..storage.saved_match import Rivalry
from .language import say, tr
from .words import format_name, seat_name, signed

DEALS_TO_KNOW = 10  # played together, before a habit is told


def total_text(standings: Standings, seat: int) -> str:
    total, format = standings.totals[seat], standings.format
    if format.scheme is Scheme.POOL:
        return f"{total}/{format.limit}"
    return signed(total) if format.scheme is Scheme.POINTS else str(total)


def change_text(before: Standings, after: Standings, seat: int) -> str:
    """What a deal did to a total. In Pool, totals only rise, and so need no sign."""
    change = after.totals[seat] - before.totals[seat]
    return str(change) if before.format.scheme is Scheme.POOL else signed(change)


def drops_text(standings: Standings, seat: int) -> str:
    drops = standings.drops_left(seat)
    if drops is None or seat not in standings.still_in:
        return ""
    left = Plural("{count} drop left", "{count} drops left", count=drops)
    return say(left) if drops else tr("No drop left")


def which_deal(before: Standings) -> str:
    """The deal that follows those standings."""
    format, number = before.format, before.counted + 1
    if before.playoff:
        return tr("Tie-break")
    if format.scheme is Scheme.DEALS:
        return tr("Deal {number} of {deals}", number=number, deals=format.deals)
    return tr("Deal {count}", count=number)


def stage(match: Match) -> str:
    return f"{format_name(match.format.name)} · {which_deal(match.before)}"


def last_move(view: View, seat: int) -> str:
    match view.seats[seat].status:
        case Status.OUT:
            return tr("Out")
        case Status.DROPPED:
            return tr("Dropped for {price}", price=view.seats[seat].forfeit)
        case Status.SHOWED_WRONG:
            return tr("Wrong show")
    turn = opponent(view, seat).last_turn
    if not turn:
        return ""
    took = turn[0].kind is Happened.TOOK
    if not turn[-1].is_throw:
        return tr("Took {card}", card=turn[0].card) if took else tr("Drew")
    if took and turn[0].card == turn[-1].card:
        return tr("Took {card}, threw its twin", card=turn[0].card)
    if took:
        return tr("Took {taken}, threw {card}", taken=turn[0].card, card=turn[-1].card)
    return tr("Threw {card}", card=turn[-1].card)


def habit_text(seat: int, level: str, rivalry: Rivalry) -> str:
    if level == "expert":
        return tr("Plays like an expert, with no habits to use.")
    if rivalry.deals < DEALS_TO_KNOW:
        return tr(
            "Has a habit. Watch for it, or see it here after {count} deals.", count=DEALS_TO_KNOW
        )
    return {
        "drops readily": tr("Drops readily, even with hands that others would play."),
        "never gives up": tr("Never drops, and so often pays in full."),
        "lives off the open pile": tr(
            "Lives off the open pile, and so shows you much of the hand."
        ),
        "clings to high cards": tr(
            "Clings to high cards early on, so a quick show costs it dearly."
        ),
        "watches what you take": tr(
            "Watches what the next player takes, and holds back cards near it."
        ),
    }[HABITS[seat - 1].name]


def rivalry_text(seat: int, rivalry: Rivalry) -> str:
    if not rivalry.deals:
        return tr("You have not finished a deal together yet.")
    return tr(
        "Deals together: {deals}\nWon by you: {won} · by {name}: {lost}",
        name=seat_name(seat),
        **rivalry._asdict(),
    )
