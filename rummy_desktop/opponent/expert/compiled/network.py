# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""A small dense network, with rectified hidden layers."""

from array import array

import cython

if not cython.compiled:
    from math import exp

    from .dense import dense

WIDEST, MOST_OUTPUTS = 256, 16

# Each layer is a row for each input, then the row of biases.
Layers = list[list[list[float]]]


class Network:
    def __init__(self, layers: Layers, inputs: int) -> None:
        """Raises `ValueError` unless every layer fits the one before it."""
        widths = [inputs] + [len(rows[0]) for rows in layers]
        shape = [[widths[at + 1]] * (widths[at] + 1) for at in range(len(layers))]
        self.depth, self.outputs = len(layers), widths[len(layers)]
        fits = [[len(row) for row in rows] for rows in layers] == shape
        if not fits or max(widths) > WIDEST or self.outputs > MOST_OUTPUTS:
            raise ValueError(f"the layers do not fit {inputs} inputs and each other")
        self.widths = array("i", widths)
        self.weights = array("f", [value for rows in layers for row in rows for value in row])

    def run(self, inputs: list[float], outputs: list[float]) -> None:
        """It keeps no state, so threads can share a network."""
        if not cython.compiled:
            values, sums = [0.0] * WIDEST, [0.0] * WIDEST
        dense(inputs, self.widths[0], self.weights, 0, self.widths[1], sums)
        start = 0
        for layer in range(1, self.depth):
            size = self.widths[layer]
            start += (self.widths[layer - 1] + 1) * size
            for at in range(size):
                values[at] = max(sums[at], 0)
            dense(values, size, self.weights, start, self.widths[layer + 1], sums)
        for at in range(self.outputs):
            outputs[at] = sums[at]


def chance(logit: float) -> float:
    return 1 / (1 + exp(min(-logit, 30.0)))
