"""What the expert still loses a decision, by rollouts of its move and its runner-up.

Each decision is played out on two sets of deals. To pick the better move on one set and score it on
the other gives what rollouts of this size really gain: a floor. The two sets' agreement gives the
true spread of the expert's errors, and from that what a perfect judge of the two would gain.
"""

import argparse
import random
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from ...coach.hints import weigh
from ...engine.deal import Deal
from ...engine.moves import DROP
from ...engine.search.holding import COMPILED
from ...intervals import interval
from ...opponent.expert.rollouts import rollouts
from ...opponent.expert.weights import shipped_weights
from ...opponent.levels import make_player
from ..arena.playing import play_out
from ..measuring import in_parallel

FIRST_DEAL = 8 * 10**7
EACH_SET = 60 if COMPILED else 1
CLOSE, EARLY = 1.0, 3  # points, and turns


class Decision(NamedTuple):
    kinds: tuple[str, ...]
    claimed: float  # the expert's lead for its move
    leads: tuple[float, float]  # the same by each set of rollouts


def _decision(each_set: int, number: int) -> Decision:
    deal, _ = play_out(Deal.numbered(number), [make_player("expert"), make_player("mindist")])
    views = [position.view(0) for position in deal.positions()]
    view = random.Random(number).choice([v for v in views if v.to_move and not v.winning_cards()])
    best, second, *_ = (choice for choice in weigh(view) if choice.move != DROP)
    played = rollouts(view, [best.move, second.move], shipped_weights(), number, experts=1)
    one, other = (statistics.fmean(a - b for a, b in islice(played, each_set)) for _ in range(2))
    claimed = best.points - second.points
    kinds = (
        "discards" if view.has_drawn else "draws",
        "within a point" if claimed < CLOSE else "further apart",
        f"turns 1 to {EARLY}" if view.turn_number <= EARLY else "later turns",
    )
    return Decision(("all", *kinds), claimed, (one, other))


def _line(name: str, decisions: Sequence[Decision]) -> str:
    claimed = [one.claimed for one in decisions]
    real = [statistics.fmean(one.leads) for one in decisions]
    floor = [
        -((a if b < 0 else 0) + (b if a < 0 else 0)) / 2
        for a, b in (one.leads for one in decisions)
    ]
    # The sets' noise is independent, so what their misses share is the expert's own error.
    shared = [(one.leads[0] - one.claimed) * (one.leads[1] - one.claimed) for one in decisions]
    error = max(statistics.fmean(shared), 1e-6) ** 0.5
    unit = statistics.NormalDist()
    perfect = [error * unit.pdf(gap / error) - gap * unit.cdf(-gap / error) for gap in claimed]
    return (
        f"{name:15}{len(decisions):6}{statistics.fmean(claimed):9.2f}"
        f"{statistics.fmean(real):8.2f} ± {interval(real):.2f}"
        f"{statistics.fmean(floor):+8.2f} ± {interval(floor):.2f}"
        f"{error:7.2f}{statistics.fmean(perfect):9.2f}"
    )


def run(options: argparse.Namespace) -> Iterator[str]:
    numbers = range(FIRST_DEAL, FIRST_DEAL + max(2, options.deals or 600))
    by_kind = defaultdict(list)
    for decision in in_parallel(partial(_decision, EACH_SET), numbers, options.jobs):
        for kind in decision.kinds:
            by_kind[kind].append(decision)
    yield f"the expert against mindist, {2 * EACH_SET} rollouts of each move; in points"
    yield f"{'count':>21}{'claimed':>9}{'real lead':>15}{'floor':>15}{'error':>7}{'perfect':>9}"
    for kind in sorted(by_kind):
        if by_kind[kind][1:]:
            yield _line(kind, by_kind[kind])
