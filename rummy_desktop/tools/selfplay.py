"""Deals played for training, recorded as chains of positions."""

import math
import random
from array import array
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..engine.deal import Deal
from ..engine.hand import distance, penalty
from ..engine.moves import PILE, STOCK, Action, Ending, Move, Seat
from ..opponent.network import POINTS_PER_UNIT, Network, Output
from ..opponent.player import open_card_wins
from ..opponent.valuer import FEATURES, Position, Valuer, after_discards
from .arena import MAX_TURNS
from .sparring import any_player

# Training takes its deals from here up, far above the arena's and the game's.
FIRST_NUMBER = 10**15
POOL = {
    "self": 60,
    "mindist": 14,
    "strong": 10,
    "minscore": 5,
    "casual": 5,
    "beginner": 2,
    "always-takes": 1,
    "never-takes": 2,
    "hoarder": 1,
}
TEMPERATURE = 0.4  # points: near-equal choices are all tried
BLUNDERS = 0.02  # the coach must also value moves that the expert would never make

# `step` leads to the row that this one learns from: the best choice at the next decision.
# At 0 the deal ended with `reward`, or with a win of this row's own estimate of their penalty.
LABELS = np.dtype(
    [
        ("step", "i2"),
        ("played", "?"),
        ("won", "?"),
        ("self_play", "?"),
        ("reward", "f4"),
        ("their_penalty", "f4"),
        ("their_distance", "f4"),
        ("they_take_it", "f4"),
    ]
)


@dataclass
class Chain:
    """One seat's positions in one deal."""

    network: Network
    dice: random.Random
    self_play: bool
    features: "array[float]" = field(default_factory=lambda: array("f"))
    labels: list[list[float]] = field(default_factory=list)
    last: int | None = None

    def turn(self, deal: Deal) -> Deal:
        """Play a whole turn."""
        view = deal.view(deal.turn)
        theirs = deal.hands[deal.turn.other]
        facts = [penalty(theirs, deal.wild) / POINTS_PER_UNIT, distance(theirs, deal.wild) / 3]
        top = view.pile[-1]
        wins = open_card_wins(view)
        taking = [] if wins else after_discards((*view.hand, top), top)
        positions = [Position(view.hand), *taking]
        chosen = self._pick(Valuer(view, self.network), positions, facts)
        deal = deal.play(PILE if wins or chosen.thrown else STOCK)
        view = deal.view(deal.turn)
        if winning := view.winning_cards():
            self.labels[-1][2] = True
            # A win from the open pile says nothing about drawing from the stock.
            self.labels[-1][1] = not wins
            return deal.play(Move(Action.DECLARE, winning[0]))
        if chosen.thrown is None:
            chosen = self._pick(Valuer(view, self.network), after_discards(view.hand, None), facts)
        return deal.play(Move(Action.DISCARD, chosen.thrown))

    def _pick(self, valuer: Valuer, positions: list[Position], facts: list[float]) -> Position:
        features = valuer.features(positions)
        values = self.network.run(features)[:: len(Output)]
        best = values.index(max(values))
        if self.dice.random() < BLUNDERS:
            pick = self.dice.randrange(len(values))
        else:
            odds = [math.exp((v - values[best]) * POINTS_PER_UNIT / TEMPERATURE) for v in values]
            (pick,) = self.dice.choices(range(len(values)), odds)
        if self.last is not None:
            self.labels[self.last][0] = len(self.labels) - self.last
        for row in dict.fromkeys((best, pick)):
            self.features += features[row * FEATURES : (row + 1) * FEATURES]
            self.labels.append([0, row == pick, False, self.self_play, 0, *facts, 0])
        self.last = len(self.labels) - 1
        return positions[pick]


def play_deals(
    network: Network, first: int, count: int
) -> tuple[NDArray[np.float16], NDArray[np.void]]:
    """The features and labels of `count` training deals."""
    features = array("f")
    labels: list[tuple[float, ...]] = []
    for number in range(FIRST_NUMBER + first, FIRST_NUMBER + first + count):
        for chain in _play(network, number):
            features += chain.features
            labels += map(tuple, chain.labels)
    return np.asarray(features, np.float16).reshape(-1, FEATURES), np.array(labels, LABELS)


def _play(network: Network, number: int) -> list[Chain]:
    dice = random.Random(number)
    (name,) = dice.choices(list(POOL), list(POOL.values()))
    seats = list(Seat) if name == "self" else [Seat(number % 2)]
    chains = {seat: Chain(network, dice, name == "self") for seat in seats}
    rival = any_player("mindist" if name == "self" else name, number)
    deal = Deal.numbered(number)
    while deal.outcome is None and len(deal.steps) < 2 * MAX_TURNS:
        seat = deal.turn
        if seat in chains:
            deal = chains[seat].turn(deal)
        else:
            for _ in range(2):
                deal = deal.play(rival.choose(deal.view(seat)))
        if (waiting := chains.get(seat.other)) and waiting.labels:
            waiting.labels[-1][7] = deal.steps[-2].move == PILE
    if deal.outcome and deal.outcome.ending is Ending.DECLARED:
        loser = chains.get(deal.turn.other)
        if loser and loser.labels:
            loser.labels[-1][4] = -deal.outcome.points / POINTS_PER_UNIT
    return list(chains.values())
