"""From a player's view to what the compiled code reads, and the names of the networks' inputs."""

from functools import cache
from itertools import islice

from ...engine.cards import masks_of
from ...engine.deal import Deal
from ...engine.events import Happened
from ...engine.formats import FORMATS, Scheme, Standings
from ...engine.opening import opening_stock
from ...engine.rules import MOST_SEATS
from ...engine.search.survey import Survey
from ...engine.seats import Status
from ...engine.view import View
from .compiled.evaluator import Evaluator, describe
from .compiled.knowledge import Knowledge
from .compiled.network import Network
from .compiled.public_info import PublicInfo
from .compiled.reading import put_progress, put_signs
from .compiled.row import Row
from .compiled.scores import Scores, put_standing
from .compiled.stakes import put_loser

# More than the networks remember, so that a move late in an endless deal costs no more
RECENT_EVENTS = 500
# As `Scores` numbers them. In Points, a deal is worth its points whatever the totals.
SCHEMES = {Scheme.POINTS: 0, Scheme.POOL: 1, Scheme.DEALS: 2}
NETWORKS = ("reader", "gauge", "valuer", "forecaster", "seeder", "payer")


def public_info_of(view: View) -> PublicInfo:
    info, rules = PublicInfo(), view.rules
    info.seats, info.cap, info.least_penalty = rules.seats, rules.cap, rules.least_penalty
    info.first_drop, info.later_drop = rules.first_drop, rules.later_drop
    info.deal_show, info.locks_wilds = rules.deal_show, rules.locks_wilds
    info.may_drop, info.most_refills = rules.dropping and rules.computers_drop, rules.refills
    info.full_stock = opening_stock(sum(state.status is not Status.OUT for state in view.seats))
    info.wild, info.indicator, info.stock = view.wild, view.indicator, view.stock_size
    info.refills, info.turn, info.taken = view.refills, view.turn, view.taken or 0
    info.set_pile(bytes(view.pile))
    for seat, state in enumerate(view.seats):
        turns = state.draws - (seat == view.seat and view.has_drawn)
        playing = state.status is Status.PLAYING
        info.set_seat(seat, playing, turns, state.forfeit, bytes(state.known))
    _note_events(info, view)
    return info


def scores_of(standings: Standings | None) -> Scores:
    scores = Scores()
    if standings:
        format, totals = standings.format, standings.totals
        scores.scheme, scores.seats, scores.limit = (
            SCHEMES[format.scheme],
            len(totals),
            format.limit,
        )
        scores.first_drop = format.first_drop
        scores.deals_left = max(0, format.deals - standings.counted)
        scores.totals = [*totals, *[0] * (MOST_SEATS - len(totals))]
        scores.still_in = [seat in standings.still_in for seat in range(MOST_SEATS)]
    return scores


def _note_events(info: PublicInfo, view: View) -> None:
    events = list(islice(reversed(view.events), RECENT_EVENTS))
    for card in next((event.refill for event in events if event.refill), ()):
        info.note_refilled(card)
    took, offered, discarded = False, 0, False
    for event in reversed(events):
        if event.is_draw:
            locked = view.rules.locks_wilds and discarded and event.card.is_wild(view.wild)
            took, offered = event.kind is Happened.TOOK, 0 if locked else event.card
        elif event.is_throw:
            info.note_turn(event.seat, took, offered, event.card)
            discarded = True


@cache
def feature_names() -> dict[str, tuple[str, ...]]:
    """Each network's inputs, in order."""
    view, knowledge = Deal.numbered(0).view(0), Knowledge()
    knowledge.look(public_info_of(view), view.seat, *masks_of(view.hand))
    knowledge.rival.watch(knowledge.info, view.next_seat)
    hand = Survey(view.wild)
    hand.take_cards(bytes(view.hand), True)
    rows = {name: Row(naming=True) for name in NETWORKS}
    put_signs(rows["reader"], knowledge, knowledge.rival, view.indicator)
    put_progress(rows["gauge"], knowledge, knowledge.rival)
    describe(rows["valuer"], knowledge, hand, 0, 0)
    Evaluator(*[Network([[[0]]], 0)] * len(NETWORKS)).describe_forecast(rows["forecaster"], 0)
    scores = scores_of(Standings.opening(FORMATS["pool-101"], view.rules))
    put_standing(rows["seeder"], scores, view.seat)
    put_loser(rows["payer"], knowledge.info, scores, view.seat)
    return {name: tuple(row.names) for name, row in rows.items()}
