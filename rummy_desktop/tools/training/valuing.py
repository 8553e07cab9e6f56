"""The valuer's stage: rounds of play and of fitting."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

import numpy as np

from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.outputs import OUTPUTS, RESULTS
from .hidden import HIDDEN
from .losses import values_loss
from .networks import Fit, fitter
from .rounds import report, resume, save, shared_out
from .selfplay import FEATURES, LABELS, Turns, play_deals

ROUND = 2000  # deals
VALUER, CRITIC = (256, 32), (48,)  # hidden layers
BATCH, STACK = 256, 32  # turns to a step, and steps to a call
PASSES = 14  # how often each turn is fitted, on average
FINAL_PASSES = 3
KEPT = 0.6  # the share of the rounds so far that is fitted; the rest are a weaker player's
RATE = 1.5e-3


def fit_valuer(folder: Path, pool: Executor, others: dict[str, Layers], deals: int) -> Layers:
    """`others` are the rest of the expert's networks."""
    rounds, checkpoint = math.ceil(deals / ROUND), folder / "valuer.npz"
    new_fit = Fit.new(
        valuer=(FEATURES, *VALUER, OUTPUTS), critic=(VALUER[-1] + HIDDEN, *CRITIC, RESULTS)
    )
    fit, done = resume(checkpoint, new_fit)
    fit_batches, rng = fitter(values_loss), np.random.default_rng(done)
    played = {at: _load_round(folder, at) for at in _kept(done)}

    def learn(turns: int, rate: Callable[[float], float]) -> float:
        nonlocal fit
        calls, errors = math.ceil(turns / (BATCH * STACK)), []
        for call in range(calls):
            fit, error = fit_batches(fit, _sample(list(played.values()), rng), rate(call / calls))
            errors.append(error)
        return float(np.mean(errors))

    def play(index: int) -> Iterator[Turns]:
        numbers = range(deals)[index * ROUND : (index + 1) * ROUND]
        return shared_out(
            pool, partial(play_deals, others | {"valuer": fit.layers("valuer")}), numbers
        )

    playing = play(done)
    for index in range(done, rounds):
        new = Turns(*map(np.concatenate, zip(*playing, strict=True)))
        playing = play(index + 1)  # while this round is fitted
        np.savez(folder / f"round-{index}.npz", *new)
        played = {at: played.get(at, new) for at in _kept(index + 1)}
        rate = RATE * (1.15 - index / rounds)
        error = learn(PASSES * len(new.labels), lambda _, rate=rate: rate)  # type: ignore[misc]
        save(checkpoint, fit, index + 1)
        (folder / f"round-{_kept(index + 1).start - 1}.npz").unlink(missing_ok=True)
        report(f"valuer: {min(deals, (index + 1) * ROUND)}/{deals} deals, loss {error:.4f}")
    turns = sum(len(one.labels) for one in played.values())
    learn(FINAL_PASSES * turns, lambda part: 0.15 * RATE * (1 - part))
    return fit.layers("valuer")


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


def _load_round(folder: Path, index: int) -> Turns:
    with np.load(folder / f"round-{index}.npz") as saved:
        return Turns(saved["arr_0"], saved["arr_1"])
