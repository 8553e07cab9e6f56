"""What each network is fitted to."""

from typing import Any

import jax
import jax.numpy as jnp
import optax

from ...opponent.expert.outputs import BANDS, RESULTS, VALUE, WIN_CHANCE, WINNINGS
from .networks import Nets, last_hidden, run
from .reading import OUTPUTS
from .selfplay import AFTER_PLAYED, BEFORE, FEATURES, OTHER, PLAYED

RESULT_WEIGHTS = jnp.array([1, 0.4, 0.25, *[0.03] * BANDS])
GAP_WEIGHT = 8  # of the gap between two discards, against their level
DRAW_WEIGHT = 1.5
WINNINGS_WEIGHT = 0.15
# Of the deal's real result in a level's target. The rest is the critic's view a round later, which
# is far less noisy but has the networks' own errors in it.
REAL_RESULT = 0.12


def chances_loss(nets: Nets, mean: Nets, rows: jax.Array) -> jax.Array:
    """The loss of the reader or the gauge, whose rows end with targets and then their weights."""
    (net,) = nets.values()
    ends = [rows.shape[1] - 2 * OUTPUTS, rows.shape[1] - OUTPUTS]
    features, targets, weights = jnp.split(rows.astype(float), ends, axis=1)
    errors: jax.Array = optax.sigmoid_binary_cross_entropy(run(net, features), targets)
    return (weights * errors).sum(axis=1).mean()


def result_weights(rivals: jax.Array) -> jax.Array:
    """For each row. A full table's net points swing further, and would drown the rest."""
    return RESULT_WEIGHTS / jnp.where(jnp.arange(RESULTS) == VALUE, rivals[:, None], 1)


def _values(nets: Nets, positions: jax.Array) -> tuple[jax.Array, jax.Array]:
    """The valuer's outputs, and the critic's, which corrects them by the hidden hands."""
    flat = positions.reshape(-1, positions.shape[-1]).astype(float)
    inner, (weights, biases) = last_hidden(nets["valuer"], flat[:, :FEATURES]), nets["valuer"][-1]
    outputs = inner @ weights + biases
    seen = jnp.concatenate([jax.lax.stop_gradient(inner), flat[:, FEATURES:]], axis=1)
    critic = jax.lax.stop_gradient(outputs[:, :RESULTS]) + run(nets["critic"], seen)
    return outputs.reshape(*positions.shape[:2], -1), critic.reshape(*positions.shape[:2], -1)


def values_loss(nets: Nets, mean: Nets, batch: tuple[jax.Array, dict[str, Any]]) -> jax.Array:
    positions, labels = batch
    outputs, critic = _values(nets, positions[:, :AFTER_PLAYED])
    _, later = _values(mean, positions[:, AFTER_PLAYED:])
    targets = jnp.where(labels["ended"][..., None], labels["endings"], later)
    surprise = (labels["result"] - targets[:, 0]) * labels["finished"][:, None]
    targets += REAL_RESULT * surprise[:, None]
    weights = result_weights(labels["rivals"])

    def pair_error(values: jax.Array) -> jax.Array:
        misses = values[:, PLAYED : OTHER + 1, :RESULTS] - targets
        errors = misses.mean(axis=1) ** 2 + GAP_WEIGHT * (misses[:, 0] - misses[:, 1]) ** 2 / 4
        return jnp.where(labels["paired"], (errors * weights).sum(axis=1), 0)

    # A draw is worth the valuer's own view of what follows, so that it compares well with a take.
    fixed = jax.lax.stop_gradient(outputs)
    winnings = fixed[:, BEFORE, WINNINGS]
    win = jnp.zeros_like(weights).at[:, VALUE].set(winnings).at[:, WIN_CHANCE].set(1)
    drawn = jnp.where(labels["declared"][:, None], win, fixed[:, PLAYED, :RESULTS])
    draw_error = labels["drew"] * ((outputs[:, BEFORE, :RESULTS] - drawn) ** 2 * weights).sum(1)
    # After the other discard too, which alone shows hands that are ready to declare
    misses = (outputs[..., WINNINGS] - labels["winnings"][:, None]) ** 2
    winnings_error = misses[:, BEFORE] + labels["paired"] * misses[:, OTHER]
    errors = pair_error(outputs) + pair_error(critic) + DRAW_WEIGHT * draw_error
    return jnp.mean(errors + WINNINGS_WEIGHT * winnings_error / labels["rivals"])
