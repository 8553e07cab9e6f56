"""More valuers, fitted afresh to the deals already played. Their errors partly cancel."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.weights import Output
from .learner import Learner
from .valuing import WIDTHS, targets_and_shares

MEMBERS = 4  # beside the valuer that played
PASSES = 14
SAMPLE = 100_000  # positions

Round = tuple[NDArray[np.float16], NDArray[np.void]]


def load_round(path: Path) -> Round:
    with np.load(path) as saved:
        return saved["arr_0"], saved["arr_1"]


def fit_member(player: Learner, rounds: Sequence[Path], seed: int) -> Layers:
    """`player` is the valuer that played the rounds, and gives the targets."""
    parts = []
    for seen, labels in map(load_round, rounds):
        columns = targets_and_shares(player.predict(seen.astype(np.float32)), labels)
        parts.append((seen, *(values[:, : len(Output)] for values in columns)))
    features, targets, shares = map(np.concatenate, zip(*parts, strict=True))
    del parts
    member, rng = Learner((*WIDTHS[:-1], len(Output)), seed=seed), np.random.default_rng(seed)
    samples = math.ceil(PASSES * len(features) / SAMPLE)
    for done in range(samples):
        rows = rng.integers(len(features), size=min(SAMPLE, PASSES * len(features)))
        rate = 1.5e-3 * (1.01 - done / samples)
        member.fit(features[rows].astype(np.float32), targets[rows], shares[rows], rate, rng)
    return member.rows()
