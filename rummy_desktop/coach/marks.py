"""Marking a deal's decisions, for the rating."""

from collections.abc import Iterable

from .comparison import compare
from .rating import Marks
from .review import Decision
from .themes import Theme


def marks_of(decisions: Iterable[Decision]) -> Marks:
    real = [one for one in decisions if not one.obvious]
    by_theme: dict[Theme, float] = {}
    for one in real:
        why = compare(one.view, one.move, one.best.move, one.level) if one.grade.flagged else None
        if why and why.theme:
            by_theme[why.theme] = by_theme.get(why.theme, 0) + one.loss
    return Marks(len(real), sum(one.loss for one in real), by_theme)
