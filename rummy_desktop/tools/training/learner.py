"""Fitting a small network by Adam."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...opponent.expert.compiled.network import Layers

Floats = NDArray[np.float32]

BATCH = 512
AVERAGING = 0.999  # play uses a running mean of the weights, which smooths the noise of the steps
DECAY = 0.02


class Learner:
    def __init__(self, widths: tuple[int, ...], logistic: bool = False, seed: int = 0) -> None:
        """With `logistic`, the outputs are the logits of chances."""
        rng = np.random.default_rng(seed)
        self._logistic = logistic
        self.layers: list[Floats] = []
        for size, width in pairwise(widths):
            weights = rng.normal(0, size**-0.5, (size, width))
            self.layers.append(np.vstack([weights, np.zeros(width)]).astype(np.float32))
        self.mean = [layer.copy() for layer in self.layers]
        self.speed = [np.zeros_like(layer) for layer in self.layers]
        self.spread = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def predict(self, features: Floats) -> Floats:
        return _forward(self.mean, features)[-1]

    def rows(self, outputs: int | None = None) -> Layers:
        """The weights as plain lists, for the first few outputs or all."""
        layers = [*self.mean[:-1], self.mean[-1][:, :outputs]]
        return [layer.astype(float).round(5).tolist() for layer in layers]

    def state(self) -> list[Floats]:
        return [*self.layers, *self.mean, *self.speed, *self.spread]

    def fit(
        self,
        features: Floats,
        targets: Floats,
        share: Floats,
        rate: float,
        rng: np.random.Generator,
    ) -> float:
        """One pass, weighting each target by its `share`. Gives the first output's error²."""
        batches = np.array_split(rng.permutation(len(features)), max(1, len(features) // BATCH))
        errors = [self._step(features[rows], targets[rows], share[rows], rate) for rows in batches]
        return float(np.mean(errors))

    def _step(self, features: Floats, targets: Floats, share: Floats, rate: float) -> float:
        values = _forward(self.layers, features)
        out = 0.5 + 0.5 * np.tanh(values[-1] / 2) if self._logistic else values[-1]
        miss = out - targets
        slope = miss * share / len(features)
        error = float(slope[:, 0] @ miss[:, 0])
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
