"""Fitting the value network to recorded positions, by TD(λ) and Adam."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..opponent.network import Output
from ..opponent.valuer import FEATURES

Floats = NDArray[np.float32]

WIDTHS = (FEATURES, 128, 32, len(Output))
LAMBDA = 0.6
BATCH = 512
AVERAGING = 0.999  # play uses a running mean of the weights, which smooths the noise of the steps
DECAY = 0.02
SHARE = np.array([1, 0.5, 0.3, 0.3, 0.5], np.float32)  # of the loss, for each output


class Learner:
    def __init__(self, seed: int) -> None:
        dice = np.random.default_rng(seed)
        self.layers: list[Floats] = []
        for size, width in pairwise(WIDTHS):
            weights = dice.normal(0, size**-0.5, (size, width))
            self.layers.append(np.vstack([weights, np.zeros(width)]).astype(np.float32))
        # Random play never finishes a deal, so one unit starts out knowing that nearer is better.
        first, second, last = self.layers
        first[:, 0], second[:, 0], last[:] = 0, 0, 0
        first[:6, 0] = np.linspace(1, 0, 6)
        second[0, 0] = last[0, Output.VALUE] = 1
        self.mean = [layer.copy() for layer in self.layers]
        self.speed = [np.zeros_like(layer) for layer in self.layers]
        self.spread = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def fit(
        self, features: Floats, labels: NDArray[np.void], rate: float, dice: np.random.Generator
    ) -> float:
        """One pass over whole chains. Gives the mean squared error of the value."""
        targets = _targets(_forward(self.mean, features)[-1], labels)
        share = np.tile(SHARE, (len(labels), 1))
        share[:, Output.VALUE] *= labels["played"]
        share[:, Output.VALUE_AGAINST_EXPERT] *= labels["played"] & labels["self_play"]
        share[:, Output.THEIR_PENALTY] *= np.where(labels["self_play"], 1, 0.5)
        share[:, Output.THEY_TAKE_IT] *= labels["played"]
        batches = np.array_split(dice.permutation(len(labels)), max(1, len(labels) // BATCH))
        errors = [self._step(features[rows], targets[rows], share[rows], rate) for rows in batches]
        return float(np.mean(errors))

    def _step(self, features: Floats, targets: Floats, share: Floats, rate: float) -> float:
        values = _forward(self.layers, features)
        miss = values[-1] - targets
        slope = miss * share / len(features)
        error = float(slope[:, Output.VALUE] @ miss[:, Output.VALUE])
        self.steps += 1
        keep = min(AVERAGING, self.steps / (self.steps + 9))
        for depth in reversed(range(len(self.layers))):
            layer = self.layers[depth]
            gradient = np.vstack([values[depth].T @ slope, slope.sum(0)])
            if depth:
                slope = (slope @ layer[:-1].T) * (values[depth] > 0)
            # The tiny terms keep idle weights clear of denormal numbers, which are very slow.
            self.speed[depth] += 0.1 * (gradient - self.speed[depth]) + 1e-20
            self.spread[depth] += 0.001 * (gradient * gradient - self.spread[depth]) + 1e-20
            scale = np.sqrt(self.spread[depth] / (1 - 0.999**self.steps)) + 1e-8
            layer -= rate * (self.speed[depth] / scale + DECAY * layer)
            self.mean[depth] += (1 - keep) * (layer - self.mean[depth])
        return error


def _forward(layers: list[Floats], features: Floats) -> list[Floats]:
    values = [features]
    for depth, layer in enumerate(layers, 1):
        out = values[-1] @ layer[:-1]
        out += layer[-1]
        values.append(np.maximum(out, 0, out=out) if depth < len(layers) else out)
    return values


def _targets(outputs: Floats, labels: NDArray[np.void]) -> Floats:
    # A win pays the estimate of their penalty and not the real one: the same mean, less noise.
    final = np.where(labels["won"], outputs[:, Output.THEIR_PENALTY], labels["reward"])[:, None]
    values = np.where(labels["won"][:, None] & ~labels["played"][:, None], final, outputs[:, :2])
    following = np.arange(len(labels)) + labels["step"]
    ends = (labels["step"] == 0)[:, None]
    trace = (LAMBDA * labels["played"][following])[:, None].astype(np.float32)
    returns = values
    for _ in range(10):
        later = values[following]
        returns = np.where(ends, final, later + trace * (returns[following] - later))
    facts = [labels[name] for name in ("their_penalty", "their_distance", "they_take_it")]
    return np.column_stack([returns, *facts]).astype(np.float32)
