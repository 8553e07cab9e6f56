"""Training the expert: rounds of play against a mixed pool, each followed by fitting."""

import json
import math
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..opponent.network import POINTS_PER_UNIT, Network
from .learner import Floats, Learner
from .selfplay import play_deals

ROUND = 1000  # deals
TASK = 250
REPLAYED = 12  # earlier rounds fitted again after each new one
MIXED = 3  # rounds shuffled together


def train(folder: Path, deals: int, jobs: int) -> Path:
    """Train in `folder`, going on from its checkpoint if it has one. Gives the weights' file."""
    folder.mkdir(parents=True, exist_ok=True)
    learner, done = _resume(folder)
    rounds = math.ceil(deals / ROUND)
    played = [_load_round(folder, index) for index in range(done)]
    started = time.monotonic()
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for index in range(done, rounds):
            network = Network([layer.tolist() for layer in learner.mean])
            firsts = range(index * ROUND, min(deals, (index + 1) * ROUND), TASK)
            sizes = [min(TASK, deals - first) for first in firsts]
            features, labels = zip(
                *pool.map(play_deals, repeat(network), firsts, sizes), strict=True
            )
            played.append((np.concatenate(features), np.concatenate(labels)))
            np.savez(folder / f"round-{index}.npz", *played[-1])
            error = _fit(learner, played, rate=1e-3 * (1.03 - index / rounds))
            _save(folder, learner, index + 1)
            print(
                f"{min(deals, (index + 1) * ROUND)}/{deals} deals, "
                f"error {POINTS_PER_UNIT * math.sqrt(error):.2f} points, "
                f"{time.monotonic() - started:.0f} s",
                file=sys.stderr,
            )
    return folder / "expert.json"


def _fit(
    learner: Learner, played: list[tuple[NDArray[np.float16], NDArray[np.void]]], rate: float
) -> float:
    dice = np.random.default_rng(len(played))
    # The first third came from a much weaker player.
    picks = [len(played) - 1, *dice.integers(len(played) // 3, len(played), REPLAYED - 1)]
    errors = []
    for at in range(0, len(picks), MIXED):
        features, labels = zip(*(played[pick] for pick in picks[at : at + MIXED]), strict=True)
        joined: Floats = np.concatenate(features, dtype=np.float32)
        errors.append(learner.fit(joined, np.concatenate(labels), rate, dice))
    return sum(errors) / len(errors)


def _load_round(folder: Path, index: int) -> tuple[NDArray[np.float16], NDArray[np.void]]:
    with np.load(folder / f"round-{index}.npz") as saved:
        return saved["arr_0"], saved["arr_1"]


def _state(learner: Learner) -> list[Floats]:
    return [*learner.layers, *learner.mean, *learner.speed, *learner.spread]


def _resume(folder: Path) -> tuple[Learner, int]:
    learner = Learner(seed=0)
    if not (folder / "checkpoint.npz").exists():
        return learner, 0
    with np.load(folder / "checkpoint.npz") as saved:
        for index, values in enumerate(_state(learner)):
            values[:] = saved[f"arr_{index}"]
        learner.steps = int(saved["steps"])
        return learner, int(saved["rounds"])


def _save(folder: Path, learner: Learner, rounds: int) -> None:
    np.savez(folder / "partial.npz", *_state(learner), steps=learner.steps, rounds=rounds)
    (folder / "partial.npz").replace(folder / "checkpoint.npz")
    layers = [layer.astype(float).round(5).tolist() for layer in learner.mean]
    (folder / "partial.json").write_text(json.dumps({"layers": layers}, separators=(",", ":")))
    (folder / "partial.json").replace(folder / "expert.json")
