"""The last stage: fitting what the valuer makes of the level being faced to real results.

Self-play meets the gentler levels too seldom to value them. Only the weights of the level's own
inputs change, so the expert, which is never told the level, plays exactly as before.
"""

import math
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np

from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.features import feature_names
from ...opponent.expert.weights import Output
from .losses import RESULT_WEIGHTS, WINNINGS_WEIGHT
from .networks import Fit, Net, Nets, fitter, run
from .reading import Halves
from .selfplay import BEFORE, FEATURES, PLAYED, play_deals

POOL = {"beginner": 15, "casual": 45, "strong": 25, "expert": 15}
LEVEL_INPUTS = [at for at, name in enumerate(feature_names()["valuer"]) if name.startswith("level")]
WEIGHTS = jnp.append(RESULT_WEIGHTS, WINNINGS_WEIGHT)
SHAPE, PASSES, RATE = (32, 1024), 3, 3e-3


def play_levels(layers: dict[str, Layers], first: int, count: int) -> Halves:
    """A row for each position: its features, what each output came to, and the count of rivals."""
    positions, labels = play_deals(layers, first, count, POOL, told=1)
    results = np.column_stack([labels["result"], labels["winnings"], labels["rivals"]])
    kinds = {BEFORE: labels["drew"], PLAYED: labels["paired"] & ~labels["declared"]}
    rows = [
        np.hstack([positions[:, kind, :FEATURES], results])[happened & labels["finished"]]
        for kind, happened in kinds.items()
    ]
    return np.concatenate(rows).astype(np.float16)


def calibrated(valuer: Layers, rows: Halves) -> Layers:
    net = [(jnp.array(layer[:-1]), jnp.array(layer[-1])) for layer in valuer]
    fit = Fit.new(change=(len(LEVEL_INPUTS), len(valuer[0][0])))
    fit = fit._replace(nets=jax.tree.map(jnp.zeros_like, fit.nets))
    fit_batches, rng = fitter(partial(_loss, net)), np.random.default_rng(0)
    calls = math.ceil(PASSES * len(rows) / math.prod(SHAPE))
    for call in range(calls):
        batches = rows[rng.integers(len(rows), size=SHAPE)]
        fit, _ = fit_batches(fit, batches, RATE * (1 - call / calls))
    first = np.array(valuer[0])
    first[LEVEL_INPUTS] += np.array(fit.layers("change")[0][:-1])
    return [first.round(5).tolist(), *valuer[1:]]


def _loss(net: Net, nets: Nets, mean: Nets, rows: jax.Array) -> jax.Array:
    (weights, biases), ((change, _),) = net[0], nets["change"]
    changed = [(weights.at[jnp.array(LEVEL_INPUTS)].add(change), biases), *net[1:]]
    ends = [FEATURES, FEATURES + len(Output)]
    features, results, rivals = jnp.split(rows.astype(float), ends, axis=1)
    return jnp.mean(((run(changed, features) - results) ** 2 / rivals) @ WEIGHTS)
