"""Hands, deals and reviews as text for the terminal."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..coach.reasons import reasons
from ..coach.review import Review
from ..engine.cards import Card, Rank, write_cards
from ..engine.deal import Deal
from ..engine.hand import HAND_SIZE, Scoring, arrange, distance, helpful_cards
from ..engine.moves import Action, Ending, Seat

_ROWS = {
    Scoring.NO_PURE_SEQUENCE: "no pure sequence: every card counts",
    Scoring.ONE_PURE_SEQUENCE: "one pure sequence is free",
    Scoring.TWO_SEQUENCES: "two sequences, one pure: only loose cards count",
}


def hand_lines(hand: Sequence[Card], wild: Rank) -> Iterator[str]:
    best = arrange(hand, wild)
    for meld in best.melds:
        yield f"{meld.kind}: {write_cards(meld.cards)}"
    if best.loose:
        yield f"loose: {write_cards(best.loose)}"
    if len(hand) > HAND_SIZE:
        kept = [*best.loose, *(card for meld in best.melds for card in meld.cards)]
        yield f"discard: {next(card for card in hand if hand.count(card) > kept.count(card))}"
    capped = f"; {best.points} before the cap" if best.points > best.penalty else ""
    yield f"penalty: {best.penalty} ({_ROWS[best.scoring]}{capped})"
    yield f"can declare: {'yes' if best.can_declare else 'no'}"
    yield f"distance: {distance(hand, wild)}"
    if helps := helpful_cards(hand, wild):
        yield f"cards that help: {write_cards(helps)}"


def replay_lines(deal: Deal) -> Iterator[str]:
    first, *later = deal.positions()
    if deal.number is not None:
        yield f"deal {deal.number}"
    yield f"indicator: {deal.indicator} (wild: {deal.wild}); open card: {first.pile[0]}"
    for seat in Seat:
        yield f"{seat.name.lower()}: {write_cards(first.hands[seat])}"
    for count, (step, after) in enumerate(zip(deal.steps, later, strict=True), 1):
        drew = f" ({after.just_drawn})" if step.move.action in (Action.STOCK, Action.PILE) else ""
        yield f"{count:3}. {step.seat.name.lower()}: {step.move}{drew}"
    outcome = deal.outcome
    if outcome is None:
        yield f"result: unfinished, the {deal.turn.name.lower()} to move"
    elif outcome.winner is None:
        yield "result: void, nobody scores"
    else:
        how = "by declaring" if outcome.ending is Ending.DECLARED else "on a drop"
        yield f"result: the {outcome.winner.name.lower()} wins {outcome.points} points {how}"


def review_data(review: Review) -> dict[str, Any]:
    decisions = [
        {
            "move": str(decision.move),
            "best": str(decision.best.move),
            "loss": round(decision.loss, 2),
            "turn": decision.turn,
            "expected": round(decision.best.points, 2),
            "grade": decision.grade.name.lower(),
            "why_move": [str(reason) for reason in reasons(decision.view, decision.move)],
            "why_best": [str(reason) for reason in reasons(decision.view, decision.best.move)],
        }
        for decision in review.decisions
    ]
    totals = {name: round(getattr(review, name), 2) for name in ("dealt", "lost", "luck", "result")}
    return {"decisions": decisions, **totals}


def review_lines(review: Review, finished: bool) -> Iterator[str]:
    for decision, data in zip(review.decisions, review_data(review)["decisions"], strict=True):
        head = f"turn {decision.turn:2}  {decision.move!s:12} {decision.best.points:+6.1f}"
        if not decision.grade.flagged:
            yield f"{head}  {data['grade']}"
            continue
        yield f"{head}  {data['grade']}: {decision.loss:.1f} points lost to {decision.best.move}"
        yield f"    {decision.move}: {'; '.join(data['why_move'])}"
        yield f"    {decision.best.move}: {'; '.join(data['why_best'])}"
    yield f"luck of the deal: {review.dealt:+.1f}"
    yield f"lost to decisions: {review.lost:.1f}"
    yield f"luck of the draws, and the computer's play: {review.luck:+.1f}"
    yield f"{'result' if finished else 'expected now'}: {review.result:+.1f}"
