"""How lucky a seat's deal was at the stock, as an amount to take off its result.

For each draw, every card left in the stock is given a worth to the player drawing. The luck is the
worth of the card that came, less the average. Each card was as likely as any other, so the luck has
a mean of zero whatever the worths are. Good ones only make it explain more of the result.
"""

from itertools import islice, pairwise

from ...engine.cards import Card
from ...engine.deal import Deal
from ...engine.hand import penalty
from ...engine.search.survey import Survey
from ...engine.seats import playing

# By least squares, on tuning deals between `strong` and `mindist`. A helpful card is worth some
# points and a share of the two players' penalties, by the distance from 1 to 4 or more.
HELP_POINTS = (2, 3, 9, -2)
HELP_SHARE = (0.24, 0.09, 0.0, 0.05)
FIRST_PURE, WILD = 23, 8


def luck(deal: Deal, seat: int, start: int = 0) -> float:
    """The draws count from so many moves into the deal."""
    total = 0.0
    for before, after in pairwise(islice(deal.positions(), start, None)):
        last = after.events.last
        if last and last.is_draw and after.stock != before.stock and seat in playing(before.seats):
            worths = _worths(before)
            surprise = worths[before.stock[0]] - sum(map(worths.__getitem__, before.stock)) / len(
                before.stock
            )
            # At a full table, a good draw takes a little from each of the others.
            total += surprise * (
                1 if before.turn == seat else -1 / (len(playing(before.seats)) - 1)
            )
    return total


def _worths(deal: Deal) -> dict[Card, float]:
    hand, rival = Survey(deal.wild), deal.view(deal.turn).next_seat
    hand.take_cards(bytes(deal.hands[deal.turn]), True)
    at = max(0, min(hand.distance, len(HELP_POINTS)) - 1)
    at_stake = min(hand.penalty, deal.rules.cap) + penalty(deal.hands[rival], deal.wild)
    helping, pure = (
        HELP_POINTS[at] + HELP_SHARE[at] * at_stake,
        0 if hand.scoring else hand.pure_outs,
    )
    return {
        card: helping * (hand.helps >> card & 1)
        + FIRST_PURE * (pure >> card & 1)
        + WILD * card.is_wild(deal.wild)
        for card in set(deal.stock)
    }
