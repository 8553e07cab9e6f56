"""Dense networks in JAX, and passes of optax's AdamW over them."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import numpy as np
import optax

from ...opponent.expert.compiled.network import Layers

Net = list[tuple[jax.Array, jax.Array]]
Nets = dict[str, Net]
# Of the networks being fitted, their running mean, and a batch
Loss = Callable[[Nets, Nets, Any], jax.Array]

DECAY = 0.02
AVERAGING = 0.002  # play uses a running mean of the weights, which smooths the noise of the steps
_ADAM = optax.chain(optax.scale_by_adam(), optax.add_decayed_weights(DECAY))


class Fit(NamedTuple):
    nets: Nets
    mean: Nets
    adam: Any
    steps: jax.Array

    @classmethod
    def new(cls, **widths: Sequence[int]) -> "Fit":
        rng = np.random.default_rng(0)
        nets = {name: _new_net(rng, sizes) for name, sizes in widths.items()}
        return cls(nets, nets, _ADAM.init(nets), jax.numpy.zeros((), int))

    def layers(self, name: str) -> Layers:
        return [np.vstack(layer).astype(float).round(5).tolist() for layer in self.mean[name]]


def last_hidden(net: Net, values: jax.Array) -> jax.Array:
    for weights, biases in net[:-1]:
        values = jax.nn.relu(values @ weights + biases)
    return values


def run(net: Net, values: jax.Array) -> jax.Array:
    return last_hidden(net, values) @ net[-1][0] + net[-1][1]


def fitter(loss: Loss) -> Callable[[Fit, Any, float], tuple[Fit, jax.Array]]:
    """Gives a function that takes a step for each of a stack of batches, at a learning rate."""

    def fit_batches(fit: Fit, batches: Any, rate: float) -> tuple[Fit, jax.Array]:
        def step(fit: Fit, batch: Any) -> tuple[Fit, jax.Array]:
            error, slopes = jax.value_and_grad(loss)(fit.nets, fit.mean, batch)
            changes, adam = _ADAM.update(slopes, fit.adam, fit.nets)
            nets = optax.apply_updates(fit.nets, jax.tree.map(lambda one: -rate * one, changes))
            share = jax.numpy.maximum(AVERAGING, 9 / (fit.steps + 9))
            return Fit(
                nets, optax.incremental_update(nets, fit.mean, share), adam, fit.steps + 1
            ), error

        fit, errors = jax.lax.scan(step, fit, batches)
        return fit, errors.mean()

    return jax.jit(fit_batches)


def _new_net(rng: np.random.Generator, widths: Sequence[int]) -> Net:
    net = []
    for depth, (size, width) in enumerate(pairwise(widths), 2):
        spread = size**-0.5 * (0.1 if depth == len(widths) else 1)
        weights = jax.numpy.asarray(rng.normal(0, spread, (size, width)), np.float32)
        net.append((weights, jax.numpy.zeros(width)))
    return net
