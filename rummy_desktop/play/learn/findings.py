"""Reviewing one deal or match of the history, for its marks and its mistakes."""

from collections.abc import Iterator

from ...coach.marks import marks_of
from ...coach.review import Decision
from ...engine.moves import DROP
from ...storage.rows import DrillRow, saved_of
from ...storage.saved import Saved
from ...storage.store import Store
from ..history import read
from ..reviewing import decisions_in, positions_in
from .drills import drill_at
from .study import Findings, Task


def findings(store: Store, task: Task) -> Iterator[Findings | None]:
    """There is a step for each decision, so that it can be stopped. The last is the findings.

    Raises `RummyError` if the deal is damaged, or cannot be read.
    """
    whole = saved_of(read(lambda: store.row(task.entry.id)))
    made: list[list[Decision]] = []  # in each deal
    drills: list[DrillRow] = []
    if task.find_drills or not whole.coached:
        for index in range(whole.deal_count):
            saved = whole.at_deal(index)
            positions = positions_in(saved)
            made.append([])
            for decision in decisions_in(saved):
                made[-1].append(decision)
                here = positions[len(decision.view.events)]
                if task.find_drills and (drill := _drill_for(decision, here)):
                    drills.append(drill)
                yield None
    if whole.coached:
        made = [[]]
        for decision in decisions_in(whole.unaided()):
            made[-1].append(decision)
            yield None
    yield Findings(list(map(marks_of, made)), drills)


def _drill_for(decision: Decision, here: Saved) -> DrillRow | None:
    drill = drill_at(here, decision.move) if decision.grade.flagged else None
    # Staying in a hopeless hand is one mistake, however many turns it lasts.
    if drill is None or drill.puzzle.best.move == DROP != decision.best.move:
        return None
    return drill.row
