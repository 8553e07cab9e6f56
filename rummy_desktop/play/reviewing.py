"""The person's decisions in a saved deal, as the coach reviews them."""

from collections.abc import Iterator

from ..coach.review import Decision, decisions
from ..engine.seats import Seat
from ..storage.saved import Saved


def decisions_in(saved: Saved) -> Iterator[Decision]:
    """In a match, these are the decisions of the deal that is on its table."""
    return decisions(saved.deal, Seat.PERSON, saved.standings_before, saved.level_faced)


def positions_in(saved: Saved) -> dict[int, Saved]:
    """Each position of the deal, by the number of events that led to it."""
    return {len(deal.events): saved.at(deal) for deal in saved.deal.positions()}


def graded_losses(saved: Saved) -> Iterator[float]:
    """If any of a coached deal was played without help, only that part is graded."""
    unaided = saved.unaided()
    for decision in decisions_in(unaided if unaided.deal.events else saved):
        yield decision.loss
