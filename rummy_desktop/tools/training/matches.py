"""Matches played for the forecaster, the seeder and the payer, with what really came of each."""

import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.deal import Deal
from ...engine.formats import FORMATS, Scheme, Standings
from ...engine.levels import LEVELS
from ...engine.rules import CLASSIC, MOST_SEATS, Rules
from ...engine.seats import Seat
from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.compiled.row import Row
from ...opponent.expert.compiled.scores import put_standing
from ...opponent.expert.compiled.simulation import Simulation
from ...opponent.expert.compiled.stakes import put_loser
from ...opponent.expert.compiled.turns import declares, expert_discard, expert_turn
from ...opponent.expert.features import feature_names, scores_of
from ...opponent.expert.outputs import OUTPUTS, PAYMENTS, POINTS_PER_UNIT, bands_of
from ...opponent.expert.rollouts import quick_expert
from ...opponent.expert.weights import Weights
from ...opponent.levels import rival_at
from ..arena.simulated import players_turn, simulated_match, simulation_of
from .selfplay import DROPS, FROM_PILE, MOST_TURNS, Result, dropping, result_of
from .tables import pick

FIRST_NUMBER = 3 * 10**15
# The tables are picked in these shares. A match has several deals, and Classic and Points one.
RIVALS = {"expert": 36, "strong": 23, "casual": 26, "beginner": 15}
AGAINST_EXPERTS = {
    "classic": 12,
    "points": 52,
    "pool-101": 15,
    "pool-201": 4,
    "deals-2": 7,
    "deals-3": 6,
    "deals-6": 4,
}
AGAINST_OTHERS = {"classic": 30, "points": 65, "pool-101": 3, "pool-201": 0.5, "deals-3": 1.5}
SEATS = {2: 30, 3: 11, 4: 22, 5: 10, 6: 27}
STAYS_IN = 0.35  # how often a hand that an expert's rival drops is played on, on the side
KEPT_TURNS = 0.15  # of those after the second, which are many and much alike

WIDTHS = {name: len(names) for name, names in feature_names().items()}
STANDING = MOST_SEATS * (WIDTHS["seeder"] + 1)

Floats = NDArray[np.float32]


class Played(NamedTuple):
    """Each has a row for an example: the network's inputs, and then its targets."""

    forecaster: Floats  # the outputs as they came out, and the count of rivals
    seeder: Floats  # the standings before a deal and after it; the chances after it, and at the end
    payer: Floats  # the payment, shared between the nearest two of `PAYMENTS`


def play_matches(layers: dict[str, Layers], first: int, count: int) -> Played:
    """Plays about `count` deals."""
    table, number = _Table(Weights.of(layers)), FIRST_NUMBER + first
    while table.deals < count:
        table.play(number)
        number += 1
    return Played(
        np.array(table.forecasts, np.float32).reshape(-1, WIDTHS["forecaster"] + OUTPUTS + 1),
        np.array(table.standings, np.float32).reshape(-1, 2 * (STANDING + MOST_SEATS)),
        np.array(table.payments, np.float32).reshape(-1, WIDTHS["payer"] + len(PAYMENTS)),
    )


class _Table:
    """Against experts it learns from every seat. Against the rest it sits where the person does."""

    def __init__(self, weights: Weights) -> None:
        self._weights, self._policy = weights, quick_expert(weights)
        self._rng, self._row = random.Random(), Row()
        self._rivals: dict[int, Callable[[Simulation], None]] = {}
        self.deals = 0
        self.forecasts: list[list[float]] = []
        self.standings: list[list[float]] = []
        self.payments: list[list[float]] = []

    def play(self, number: int) -> None:
        rng = self._rng = random.Random(number)
        level = pick(rng, RIVALS)
        name = pick(rng, AGAINST_EXPERTS if level == "expert" else AGAINST_OTHERS)
        self._policy.evaluator.knowledge.level = LEVELS.index(level)
        if name == "classic":
            person = rng.randrange(CLASSIC.seats)
            self._deal(level, simulation_of(Deal.numbered(number), number), CLASSIC, None, person)
            return
        history = []
        play = partial(self._deal, level)
        for standings in simulated_match(number, FORMATS[name], pick(rng, SEATS), play):
            history.append(standings)
            if level != "expert" and Seat.PERSON not in standings.still_in:
                return
        if level == "expert" and FORMATS[name].scheme is not Scheme.POINTS:
            self._note_standings(history)

    def _deal(
        self,
        level: str,
        game: Simulation,
        rules: Rules,
        standings: Standings | None,
        person: int = Seat.PERSON,
    ) -> None:
        self.deals += 1
        self._policy.evaluator.stakes.scores = scores = scores_of(standings)
        self._rivals = {
            seat: partial(
                players_turn,
                player=rival_at(level, seat, standings is not None, self._weights),
                rules=rules,
                standings=standings,
            )
            for seat in range(rules.seats)
            if level != "expert" and seat != person
        }
        learners = [seat for seat in range(rules.seats) if seat not in self._rivals]
        lines: dict[int, list[list[float]]] = {seat: [] for seat in learners}
        losers: list[tuple[int, list[float]]] = []
        for _ in range(MOST_TURNS):
            if game.over:
                break
            if scores.scheme and not self._rivals:
                seat = game.info.neighbour(game.info.turn, self._rng.choice((1, -1)))
                put_loser(self._row, game.info, scores, seat)
                losers.append((seat, self._row.as_list()))
            self._turn(game, lines, staying=False)
        for seat, line in lines.items():
            self._end_line(line, result_of(game, seat))
        self.payments += [row + _shares(game.paid[at]) for at, row in losers if game.paid[at]]

    def _turn(self, game: Simulation, lines: dict[int, list[list[float]]], staying: bool) -> None:
        seat, policy = game.info.turn, self._policy
        if seat not in lines:
            self._rivals.get(seat, partial(expert_turn, policy=policy))(game)
            return
        if policy.choose_draw(game.info, *game.hand()) == DROPS:
            self._end_line(lines[seat], dropping(game, seat))
            if not staying:
                if self._rivals or self._rng.random() < STAYS_IN:
                    self._stay_in(game)
                game.drop()
                return
        noted = game.info.turns[seat] < 2 or self._rng.random() < KEPT_TURNS
        if noted and policy.playing_on != FROM_PILE:
            lines[seat].append(self._position(game, 0))
        game.draw(policy.playing_on == FROM_PILE)
        if not declares(game):
            card = expert_discard(game, policy)
            if noted:
                lines[seat].append(self._position(game, card))
            game.throw(card)

    def _stay_in(self, game: Simulation) -> None:
        """Plays a copy on without the drop, to learn what that would have brought."""
        seat, fork = game.info.turn, Simulation()
        fork.copy(game)
        line: list[list[float]] = []
        for _ in range(MOST_TURNS):
            if fork.over:
                break
            self._turn(fork, {seat: line}, staying=True)
        self._end_line(line, result_of(fork, seat))

    def _position(self, game: Simulation, thrown: int) -> list[float]:
        """The forecaster's inputs, then what declaring would win, and the count of rivals."""
        info, policy = game.info, self._policy
        policy.value_discard(*game.hand(), thrown, game.drawn, 0)
        rivals = [seat for seat, on in enumerate(info.playing) if on and seat != info.turn]
        winnings = (sum(map(game.price, rivals)) + sum(info.forfeit)) / POINTS_PER_UNIT
        return [*policy.evaluator.forecast_row.as_list(), winnings, len(rivals)]

    def _end_line(self, line: list[list[float]], result: Result) -> None:
        self.forecasts += [[*row[:-2], *result, *row[-2:]] for row in line]
        line.clear()

    def _note_standings(self, history: list[Standings]) -> None:
        end = _shares_of_match(history[-1])
        for before, after in pairwise(history):
            if not _settled(before):
                known = _shares_of_match(after) if _settled(after) else [0.0] * MOST_SEATS
                self.standings.append([*self._seats(before), *self._seats(after), *known, *end])

    def _seats(self, standings: Standings) -> list[float]:
        """For each seat, the seeder's inputs and then whether it is still in."""
        scores, values = scores_of(standings), []
        for seat in range(MOST_SEATS):
            if seat in standings.still_in and not _settled(standings):
                put_standing(self._row, scores, seat)
                values += [*self._row.as_list(), 1]
            else:
                values += [0] * (WIDTHS["seeder"] + 1)
        return values


def _settled(standings: Standings) -> bool:
    """Whether the totals no longer matter."""
    return standings.playoff or standings.winner is not None


def _shares_of_match(standings: Standings) -> list[float]:
    return [(seat in standings.still_in) / len(standings.still_in) for seat in range(MOST_SEATS)]


def _shares(paid: int) -> list[float]:
    return [more - most for more, most in pairwise([1, *bands_of(paid), 0])]
