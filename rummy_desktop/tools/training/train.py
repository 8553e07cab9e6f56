"""The whole of training: the reader, rounds of play and fitting for the valuer, its committee."""

import json
import math
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.weights import POINTS_PER_UNIT, Output, to_data
from .committee import MEMBERS, Round, fit_member, load_round
from .learner import Floats, Learner
from .reading import fit_reader, watch_deals
from .selfplay import play_deals
from .valuing import new_valuer, targets_and_shares

ROUND = 1000  # deals
TASK = 125
WATCHED = 0.1  # deals for the reader, for each deal for the valuer
FITTED = 15  # rounds fitted after each new one: itself, and earlier ones at random
MIXED = 3  # rounds shuffled together

T = TypeVar("T")


def train(folder: Path, deals: int, jobs: int) -> Path:
    """Train in `folder`, going on from its checkpoint if it has one. Gives the weights' file."""
    folder.mkdir(parents=True, exist_ok=True)
    started, rounds = time.monotonic(), math.ceil(deals / ROUND)
    learner, done = _resume(folder)
    files = [folder / f"round-{index}.npz" for index in range(max(rounds, done))]
    played = [load_round(file) for file in files[:done]]
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        if not (folder / "reader.json").exists():
            _write_json(folder / "reader.json", _train_reader(pool, math.ceil(WATCHED * deals)))
        reader = json.loads((folder / "reader.json").read_bytes())

        def play(index: int) -> Iterator[Round]:
            weights = reader, [learner.rows(len(Output))]
            numbers = range(deals)[index * ROUND : (index + 1) * ROUND]
            return _shared_out(pool, partial(play_deals, *weights), numbers)

        playing = play(done)
        for index in range(done, rounds):
            features, labels = zip(*playing, strict=True)
            playing = play(index + 1)  # while this round is fitted
            played.append((np.concatenate(features), np.concatenate(labels)))
            np.savez(files[index], *played[-1])
            error = _fit(learner, played, rate=1e-3 * (1.02 - index / rounds))
            np.savez(
                folder / "partial.npz", *learner.state(), steps=learner.steps, rounds=index + 1
            )
            (folder / "partial.npz").replace(folder / "checkpoint.npz")
            print(
                f"{min(deals, (index + 1) * ROUND)}/{deals} deals, "
                f"error {POINTS_PER_UNIT * math.sqrt(error):.2f} points, "
                f"{time.monotonic() - started:.0f} s",
                file=sys.stderr,
            )
        played.clear()
        valuers = [learner.rows(len(Output))]
        # The earliest rounds came from a much weaker player.
        fit = partial(fit_member, learner, files[len(files) // 7 :])
        for member in pool.map(fit, range(1, MEMBERS + 1)):
            print(f"committee: {len(valuers)}/{MEMBERS} more valuers", file=sys.stderr)
            valuers.append(member)
    _write_json(folder / "expert.json", to_data(reader, valuers))
    return folder / "expert.json"


def _train_reader(pool: Executor, deals: int) -> Layers:
    watched = []
    for batch in _shared_out(pool, watch_deals, range(deals)):
        watched.append(batch)
        done = min(deals, TASK * len(watched))
        if done % ROUND == 0 or done == deals:
            print(f"reader: {done}/{deals} deals", file=sys.stderr)
    return fit_reader(watched).rows()


def _shared_out(pool: Executor, work: Callable[[int, int], T], numbers: range) -> Iterator[T]:
    firsts = numbers[::TASK]
    return pool.map(work, firsts, [min(TASK, numbers.stop - first) for first in firsts])


def _fit(learner: Learner, played: list[Round], rate: float) -> float:
    rng = np.random.default_rng(len(played))
    # The first quarter came from a much weaker player.
    picks = [len(played) - 1, *rng.integers(len(played) // 4, len(played), FITTED - 1)]
    errors = []
    for at in range(0, len(picks), MIXED):
        features, labels = zip(*(played[pick] for pick in picks[at : at + MIXED]), strict=True)
        joined: Floats = np.concatenate(features, dtype=np.float32)
        targets, shares = targets_and_shares(learner.predict(joined), np.concatenate(labels))
        errors.append(learner.fit(joined, targets, shares, rate, rng))
    return sum(errors) / len(errors)


def _resume(folder: Path) -> tuple[Learner, int]:
    learner = new_valuer()
    if not (folder / "checkpoint.npz").exists():
        return learner, 0
    with np.load(folder / "checkpoint.npz") as saved:
        for index, values in enumerate(learner.state()):
            values[:] = saved[f"arr_{index}"]
        learner.steps = int(saved["steps"])
        return learner, int(saved["rounds"])


def _write_json(path: Path, data: Any) -> None:
    partial_file = path.with_suffix(".partial")
    partial_file.write_text(json.dumps(data, separators=(",", ":")))
    partial_file.replace(path)
