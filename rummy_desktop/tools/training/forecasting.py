"""The last stage: rounds of matches, and fitting the forecaster, the seeder and the payer to them.

They decide the drops, and the drops change what they should say, so they learn together.
"""

import math
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ...engine.rules import MOST_SEATS
from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.outputs import OUTPUTS, PAYMENTS, RESULTS, WINNINGS
from .losses import WINNINGS_WEIGHT, result_weights
from .matches import STANDING, WIDTHS, Floats, Played, play_matches
from .networks import Fit, Net, Nets, fitter, run
from .rounds import report, resume, save, shared_out

ROUNDS = 16
LAYERS = {
    "forecaster": (WIDTHS["forecaster"], 48, 24, OUTPUTS),
    "seeder": (WIDTHS["seeder"], 32, 1),
    "payer": (WIDTHS["payer"], 16, len(PAYMENTS)),
}
STACK, BATCHES = 32, (1024, 256, 256)  # steps to a call, and rows of each network to a step
CALLS_A_DEAL, RATE = 0.008, 3e-3
KEPT = 0.8  # the share of the rounds so far that is fitted
# Of the match's real result in the seeder's target. The rest is its own view a deal later.
REAL_RESULT = 0.1
FAR_BELOW = -1e4  # the strength of a seat that is out


def no_forecasts() -> dict[str, Layers]:
    """Networks that give zeros, so that the valuer's own figures stand."""
    return {name: [[[0.0] * sizes[-1]] * (sizes[0] + 1)] for name, sizes in LAYERS.items()}


def fit_forecasts(
    folder: Path, pool: Executor, others: dict[str, Layers], deals: int
) -> dict[str, Layers]:
    checkpoint, each = folder / f"forecasts-{deals}.npz", math.ceil(deals / ROUNDS)
    fit, done = resume(checkpoint, Fit.new(**LAYERS))
    fit_batches, rng = fitter(_loss), np.random.default_rng(done)
    for index in range(done, ROUNDS):
        playing = partial(play_matches, others | _layers(fit))
        parts = shared_out(pool, playing, range(index * each, (index + 1) * each))
        np.savez(folder / f"matches-{index}.npz", *map(np.concatenate, zip(*parts, strict=True)))
        played = _load(folder, range(int((1 - KEPT) * (index + 1)), index + 1))
        calls = math.ceil(CALLS_A_DEAL * each)
        for call in range(calls):
            batches = [_sample(rows, size, rng) for rows, size in zip(played, BATCHES, strict=True)]
            fit, error = fit_batches(fit, batches, RATE * (1 - call / calls))
        save(checkpoint, fit, index + 1)
        report(f"matches: round {index + 1}/{ROUNDS}, loss {error:.4f}")
    return _layers(fit)


def _layers(fit: Fit) -> dict[str, Layers]:
    return {name: fit.layers(name) for name in LAYERS}


def _load(folder: Path, rounds: range) -> Played:
    parts = []
    for index in rounds:
        with np.load(folder / f"matches-{index}.npz") as saved:
            parts.append(list(saved.values()))
    return Played(*map(np.concatenate, zip(*parts, strict=True)))


def _sample(rows: Floats, size: int, rng: np.random.Generator) -> Floats:
    """A very short run may have played no match. Rows of zeros then teach nothing."""
    if not len(rows):
        return np.zeros((STACK, size, rows.shape[1]), np.float32)
    return rows[rng.integers(len(rows), size=(STACK, size))]


def _loss(nets: Nets, mean: Nets, batches: list[jax.Array]) -> jax.Array:
    forecasts, standings, payments = batches
    inputs, shares = jnp.split(payments, [WIDTHS["payer"]], axis=1)
    paying: jax.Array = optax.softmax_cross_entropy(run(nets["payer"], inputs), shares).mean()
    return _forecasts_loss(nets, forecasts) + _standings_loss(nets, mean, standings) + paying


def _forecasts_loss(nets: Nets, rows: jax.Array) -> jax.Array:
    inputs, results, rivals = rows[:, : -OUTPUTS - 1], rows[:, -OUTPUTS - 1 : -1], rows[:, -1]
    errors = (inputs[:, :OUTPUTS] + run(nets["forecaster"], inputs) - results) ** 2
    of_results = (errors[:, :RESULTS] * result_weights(rivals)).sum(axis=1)
    return jnp.mean(of_results + WINNINGS_WEIGHT * errors[:, WINNINGS] / rivals)


def _standings_loss(nets: Nets, mean: Nets, rows: jax.Array) -> jax.Array:
    ends = [STANDING, 2 * STANDING, 2 * STANDING + MOST_SEATS]
    before, after, known, result = jnp.split(rows, ends, axis=1)
    settled = known.sum(axis=1, keepdims=True) > 0
    later = jnp.where(settled, known, jax.nn.softmax(_strengths(mean["seeder"], after)))
    targets = (1 - REAL_RESULT) * later + REAL_RESULT * result
    errors: jax.Array = optax.softmax_cross_entropy(_strengths(nets["seeder"], before), targets)
    return errors.mean()


def _strengths(net: Net, standings: jax.Array) -> jax.Array:
    seats = standings.reshape(len(standings), MOST_SEATS, -1)
    return jnp.where(seats[..., -1] > 0, run(net, seats[..., :-1])[..., 0], FAR_BELOW)
