"""Deals watched for the reader and the gauge: a player's moves, beside what they really hold."""

import random

import numpy as np
from numpy.typing import NDArray

from ...engine.cards import FACES
from ...engine.deal import Deal
from ...engine.search.survey import Survey
from ...opponent.expert.compiled.knowledge import Knowledge
from ...opponent.expert.compiled.reading import put_progress, put_signs
from ...opponent.expert.compiled.row import Row
from ...opponent.expert.compiled.simulation import Simulation
from ..arena.simulated import simulation_of
from .tables import pick, pick_rules, turn_of

FIRST_NUMBER = 2 * 10**15
# Without `always-takes`, it would read a purpose into each of a dozen idle takes.
POOL = {"mindist": 56, "strong": 27, "casual": 8, "minscore": 3, "beginner": 2, "always-takes": 4}
FACES_A_TURN = 18
MOST_TURNS = 80
OUTPUTS = 4  # of each network
THROWS_NEXT = 3 - 2 * OUTPUTS  # that target's place from a row's end

Halves = NDArray[np.float16]
Rows = list[list[float]]


def watch_deals(first: int, count: int) -> tuple[Halves, Halves]:
    """The reader and the gauge each get rows of features, targets and the targets' weights."""
    cards: Rows = []
    hands: Rows = []
    for number in range(FIRST_NUMBER + first, FIRST_NUMBER + first + count):
        _watch(number, cards, hands)
    return np.array(cards, np.float32).astype(np.float16), np.array(hands, np.float16)


def _watch(number: int, cards: Rows, hands: Rows) -> None:
    rng = random.Random(number)
    rules = pick_rules(rng)
    game, knowledge, row = simulation_of(Deal.numbered(number, rules), number), Knowledge(), Row()
    turns = [turn_of(pick(rng, POOL), rules, number) for _ in range(rules.seats)]
    info, hand = game.info, Survey(game.info.wild)
    waiting: dict[int, dict[int, list[float]]] = {}  # by seat, for its next discard
    for _ in range(MOST_TURNS):
        seat = info.turn
        rival = info.neighbour(seat, rng.choice((1, -1)))
        knowledge.look(info, seat, *game.hand())
        knowledge.rival.watch(info, rival)
        hand.take(game.once[rival], game.twice[rival])
        row.clear()
        put_progress(row, knowledge, knowledge.rival)
        near = [hand.distance <= steps for steps in (1, 2, 3)]
        hands.append([*row.as_list(), *near, min(hand.penalty / rules.cap, 1), *[1] * OUTPUTS])
        watched = _card_rows(game, knowledge, rival, hand, rng)
        cards += watched.values()
        turns[seat](game)
        if game.over:
            break
        waiting[rival] = watched
        if info.playing[seat]:
            for card, values in waiting.pop(seat, {}).items():
                values[THROWS_NEXT], values[-1] = card == info.top(), 1


def _card_rows(
    game: Simulation, knowledge: Knowledge, rival: int, hand: Survey, rng: random.Random
) -> dict[int, list[float]]:
    held, known = (game.once[rival], game.twice[rival]), game.info
    once, twice = known.known_once[rival], known.known_twice[rival]
    copies, row, rows = dict(zip(FACES, knowledge.draw_weights(), strict=True)), Row(), {}
    for card in rng.sample(FACES, FACES_A_TURN):
        put_signs(row, knowledge, knowledge.rival, card)
        hidden = (
            (held[0] >> card & 1) + (held[1] >> card & 1) - (once >> card & 1) - (twice >> card & 1)
        )
        wants = hand.helps >> card & 1
        targets = hidden / max(copies[card], 1), wants, wants if hand.distance == 1 else 0, 0
        rows[int(card)] = [*row.as_list(), *targets, copies[card] / 2, 1, 1, 0]
    return rows
