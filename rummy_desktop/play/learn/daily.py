"""Today's deals: the same for everyone, by the date alone."""

from datetime import date

from ...engine.deal import Deal
from ...engine.seats import Seat
from ...storage.rows import saved_of
from ...storage.saved_deal import SavedDeal
from ...storage.saved_match import Saved
from ...storage.store import Store
from ..opponents import choose

PLACES = range(1, 6)
LEVEL = "strong"


def daily_deals(store: Store, day: date) -> list[Saved]:
    """As far as each has been played. They are practice, so they cost nothing."""
    return [
        saved_of(row)
        if (row := store.row(id := _id(day, place)))
        else SavedDeal(Deal.numbered(int(f"{day:%Y%m%d}{place}")), LEVEL, practice=True, id=id)
        for place in PLACES
    ]


def daily_place(saved: Saved) -> int | None:
    """Which of today's deals it is, if any."""
    return next((place for place in PLACES if saved.id == _id(date.today(), place)), None)


def experts_result(deal: Deal) -> int:
    """From the person's seat, with the same cards and against the same player."""
    deal = Deal.opened(deal.opening)
    while not deal.outcome:
        level = "expert" if deal.turn == Seat.PERSON else LEVEL
        deal = deal.play(choose(level, deal.view(deal.turn)))
    return deal.outcome.net(Seat.PERSON)


def _id(day: date, place: int) -> str:
    return f"daily-{day}-{place}"
