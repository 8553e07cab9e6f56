"""Hands, deals and reviews as text for the terminal."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from ..coach.choices import Choice
from ..coach.comparison import compare
from ..coach.hints import hint, weigh
from ..coach.reasons import reasons
from ..coach.review import Decision, Review
from ..engine.cards import Card, Rank, write_cards
from ..engine.deal import Deal
from ..engine.events import Happened
from ..engine.hand import Scoring, arrange, distance, helpful_cards
from ..engine.match import Match
from ..engine.message import Message, RummyError
from ..engine.moves import STOCK
from ..engine.outcome import Ending
from ..engine.rules import HAND_SIZE
from ..engine.seats import Seat
from ..engine.view import View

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


def replay_lines(game: Deal | Match) -> Iterator[str]:
    if isinstance(game, Deal):
        if game.number is not None:
            yield f"deal {game.number}"
        yield from _deal_lines(game)
        return
    yield f"match {game.number}: {game.format.name}, {game.rules.seats} seats"
    for index, then in enumerate(game.deal_by_deal()):
        yield f"deal {index + 1}"
        yield from _deal_lines(then.deal)
        if outcome := then.deal.outcome:
            yield f"paid: {' '.join(map(str, outcome.penalties))}"
            yield f"totals: {' '.join(map(str, then.totals))}"
        for rejoin in game.rejoins_after(index):
            yield f"seat {rejoin.seat} rejoins on {rejoin.total}"
    yield "match: unfinished" if game.winner is None else f"match: seat {game.winner} wins"


def _deal_lines(deal: Deal) -> Iterator[str]:
    def name(seat: int, article: str = "") -> str:
        return article + Seat(seat).name.lower() if deal.rules.is_classic else f"seat {seat}"

    yield f"indicator: {deal.indicator} (wild: {deal.wild}); open card: {deal.opening.pile[0]}"
    for seat, hand in enumerate(deal.opening.hands):
        if hand:
            yield f"{name(seat)}: {write_cards(hand)}"
    for count, (before, after) in enumerate(pairwise(deal.positions()), 1):
        event, *refill = after.events.since(len(before.events))
        note = f" ({after.just_drawn})" if event.is_draw else ""
        if event.kind is Happened.SHOWED_WRONG:
            note = " (a wrong show)"
        yield f"{count:3}. {name(event.seat)}: {event.move}{note}"
        if refill:
            yield f"     the stock is refilled with {len(after.stock)} cards"
    outcome = deal.outcome
    if outcome is None:
        yield f"result: unfinished, {name(deal.turn, 'the ')} to move"
    elif outcome.winner is None:
        yield "result: void, nobody scores"
    else:
        how = "by declaring" if outcome.ending is Ending.DECLARED else "on a drop"
        yield f"result: {name(outcome.winner, 'the ')} wins {outcome.points} points {how}"


def hint_data(view: View, level: str) -> dict[str, Any]:
    if not view.to_move:
        raise RummyError(view.refusal(STOCK) or Message("It is not your turn."))
    choices = weigh(view, level)
    advice = hint(view, choices, level)
    equal = list(map(str, advice.equals))
    data = {"move": str(advice.best), "sentence": str(advice.sentence), "equal": equal}
    return data | _match_chance(choices[0])


def hint_lines(data: dict[str, Any]) -> Iterator[str]:
    yield from (data["move"], data["sentence"])
    if data["equal"]:
        yield f"as good: {', '.join(data['equal'])}"
    if "match_chance" in data:
        yield f"chance of winning the match: {data['match_chance']:.0%}"


def _match_chance(best: Choice) -> dict[str, Any]:
    return {} if best.match_chance is None else {"match_chance": round(best.match_chance, 4)}


def _why(decision: Decision) -> dict[str, object]:
    if not decision.grade.flagged:
        return {}
    why = compare(decision.view, decision.move, decision.best.move, decision.level)
    return {"sentence": str(why.sentence), "because": [one._asdict() for one in why.because]}


def review_data(review: Review) -> dict[str, Any]:
    decisions = [
        {
            "move": str(decision.move),
            "best": str(decision.best.move),
            "loss": round(decision.loss, 2),
            "turn": decision.turn,
            "expected": round(decision.expected, 2),
            "grade": decision.grade.name.lower(),
            "why_move": [str(reason) for reason in reasons(decision.view, decision.move)],
            "why_best": [str(reason) for reason in reasons(decision.view, decision.best.move)],
            **_why(decision),
            **_match_chance(decision.best),
        }
        for decision in review.decisions
    ]
    totals = {name: round(getattr(review, name), 2) for name in ("dealt", "lost", "luck", "result")}
    return {"decisions": decisions, **totals}


def review_lines(review: Review, finished: bool) -> Iterator[str]:
    for decision, data in zip(review.decisions, review_data(review)["decisions"], strict=True):
        chance = decision.best.match_chance
        worth = f"{decision.expected:+6.1f}" if chance is None else f"{chance:6.1%}"
        head = f"turn {decision.turn:2}  {decision.move!s:12} {worth}"
        if not decision.grade.flagged:
            yield f"{head}  {data['grade']}"
            continue
        lost = f"{decision.loss:.1f} points" if chance is None else f"{decision.chance_lost:.1%}"
        yield f"{head}  {data['grade']}: {lost} lost to {decision.best.move}"
        yield f"    {data['sentence']}"
        yield f"    {decision.move}: {' '.join(data['why_move'])}"
        yield f"    {decision.best.move}: {' '.join(data['why_best'])}"
    if review.chances:
        yield "chance of winning the match: {:.1%} before the deal, {:.1%} now".format(
            *review.chances
        )
        return
    yield f"luck of the deal: {review.dealt:+.1f}"
    yield f"lost to decisions: {review.lost:.1f}"
    if review.drew:
        yield f"luck of the draws, and the computer's play: {review.luck:+.1f}"
    yield f"{'result' if finished else 'expected now'}: {review.result:+.1f}"
