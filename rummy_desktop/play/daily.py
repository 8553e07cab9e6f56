"""Today's deals: the same for everyone, by the date alone."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from ..engine.deal import Deal
from ..engine.message import RummyError
from ..engine.seats import Seat
from ..storage.rows import saved_of
from ..storage.saved import Saved
from ..storage.saved_deal import SavedDeal
from ..storage.store import Store
from .opponents import choose

PLACES = range(1, 6)
LEVEL = "strong"


def daily_deals(store: Store, day: date) -> list[Saved]:
    """Each is as far as it has been played. They are practice, so they cost nothing."""
    return [_daily_deal(store, day, place) for place in PLACES]


def _daily_deal(store: Store, day: date, place: int) -> Saved:
    if row := store.row(id := _id(day, place)):
        with suppress(RummyError):  # a damaged one is dealt afresh, and must not stop Learn
            return saved_of(row)
    return SavedDeal(Deal.numbered(int(f"{day:%Y%m%d}{place}")), LEVEL, practice=True, id=id)


def daily_place(saved: Saved) -> int | None:
    """Which of today's deals it is, if any."""
    return next((place for place in PLACES if saved.id == _id(date.today(), place)), None)


def experts_deals(deals: Sequence[Saved]) -> Iterator[Deal | None]:
    """The expert's play would tell of the cards, so there is none until a deal is over."""
    return (experts_deal(saved.deal) if saved.deal.outcome else None for saved in deals)


def experts_deal(deal: Deal) -> Deal:
    """It plays from the person's seat, with the same cards and against the same player."""
    deal = Deal.opened(deal.opening)
    while not deal.outcome:
        level = "expert" if deal.turn == Seat.PERSON else LEVEL
        deal = deal.play(choose(level, deal.view(deal.turn)))
    return deal


def _id(day: date, place: int) -> str:
    return f"daily-{day}-{place}"
