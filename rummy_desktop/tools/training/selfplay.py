"""Deals played for training, recorded as chains of positions."""

import math
import random
from array import array
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine.cards import FACES
from ...engine.deal import Deal
from ...engine.events import Happened
from ...engine.hand import distance, penalty, penalty_points, prospects
from ...engine.moves import PILE, STOCK, Action, Move
from ...engine.outcome import Ending
from ...engine.search.survey import Survey
from ...engine.seats import Seat
from ...engine.view import View
from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.features import feature_names
from ...opponent.expert.valuer import Position, Valuer, after_discards
from ...opponent.expert.weights import POINTS_PER_UNIT, Output, Weights
from ...opponent.player import open_card_wins
from ..arena.playing import MAX_TURNS
from ..arena.sparring import any_player

# Training takes its deals from here up, far above the arena's and the game's.
FIRST_NUMBER = 10**15
POOL = {
    "self": 34,
    "mindist": 28,
    "strong": 24,
    "minscore": 5,
    "casual": 4,
    "beginner": 1,
    "never-takes": 2,
    "always-takes": 1,
    "hoarder": 1,
}
TEMPERATURE = 0.15  # points: near-equal choices are all tried
LATE_STARTS = 0.03  # good players hardly ever reach the end of the stock by themselves
# The coach must also value moves that the expert would never make. Self-play has none, since one
# seat's blunders would teach the other to expect gifts.
BLUNDERS = 0.04

# With `step` 1, a row learns from the next one: the best choice at the next decision.
# With 0 the deal ended, with `reward` or a win. `luck` is what the stock then gave, less its
# chance: their winning card; and for a draw, a card that helps, a wild, a card that melds.
LABELS = np.dtype(
    [
        ("step", "i2"),
        ("played", "?"),
        ("won", "?"),
        ("self_play", "?"),
        ("reward", "f4"),
        ("their_penalty", "f4"),
        ("luck", "f4", 4),
    ]
)


@dataclass(slots=True)
class Label:
    played: bool
    their_penalty: float
    step: int = 0
    won: bool = False
    reward: float = 0
    luck: tuple[float, ...] = (0, 0, 0, 0)


def _luck(deal: Deal, cards: int) -> float:
    """Zero on average, so the learner can take out the noise that it explains."""
    hits = [cards >> card & 1 for card in deal.stock]
    return hits[0] - sum(hits) / len(hits)


@dataclass
class Chain:
    """One seat's positions in one deal. The last label is always of the position played."""

    weights: Weights
    rng: random.Random
    blunders: float
    features: "array[float]" = field(default_factory=lambda: array("f"))
    labels: list[Label] = field(default_factory=list)

    def turn(self, deal: Deal) -> Deal:
        view = deal.view(deal.turn)
        theirs = penalty(deal.hands[1 - deal.turn], deal.wild) / POINTS_PER_UNIT
        top, wins = view.pile[-1], open_card_wins(view)
        taking = [] if wins else after_discards((*view.hand, top), top)
        chosen = self._pick(view, [Position(view.hand)], taking, theirs)
        if wins:
            self.labels[-1].played = False  # it says nothing about drawing from the stock
        elif chosen.thrown is None:
            hand = Survey(view.wild)
            hand.take_cards(bytes(view.hand), True)
            wilds = sum(1 << card for card in FACES if card.is_wild(view.wild))
            kinds = hand.helps & ~wilds, wilds, hand.meld_outs & ~wilds
            self.labels[-1].luck = (0, *(_luck(deal, cards) for cards in kinds))
        deal = deal.play(PILE if wins or chosen.thrown else STOCK)
        view = deal.view(deal.turn)
        if chosen.thrown is None:
            winning = view.winning_cards()
            self.labels[-1].won = bool(winning)
            # Now and then a win is passed up, so that the coach can say what that costs.
            if winning and self.rng.random() >= self.blunders:
                return deal.play(Move(Action.DECLARE, winning[0]))
            chosen = self._pick(view, [], after_discards(view.hand, view.taken), theirs)
        return deal.play(Move(Action.DISCARD, chosen.thrown))

    def _pick(
        self, view: View, draws: list[Position], discards: list[Position], theirs: float
    ) -> Position:
        blunder = self.rng.random() < self.blunders
        positions = draws + (discards if blunder else _plausible(discards, view))
        valuer = Valuer(view, self.weights)
        values = [valuer.outputs(position)[Output.VALUE] for position in positions]
        best = values.index(max(values))
        odds = [math.exp((v - values[best]) * POINTS_PER_UNIT / TEMPERATURE) for v in values]
        (pick,) = self.rng.choices(range(len(values)), None if blunder else odds)
        if self.labels and not self.labels[-1].won:
            self.labels[-1].step = 1
        for row in dict.fromkeys((best, pick)):
            self.features.extend(valuer.features(positions[row]))
            self.labels.append(Label(row == pick, theirs))
        return positions[pick]


def _plausible(positions: list[Position], view: View) -> list[Position]:
    """To save time, leave out discards that lose on both distance and penalty."""
    wild = view.wild
    costs = [(distance(p.hand, wild), penalty_points(p.hand, wild)) for p in positions]
    steps, points = min(costs, default=(0, 0))
    pairs = zip(positions, costs, strict=True)
    return [position for position, cost in pairs if cost[0] == steps or cost[1] <= points + 2]


def play_deals(
    reader: Layers, valuers: list[Layers], first: int, count: int
) -> tuple[NDArray[np.float16], NDArray[np.void]]:
    """The features and labels of `count` training deals."""
    weights, features = Weights.of(reader, valuers), array("f")
    labels: list[tuple[Any, ...]] = []
    for number in range(FIRST_NUMBER + first, FIRST_NUMBER + first + count):
        chains = _play(weights, number)
        for chain in chains:
            features += chain.features
            labels += [
                (it.step, it.played, it.won, len(chains) == 2, it.reward, it.their_penalty, it.luck)
                for it in chain.labels
            ]
    return np.asarray(features, np.float16).reshape(-1, len(feature_names())), np.array(
        labels, LABELS
    )


def _play(weights: Weights, number: int) -> list[Chain]:
    rng = random.Random(number)
    (name,) = rng.choices(list(POOL), list(POOL.values()))
    seats = list(Seat) if name == "self" else [Seat(number % 2)]
    chains: dict[int, Chain] = {
        seat: Chain(weights, rng, 0 if name == "self" else BLUNDERS) for seat in seats
    }
    deal = Deal.numbered(number)
    if rng.random() < LATE_STARTS:
        for card in deal.stock[: -rng.randint(2, 20)]:
            deal = deal.play(STOCK).play(Move(Action.DISCARD, card))
    while deal.outcome is None and len(deal.events) < 2 * MAX_TURNS:
        before, seat = deal, deal.turn
        if seat in chains:
            deal = chains[seat].turn(deal)
        else:
            for _ in ("draw", "discard"):
                deal = deal.play(any_player(name, number).choose(deal.view(seat)))
        if (waiting := chains.get(1 - seat)) and waiting.labels:
            label = waiting.labels[-1]
            drew = deal.events.since(len(before.events))[0].kind is Happened.DREW
            if drew and distance(before.hands[seat], deal.wild) == 1:
                (hand,) = prospects([before.hands[seat]], deal.wild)
                label.luck = (_luck(before, hand.helps), 0, 0, 0)
            if deal.outcome and deal.outcome.ending is Ending.DECLARED:
                label.reward = -deal.outcome.points / POINTS_PER_UNIT
    return list(chains.values())
