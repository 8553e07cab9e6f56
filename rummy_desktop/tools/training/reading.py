"""Training the reader: from a player's moves, what they hold, want, win on and will throw."""

import random

import numpy as np
from numpy.typing import NDArray

from ...engine.cards import FACES
from ...engine.deal import Deal
from ...engine.hand import prospects
from ...opponent.expert.compiled.reading import signs
from ...opponent.expert.features import card_feature_names, knowledge_of
from ...opponent.levels import make_player
from .learner import Learner

FIRST_NUMBER = 2 * 10**15
POOL = {"strong": 4, "mindist": 3, "casual": 2, "minscore": 1, "beginner": 1}
CARD_FEATURES = len(card_feature_names())
WIDTHS = (CARD_FEATURES, 48, 4)
SAMPLED = 0.3  # of the faces at each turn
PASSES = 4
_BITS = np.array(FACES, np.uint64)

Halves = NDArray[np.float16]


def watch_deals(first: int, count: int) -> Halves:
    """Rows of features, then four targets, then their four shares of the loss."""
    rows = [row for number in range(first, first + count) for row in _watch(FIRST_NUMBER + number)]
    joined = np.concatenate(rows, dtype=np.float16)
    return joined[np.random.default_rng(first).random(len(joined)) < SAMPLED]


def _watch(number: int) -> list[NDArray[np.float64]]:
    names = random.Random(number).choices(list(POOL), list(POOL.values()), k=2)
    players = [make_player(name, number) for name in names]
    deal, turns = Deal.numbered(number), []
    while deal.outcome is None:
        turns.append(deal)
        for _ in ("draw", "discard"):
            deal = deal.play(players[deal.turn].choose(deal.view(deal.turn)))
    rows = []
    for turn in turns:
        view, theirs = turn.view(turn.turn), turn.hands[1 - turn.turn]
        (hand,) = prospects([theirs], turn.wild)
        counts, known = view.unseen(), view.known_cards()
        unseen = np.array([counts[card] for card in FACES])
        held = np.array([theirs.count(card) - known.count(card) for card in FACES])
        wants = np.uint64(hand.helps) >> _BITS & np.uint64(1)
        later = deal.events.since(0)[len(turn.events) + 3 :][:1]
        throws = np.isin(_BITS, [step.card for step in later])
        targets = held / np.maximum(unseen, 1), wants, wants * (hand.distance == 1), throws
        ones = np.ones(len(FACES))
        knowledge = knowledge_of(view)
        seen = np.array([signs(knowledge, card).as_list() for card in FACES])
        rows.append(np.column_stack([seen, *targets, unseen / 2, ones, ones, ones * len(later)]))
    return rows


def fit_reader(batches: list[Halves]) -> Learner:
    learner, rng = Learner(WIDTHS, logistic=True), np.random.default_rng(0)
    order = [at for _ in range(PASSES) for at in rng.permutation(len(batches))]
    for done, at in enumerate(order):
        features, targets, share = np.split(
            batches[at].astype(np.float32), [CARD_FEATURES, CARD_FEATURES + 4], axis=1
        )
        learner.fit(features, targets, share, 3e-3 * (1.02 - done / len(order)), rng)
    return learner
