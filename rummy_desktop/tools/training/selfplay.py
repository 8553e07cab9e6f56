"""Deals played for the valuer.

At each of the learner's turns, its discard and one other are both played on for a round, with the
same cards to come. The luck is then much the same for both, so the gap between them, which is what
decides a move, is measured far more finely than either.
"""

import random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.cards import cards_in
from ...engine.deal import Deal
from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.compiled.policy import Policy
from ...opponent.expert.compiled.simulation import Simulation
from ...opponent.expert.compiled.turns import declares, expert_discard, expert_turn
from ...opponent.expert.features import feature_names
from ...opponent.expert.outputs import POINTS_PER_UNIT, RESULTS, results_of
from ...opponent.expert.rollouts import quick_expert
from ...opponent.expert.weights import Weights
from ..arena.simulated import simulation_of
from .hidden import HIDDEN, Hidden
from .tables import pick, pick_rules, turn_of

# Training takes its deals from here up, far above the arena's and the game's.
FIRST_NUMBER = 10**15
CLASSIC_RIVALS = {
    "mindist": 51,
    "expert": 26,
    "strong": 11,
    "casual": 3.5,
    "minscore": 1.5,
    "beginner": 0.7,
    "never-takes": 1.5,
    "always-takes": 4.5,
    "hoarder": 0.3,
}
# `mindist` never drops, so a table of it teaches less about Club.
CLUB_RIVALS = CLASSIC_RIVALS | {"mindist": 26, "expert": 55, "always-takes": 1, "hoarder": 0.1}
LATE_STARTS = 0.02  # good players hardly ever reach the end of the stock by themselves
MOST_TURNS = 200
# What the other discard is, if not a runner-up: one after the take that was passed over, or any at
# all, since the coach must also value moves that the expert would never make.
TAKES, BLUNDERS = 0.3, 0.15
STAYS_IN = 0.6  # how often a hand that should be dropped is played on, to learn what it is worth

# What `Policy` gives and keeps
FROM_PILE, DROPS, STOCK_SLOT = 1, 2, 4
# A turn's positions: before a draw from the stock, after either discard, and a round after each
BEFORE, PLAYED, OTHER, AFTER_PLAYED, AFTER_OTHER = range(5)
FEATURES = len(feature_names()["valuer"])

LABELS = np.dtype(
    [
        ("drew", "?"),  # from the stock
        ("declared", "?"),
        ("paired", "?"),  # the discards are there
        ("ended", "?", 2),  # within the round after each discard
        ("endings", "f4", (2, RESULTS)),  # then, what the outputs came to
        ("finished", "?"),
        ("result", "f4", RESULTS),  # of the whole deal, as played
        ("winnings", "f4"),
        ("rivals", "f4"),
    ]
)
Result = list[float]
VOID = results_of(0, False, 0)


class Turns(NamedTuple):
    positions: NDArray[np.float16]  # by turn, kind of position and input
    labels: NDArray[np.void]


def play_deals(layers: dict[str, Layers], first: int, count: int) -> Turns:
    policy, turns = quick_expert(Weights.of(layers)), []
    for number in range(FIRST_NUMBER + first, FIRST_NUMBER + first + count):
        turns += _Deal(number, policy).play()
    return Turns(
        np.array([turn.positions for turn in turns], np.float16),
        np.array([turn.label() for turn in turns], LABELS),
    )


class _Turn:
    def __init__(self, game: Simulation) -> None:
        info = game.info
        self.positions = np.zeros((5, FEATURES + HIDDEN), np.float32)
        self.drew = self.declared = self.paired = False
        self.endings: list[Result | None] = [None, None]
        self.result: Result | None = None
        rivals = [seat for seat, on in enumerate(info.playing) if on and seat != info.turn]
        self.winnings = (sum(map(game.price, rivals)) + sum(info.forfeit)) / POINTS_PER_UNIT
        self.rivals = len(rivals)

    def label(self) -> tuple[object, ...]:
        ended = [ending is not None for ending in self.endings]
        endings = [ending or VOID for ending in self.endings]
        finish = self.result is not None, self.result or VOID
        kinds = self.drew, self.declared, self.paired
        return (*kinds, ended, endings, *finish, self.winnings, self.rivals)


class _Deal:
    def __init__(self, number: int, policy: Policy) -> None:
        self._rng = rng = random.Random(number)
        self._policy, rules = policy, pick_rules(rng)
        name = pick(rng, CLASSIC_RIVALS if rules.is_classic else CLUB_RIVALS)
        self._game = game = simulation_of(Deal.numbered(number, rules), number)
        self._hidden, self._fork = Hidden(game.info.wild), Simulation()
        alone = name != "expert"
        self._rivals_turn = turn_of(name, rules, number) if alone else self._experts_turn
        # Only one ever stays in a hopeless hand, or the rest would learn to expect that.
        self._stayer = rng.randrange(rules.seats)
        seats = [self._stayer] if alone else range(rules.seats)
        # Each learner's turns since it last would have dropped
        self._lines: dict[int, list[_Turn]] = {seat: [] for seat in seats}
        self._turns: list[_Turn] = []
        game.aligned = True
        if rng.random() < LATE_STARTS:
            for _ in range(game.info.stock - rng.randint(2, 20)):
                game.draw(False)
                game.throw(game.drawn)

    def play(self) -> list[_Turn]:
        game = self._game
        for _ in range(MOST_TURNS):
            if game.over:
                break
            if game.info.turn in self._lines:
                self._learners_turn(game, game.info.turn)
            else:
                self._rivals_turn(game)
        for seat in self._lines:
            self._end_line(seat, result_of(game, seat))
        return self._turns

    def _experts_turn(self, game: Simulation) -> None:
        expert_turn(game, self._policy)

    def _end_line(self, seat: int, result: Result) -> None:
        if line := self._lines[seat]:
            line[-1].endings[0] = result
        for turn in line:
            turn.result = result
        line.clear()

    def _learners_turn(self, game: Simulation, seat: int) -> None:
        policy, rng, fork = self._policy, self._rng, self._fork
        if policy.choose_draw(game.info, *game.hand()) == DROPS:
            self._end_line(seat, dropping(game, seat))
            if not (seat == self._stayer and rng.random() < STAYS_IN):
                game.drop()
                return
        self._turns.append(turn := _Turn(game))
        turn.drew = policy.playing_on != FROM_PILE
        policy.write_features(STOCK_SLOT, turn.positions[BEFORE, :FEATURES])
        if passed_over := turn.drew and policy.count and rng.random() < TAKES:
            fork.copy(game)
            fork.draw(True)
            self._throw(fork, policy.best, turn.positions[OTHER])
        game.draw(not turn.drew)
        if winning := game.winning_card():
            turn.declared = True
            self._pass_up_a_win(game, turn, winning)
            game.declare(winning)
            return
        expert_discard(game, policy)
        if not passed_over:
            fork.copy(game)
            self._throw(fork, self._other_discard(game), turn.positions[OTHER])
        self._throw(game, policy.best, turn.positions[PLAYED])
        if game.over or fork.over:  # void, for want of stock
            turn.drew = turn.drew and not game.over
            self._end_line(seat, VOID)
            return
        if line := self._lines[seat]:
            line[-1].positions[AFTER_PLAYED] = turn.positions[PLAYED]
        line.append(turn)
        turn.paired, turn.endings[1] = True, self._play_on(fork, seat, turn.positions[AFTER_OTHER])

    def _other_discard(self, game: Simulation) -> int:
        """Gives its slot in the policy, whose slot for the stock is free by now."""
        policy, rng, (once, twice) = self._policy, self._rng, game.hand()
        others = [slot for slot in range(policy.count) if slot != policy.best]
        if others and rng.random() > BLUNDERS:
            values = policy.values
            return max(others, key=lambda slot: values[slot] + rng.gauss(0, 1.5))
        card = rng.choice(cards_in(once & ~(1 << game.info.taken & ~twice)))
        policy.value_discard(once, twice, card, game.drawn, STOCK_SLOT)
        return STOCK_SLOT

    def _pass_up_a_win(self, game: Simulation, turn: _Turn, card: int) -> None:
        """Now and then, so that the coach can say what that costs."""
        seat = game.info.turn
        if self._rng.random() < BLUNDERS and game.info.stock:
            self._fork.copy(game)
            self._policy.value_discard(*game.hand(), card, game.drawn, STOCK_SLOT)
            self._throw(self._fork, STOCK_SLOT, turn.positions[OTHER])
            ending = self._play_on(self._fork, seat, turn.positions[AFTER_OTHER])
            turn.positions[[PLAYED, AFTER_PLAYED]] = turn.positions[[OTHER, AFTER_OTHER]]
            turn.paired, turn.endings = True, [ending, ending]

    def _throw(self, game: Simulation, slot: int, position: NDArray[np.float32]) -> None:
        seat = game.info.turn
        self._policy.write_features(slot, position[:FEATURES])
        game.throw(self._policy.cards[slot])
        if not game.over:
            position[FEATURES:] = self._hidden.features(game, seat)

    def _play_on(self, game: Simulation, seat: int, position: NDArray[np.float32]) -> Result | None:
        """Play to the end, or just past the seat's next discard, which fills `position`."""
        while not game.over and game.info.turn != seat:
            self._rivals_turn(game)
        if not game.over:
            choice = self._policy.choose_draw(game.info, *game.hand())
            if choice == DROPS:
                return dropping(game, seat)
            game.draw(choice == FROM_PILE)
            if not declares(game):
                expert_discard(game, self._policy)
                self._throw(game, self._policy.best, position)
        return result_of(game, seat) if game.over else None


def result_of(game: Simulation, seat: int) -> Result:
    return results_of(game.net(seat), game.winner == seat, game.paid[seat])


def dropping(game: Simulation, seat: int) -> Result:
    price = game.info.drop_price(seat)
    return results_of(-price, False, price)
