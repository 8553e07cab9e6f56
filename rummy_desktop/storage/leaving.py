"""What leaving a deal costs the person, so that neither leaving nor taking back is a way out."""

from dataclasses import replace

from ..engine.deal import Deal
from ..engine.seats import Seat, Status
from ..engine.view import View


def price_of_leaving(deal: Deal, draw_taken_back: bool) -> int:
    """Leaving is a drop. Where nobody may drop, it costs as much as a hand can."""
    mine = deal.seats[Seat.PERSON]
    if mine.status is not Status.PLAYING:
        return mine.forfeit
    if not deal.rules.dropping:
        return deal.rules.cap
    return deal.rules.drop_price(mine.draws > 0 or draw_taken_back)


def without_early_drop(view: View, draw_taken_back: bool) -> View:
    """A first draw that was taken back was still seen, so that turn stays one with no drop."""
    if draw_taken_back and view.seat == Seat.PERSON and not view.seats[view.seat].draws:
        return replace(view, rules=replace(view.rules, dropping=False))
    return view
