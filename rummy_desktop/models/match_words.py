"""A match's standings and results in the player's words."""

from ..engine.deal import Deal
from ..engine.events import Happened
from ..engine.formats import Scheme, Standings
from ..engine.hand import penalty_points
from ..engine.match import Match
from ..engine.seats import Seat, Status
from ..engine.view import View
from ..play.aids import what_was_missing
from ..play.opponents import opponent
from .language import tr
from .words import format_name, seat_name, signed


def total_text(standings: Standings, seat: int) -> str:
    total, format = standings.totals[seat], standings.format
    if format.scheme is Scheme.POOL:
        return f"{total}/{format.limit}"
    return signed(total) if format.scheme is Scheme.POINTS else str(total)


def stage(standings: Standings, deal_over: bool) -> str:
    """Which deal of the match this is. `standings` include it once it is over."""
    format, count = standings.format, max(1, standings.counted + (not deal_over))
    name = format_name(format.name)
    if format.scheme is Scheme.POINTS:
        return name
    if format.scheme is Scheme.DEALS and count > format.deals:
        return tr("{format} · tie-break", format=name)
    return tr("{format} · deal {count}", format=name, count=count)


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
    draw = tr("Took {card}", card=turn[0].card) if turn[0].kind is Happened.TOOK else tr("Drew")
    if not turn[-1].is_throw:
        return draw
    return tr("{draw}, threw {card}", draw=draw, card=turn[-1].card)


def deal_headline(deal: Deal) -> str:
    outcome = deal.outcome
    if outcome is None or outcome.winner is None:
        return tr("Void deal: nobody scores")
    if outcome.winner == Seat.PERSON:
        return tr("You win the deal")
    return tr("{name} wins the deal", name=seat_name(outcome.winner))


def match_headline(match: Match) -> str:
    assert match.winner is not None
    if match.winner == Seat.PERSON:
        return tr("You win the match")
    return tr(
        "{name} wins the match. Your place: {place} of {seats}",
        name=seat_name(match.winner),
        place=match.places()[Seat.PERSON],
        seats=match.rules.seats,
    )


def payment(deal: Deal, seat: int) -> str:
    """What a seat that was dealt in pays, and why."""
    outcome, state, hand, rules = deal.outcome, deal.seats[seat], deal.hands[seat], deal.rules
    assert outcome is not None
    facts = {"name": seat_name(seat), "paid": outcome.penalties[seat]}
    if seat == outcome.winner:
        declared = deal.events.last is not None and deal.events.last.kind is Happened.DECLARED
        return (
            tr("{name}: declared", **facts) if declared else tr("{name}: the last one in", **facts)
        )
    if state.status is Status.SHOWED_WRONG:
        reason = what_was_missing(hand, deal.wild)
        return tr("{name}: {paid}, for a wrong show: {reason}", reason=reason, **facts)
    if state.status is Status.DROPPED:
        if state.draws:
            return tr("{name}: {paid}, for dropping after a draw", **facts)
        return tr("{name}: {paid}, for dropping before the first draw", **facts)
    points = penalty_points(hand, deal.wild)
    if outcome.penalties[seat] == rules.least_penalty > points // (1 if state.draws else 2):
        return tr("{name}: {paid}, the least that a loser pays", **facts)
    if not state.draws:
        return tr("{name}: {paid}, half the penalty, having had no turn", **facts)
    if points > rules.cap:
        return tr("{name}: {paid}, the most that a loser pays", **facts)
    return tr("{name}: {paid}, for the cards that count", **facts)
