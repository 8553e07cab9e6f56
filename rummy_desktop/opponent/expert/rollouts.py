"""Playing a decision out many times, over deals of the unseen cards that fit what was seen."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.cards import Card, masks_of
from ...engine.hand import distance
from ...engine.moves import Action, Move
from ...engine.rules import HAND_SIZE
from ...engine.seats import Status
from ...engine.view import View
from .compiled.evaluator import Evaluator
from .compiled.policy import Policy
from .compiled.reading import read_cards, read_progress
from .compiled.simulation import Simulation
from .compiled.turns import declares, expert_discard, play_out
from .features import public_info_of
from .weights import Weights

EVERY_SEAT = 0b111111
FURTHEST = 4  # the gauge does not tell this distance from greater ones
MOST_SWAPS = 150


class _Reading(NamedTuple):
    holds: Sequence[float]  # by card
    within: Sequence[float]


def quick_expert(weights: Weights) -> Policy:
    return Policy(Evaluator(*weights))


class Dealer:
    """Deals the unseen cards from one view, as the reader and the gauge think they lie."""

    def __init__(self, view: View, weights: Weights, rng: random.Random) -> None:
        self._view, self._rng = view, rng
        evaluator = Evaluator(*weights)
        evaluator.look(public_info_of(view), view.seat, *masks_of(view.hand))
        knowledge, rival = evaluator.knowledge, evaluator.knowledge.other
        self._readings: dict[int, _Reading] = {}
        for seat, state in enumerate(view.seats):
            if seat != view.seat and state.status is not Status.OUT:
                rival.watch(knowledge.info, seat)
                read_cards(knowledge, rival, weights.reader, evaluator.row)
                read_progress(knowledge, rival, weights.gauge, evaluator.row)
                self._readings[seat] = _Reading(rival.holds, rival.within)
        self._refill = next((e.refill for e in reversed(view.events) if e.refill), ())

    def deal(self) -> tuple[list[tuple[Card, ...]], list[Card]]:
        """Every hand, and the stock."""
        view = self._view
        unseen = list(view.unseen().elements())
        stock: list[Card] = []
        for card in self._rng.sample(self._refill, len(self._refill)):
            if len(stock) < view.stock_size and card in unseen:
                unseen.remove(card)
                stock.append(card)
        hands = [view.hand if seat == view.seat else () for seat in range(len(view.seats))]
        for seat in self._rng.sample(list(self._readings), len(self._readings)):
            hands[seat] = self._hand(view.known_cards(seat), unseen, self._readings[seat])
        stock += unseen
        self._rng.shuffle(stock)
        return hands, stock

    def _hand(
        self, known: Sequence[Card], unseen: list[Card], reading: _Reading
    ) -> tuple[Card, ...]:
        """Cards picked singly hang together too little, so they are swapped towards a distance."""
        rng, wild, count = self._rng, self._view.wild, HAND_SIZE - len(known)
        unseen.sort(key=lambda card: rng.expovariate(reading.holds[card] + 1e-4))
        hand, unseen[:] = unseen[:count], unseen[count:]
        luck = rng.random()
        aim = 1 + sum(luck > chance for chance in reading.within)

        def miss() -> int:
            return abs(min(distance([*known, *hand], wild), FURTHEST) - aim)

        off = miss()
        for _ in range(MOST_SWAPS):
            if not (off and hand and unseen):
                break
            at, other = rng.randrange(count), rng.randrange(len(unseen))
            if rng.random() * reading.holds[hand[at]] > reading.holds[unseen[other]]:
                continue
            hand[at], unseen[other] = unseen[other], hand[at]
            if (now := miss()) <= off:
                off = now
            else:
                hand[at], unseen[other] = unseen[other], hand[at]
        return (*known, *hand)


def make(game: Simulation, move: Move) -> None:
    if move.card is not None:
        (game.declare if move.action is Action.DECLARE else game.throw)(move.card)
    elif move.action is Action.DROP:
        game.drop()
    else:
        game.draw(move.action is Action.PILE)


def play_each(
    view: View,
    moves: Sequence[Move],
    hands: Sequence[Sequence[Card]],
    stock: Sequence[Card],
    policy: Policy,
    experts: int = EVERY_SEAT,
) -> list[int]:
    """The net points after each move, with the quick expert playing on, on the same cards."""
    start, game, results = Simulation(), Simulation(), []
    start.start(
        public_info_of(view), [bytes(hand) for hand in hands], bytes(stock), math.prod(stock)
    )
    start.aligned = True
    for move in moves:
        game.copy(start)
        drawing = move.action in (Action.STOCK, Action.PILE)
        if drawing:
            policy.choose_draw(game.info, *game.hand())
        make(game, move)
        if drawing and not declares(game):
            game.throw(expert_discard(game, policy))
        play_out(game, policy, experts)
        results.append(game.net(view.seat))
    return results


def rollouts(
    view: View, moves: Sequence[Move], weights: Weights, seed: int = 0, experts: int = EVERY_SEAT
) -> Iterator[list[int]]:
    """It gives the net points after each move, for one deal of the unseen cards after another."""
    dealer, policy = Dealer(view, weights, random.Random(seed)), quick_expert(weights)
    while True:
        yield play_each(view, moves, *dealer.deal(), policy, experts)
