"""The whole of training: the reader and the gauge, rounds of play and fitting, and the levels."""

import json
import math
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import TypeVar

import jax
import numpy as np

from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.features import feature_names
from ...opponent.expert.weights import Output, to_json
from ...storage.files import write_whole
from ..measuring import process_pool
from .calibrating import calibrated, play_levels
from .hidden import HIDDEN
from .losses import chances_loss, values_loss
from .networks import Fit, fitter
from .reading import OUTPUTS, Halves, watch_deals
from .selfplay import FEATURES, LABELS, Turns, play_deals

ROUND, TASK = 2000, 250  # deals
WATCHED = 0.08  # deals for the reader and the gauge, for each deal for the valuer
CALIBRATING = 0.22  # the same, for the levels
READER, GAUGE, VALUER, CRITIC = (64, 32), (32,), (256, 32), (48,)  # hidden layers
BATCH, STACK = 256, 32  # turns to a step, and steps to a call
PASSES = 14  # how often each turn is fitted, on average
FINAL_PASSES = 3
KEPT = 0.6  # the share of the rounds so far that is fitted; the rest are a weaker player's
RATE = 1.5e-3

T = TypeVar("T")


def train(folder: Path, deals: int, jobs: int) -> Path:
    """Train in `folder`, going on from its checkpoint if it has one. Gives the weights' file."""
    folder.mkdir(parents=True, exist_ok=True)
    started, rounds = time.monotonic(), math.ceil(deals / ROUND)
    fit, done = _resume(folder)
    fit_batches, rng = fitter(values_loss), np.random.default_rng(done)
    played = {at: _load_round(folder, at) for at in _kept(done)}

    def learn(turns: int, rate: Callable[[float], float]) -> float:
        nonlocal fit
        calls, errors = math.ceil(turns / (BATCH * STACK)), []
        for call in range(calls):
            fit, error = fit_batches(fit, _sample(list(played.values()), rng), rate(call / calls))
            errors.append(error)
        return float(np.mean(errors))

    with process_pool(jobs) as pool:
        readers = _readers(folder, pool, math.ceil(WATCHED * deals))

        def play(index: int) -> Iterator[Turns]:
            layers = readers | {"valuer": fit.layers("valuer")}
            write_whole(folder / "expert.json", to_json(layers))
            numbers = range(deals)[index * ROUND : (index + 1) * ROUND]
            return _shared_out(pool, partial(play_deals, layers), numbers)

        playing = play(done)
        for index in range(done, rounds):
            new = Turns(*map(np.concatenate, zip(*playing, strict=True)))
            playing = play(index + 1)  # while this round is fitted
            np.savez(folder / f"round-{index}.npz", *new)
            played = {at: played.get(at, new) for at in _kept(index + 1)}
            rate = RATE * (1.15 - index / rounds)
            error = learn(PASSES * len(new.labels), lambda _, rate=rate: rate)  # type: ignore[misc]
            _save(folder, fit, index + 1)
            progress = f"{min(deals, (index + 1) * ROUND)}/{deals} deals"
            print(
                f"{progress}, loss {error:.4f}, {time.monotonic() - started:.0f} s", file=sys.stderr
            )
        turns = sum(len(one.labels) for one in played.values())
        learn(FINAL_PASSES * turns, lambda part: 0.15 * RATE * (1 - part))
        layers = readers | {"valuer": fit.layers("valuer")}
        fresh = range(deals, deals + math.ceil(CALIBRATING * deals))
        rows = np.concatenate(list(_shared_out(pool, partial(play_levels, layers), fresh)))
    layers["valuer"] = calibrated(layers["valuer"], rows)
    write_whole(folder / "expert.json", to_json(layers))
    return folder / "expert.json"


def _kept(rounds: int) -> range:
    return range(int((1 - KEPT) * rounds), rounds)


def _sample(rounds: list[Turns], rng: np.random.Generator) -> tuple[object, dict[str, object]]:
    """A stack of batches, each from a round of its own."""
    parts = []
    for at in rng.integers(len(rounds), size=STACK):
        rows = rng.integers(len(rounds[at].labels), size=BATCH)
        parts.append((rounds[at].positions[rows], rounds[at].labels[rows]))
    positions, labels = map(np.stack, zip(*parts, strict=True))
    return positions, {name: labels[name] for name in LABELS.names or ()}


def _readers(folder: Path, pool: Executor, deals: int) -> dict[str, Layers]:
    if not (path := folder / "readers.json").exists():
        cards, hands = map(
            np.concatenate, zip(*_shared_out(pool, watch_deals, range(deals)), strict=True)
        )
        print(f"watched {deals} deals", file=sys.stderr)
        layers = {
            "reader": _fit_chances("reader", READER, cards, passes=4),
            "gauge": _fit_chances("gauge", GAUGE, hands, passes=12),
        }
        write_whole(path, json.dumps(layers).encode())
    readers: dict[str, Layers] = json.loads(path.read_bytes())
    return readers


def _fit_chances(name: str, hidden: tuple[int, ...], rows: Halves, passes: int) -> Layers:
    fit = Fit.new(**{name: (len(feature_names()[name]), *hidden, OUTPUTS)})
    fit_batches, rng, shape = fitter(chances_loss), np.random.default_rng(0), (STACK, 4 * BATCH)
    calls = math.ceil(passes * len(rows) / math.prod(shape))
    for call in range(calls):
        batches = rows[rng.integers(len(rows), size=shape)]
        fit, error = fit_batches(fit, batches, 3 * RATE * (1.02 - call / calls))
    print(f"{name}: loss {error:.4f}", file=sys.stderr)
    return fit.layers(name)


def _shared_out(pool: Executor, work: Callable[[int, int], T], numbers: range) -> Iterator[T]:
    firsts = numbers[::TASK]
    return pool.map(work, firsts, [min(TASK, numbers.stop - first) for first in firsts])


def _load_round(folder: Path, index: int) -> Turns:
    with np.load(folder / f"round-{index}.npz") as saved:
        return Turns(saved["arr_0"], saved["arr_1"])


def _save(folder: Path, fit: Fit, rounds: int) -> None:
    np.savez(folder / "partial.npz", *jax.tree.leaves(fit), rounds=rounds)
    (folder / "partial.npz").replace(folder / "checkpoint.npz")
    (folder / f"round-{_kept(rounds).start - 1}.npz").unlink(missing_ok=True)


def _resume(folder: Path) -> tuple[Fit, int]:
    fit = Fit.new(
        valuer=(FEATURES, *VALUER, len(Output)),
        critic=(VALUER[-1] + HIDDEN, *CRITIC, Output.WINNINGS),
    )
    if not (folder / "checkpoint.npz").exists():
        return fit, 0
    leaves, shape = jax.tree.flatten(fit)
    with np.load(folder / "checkpoint.npz") as saved:
        fit = jax.tree.unflatten(shape, [saved[f"arr_{at}"] for at in range(len(leaves))])
        return fit, int(saved["rounds"])
