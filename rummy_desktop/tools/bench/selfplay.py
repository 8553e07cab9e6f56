"""How fast the compiled simulation plays whole deals, beside `Deal` and the full expert."""

import argparse
import time
from collections.abc import Iterator

from ...engine.deal import Deal
from ...engine.rules import CLASSIC, Rules
from ...engine.search.holding import COMPILED
from ...opponent.expert.compiled.turns import play_out as simulate
from ...opponent.expert.rollouts import EVERY_SEAT, quick_expert
from ...opponent.expert.weights import shipped_weights
from ...opponent.levels import make_player
from ..arena.playing import play_out
from ..arena.simulated import simulation_of

SLOW_SHARE = 0.05  # of the deals, for the full expert


def deals_a_second(count: int, rules: Rules = CLASSIC, experts: int = EVERY_SEAT) -> float:
    policy = quick_expert(shipped_weights())
    games = [simulation_of(Deal.numbered(number, rules), number) for number in range(count)]
    started = time.perf_counter()
    for game in games:
        simulate(game, policy, experts)
    return count / (time.perf_counter() - started)


def run(options: argparse.Namespace) -> Iterator[str]:
    count = options.deals or (1000 if COMPILED else 2)
    yield "deals a second on one core"
    yield f"self-play: {deals_a_second(count):.0f}"
    yield f"against mindist: {deals_a_second(count, experts=1):.0f}"
    yield f"self-play at six seats: {deals_a_second(count, Rules.club(6)):.0f}"
    few, started = max(1, round(SLOW_SHARE * count)), time.perf_counter()
    for number in range(few):
        play_out(Deal.numbered(number), [make_player("expert")] * 2)
    yield f"the full expert, through Deal: {few / (time.perf_counter() - started):.0f}"
