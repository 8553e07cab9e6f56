"""A review's chart and its account of the result: in points or, in a match, in chances."""

from typing import NamedTuple

from ..coach.review import Review
from .language import tr
from .words import signed


class Summary(NamedTuple):
    title: str
    values: list[float]  # at each decision, and at the end
    lines: list[tuple[str, str]]  # which add up, as they are shown, to the last


def summary_of(review: Review) -> Summary:
    return _of_match(review, *review.chances) if review.chances else _of_deal(review)


def _of_deal(review: Review) -> Summary:
    dealt, lost = round(review.dealt, 1), round(review.lost, 1)
    lines = [(tr("Luck of the deal"), dealt), (tr("Your decisions"), -lost)]
    if review.drew:
        lines.append((tr("Luck of the draws"), review.result - dealt + lost))
    lines.append((tr("Result"), review.result))
    values = [*(decision.best.points for decision in review.decisions), review.result]
    shown = [(name, signed(points, 1)) for name, points in lines]
    return Summary(tr("Expected points across the deal"), values, shown)


def _of_match(review: Review, before: float, after: float) -> Summary:
    chances = [100 * (decision.best.match_chance or 0) for decision in review.decisions]
    start, dealt, end = round(100 * before), round(chances[0]), round(100 * after)
    lost = round(100 * sum(decision.chance_lost for decision in review.decisions))
    rest = tr("The draws, and the others' play") if review.drew else tr("How the others fared")
    lines = [
        (tr("Before the deal"), f"{start}%"),
        (tr("The cards dealt"), signed(dealt - start)),
        (tr("Your decisions"), signed(-lost)),
        (rest, signed(end - dealt + lost)),
        (tr("After the deal"), f"{end}%"),
    ]
    return Summary(tr("Your chance of winning the match, in %"), [*chances, 100 * after], lines)
