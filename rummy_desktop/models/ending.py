"""How a deal ended, in words."""

from ..engine.deal import Deal
from ..engine.hand import Scoring, arrange
from ..engine.outcome import Ending, Outcome
from ..engine.seats import Seat
from .language import tr


def headline(outcome: Outcome) -> str:
    if outcome.winner is None:
        return tr("Void deal: nobody scores")
    if outcome.winner == Seat.PERSON:
        return tr("You win {points} points", points=outcome.points)
    if outcome.ending is Ending.DROPPED:
        return tr("You dropped, and lose {points} points", points=outcome.points)
    return tr("You lose {points} points", points=outcome.points)


def explanation(deal: Deal, outcome: Outcome) -> str:
    if outcome.winner is None:
        return tr("The stock's last card was drawn, and neither player declared.")
    loser = Seat(outcome.winner).other
    if outcome.ending is Ending.DROPPED:
        price = outcome.points
        if deal.seats[loser].draws:
            return tr("A drop after drawing costs {price}, whatever the cards.", price=price)
        return tr("A drop before the first draw costs {price}, whatever the cards.", price=price)
    best = arrange(deal.hands[loser], deal.wild)
    row = {
        Scoring.NO_PURE_SEQUENCE: tr("No pure sequence, so all 13 cards count."),
        Scoring.ONE_PURE_SEQUENCE: tr(
            "Scored with one pure sequence and no second: only that sequence is free."
        ),
        Scoring.TWO_SEQUENCES: tr(
            "A pure sequence and a second sequence, so every meld is free: only loose cards count."
        ),
    }[best.scoring]
    costs = sorted(card.points(deal.wild) for card in best.loose)
    terms = [str(cost) for cost in costs if cost]
    total = f"{' + '.join(terms)} = {best.points}" if len(terms) > 1 else str(best.points)
    if best.points > deal.rules.cap:
        total = tr("{total}, capped at {cap}", total=total, cap=deal.rules.cap)
    if loser == Seat.PERSON:
        return row + "\n" + tr("Your penalty: {total}", total=total)
    return row + "\n" + tr("The computer's penalty: {total}", total=total)
