"""How a deal ended, in words."""

from ..engine.deal import Deal
from ..engine.hand import MAX_PENALTY, Scoring, arrange
from ..engine.moves import Ending, Outcome, Seat
from ..engine.view import FIRST_DROP
from .language import tr


def headline(outcome: Outcome) -> str:
    if outcome.winner is None:
        return tr("Void deal: nobody scores")
    if outcome.winner is Seat.PERSON:
        return tr("You win {points} points", points=outcome.points)
    if outcome.ending is Ending.DROPPED:
        return tr("You dropped, for {points} points", points=outcome.points)
    return tr("The computer wins {points} points", points=outcome.points)


def explanation(deal: Deal, outcome: Outcome) -> str:
    if outcome.winner is None:
        return tr("The stock's last card was drawn, and neither player declared.")
    if outcome.ending is Ending.DROPPED:
        if outcome.points == FIRST_DROP:
            return tr("A drop before the first draw costs 20, whatever the cards.")
        return tr("A drop after drawing costs 40, whatever the cards.")
    best = arrange(deal.hands[outcome.winner.other], deal.wild)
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
    if best.points > MAX_PENALTY:
        total = tr("{total}, capped at {cap}", total=total, cap=MAX_PENALTY)
    return f"{row}\n{tr('Penalty: {total}', total=total)}"
