# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, cpow=True, initializedcheck=False
"""Small dense networks of one shape, whose outputs are averaged."""

from array import array
from collections.abc import Sequence

import cython

WIDEST = 256

# Each layer is a row for each input, then the row of biases.
Layers = list[list[list[float]]]


class Network:
    def __init__(self, members: Sequence[Layers], inputs: int) -> None:
        """Raises `ValueError` unless every layer fits the one before it."""
        widths = [inputs] + [len(rows[0]) for rows in members[0]]
        shape = [[widths[at + 1]] * (widths[at] + 1) for at in range(len(widths) - 1)]
        for layers in members:
            if [[len(row) for row in rows] for rows in layers] != shape or max(widths) > WIDEST:
                raise ValueError(f"the layers do not fit {inputs} inputs and each other")
        self.members, self.depth, self.outputs = len(members), len(shape), widths.pop()
        self.widths = array("i", [*widths, self.outputs])
        self.weights = array(
            "f", [value for layers in members for rows in layers for row in rows for value in row]
        )

    def run(self, inputs: list[float], outputs: list[float]) -> None:
        """It keeps no state, so threads can share a network."""
        if not cython.compiled:
            values, sums = [0.0] * WIDEST, [0.0] * WIDEST
        start = 0
        for j in range(self.outputs):
            outputs[j] = 0
        for _ in range(self.members):
            for i in range(self.widths[0]):
                values[i] = inputs[i]
            for layer in range(self.depth):
                size, width = self.widths[layer], self.widths[layer + 1]
                for j in range(width):
                    sums[j] = self.weights[start + size * width + j]
                for i in range(size):
                    value = values[i]
                    if value != 0:
                        row = start + i * width
                        for j in range(width):
                            sums[j] += value * self.weights[row + j]
                for j in range(width):
                    values[j] = max(sums[j], 0)
                start += (size + 1) * width
            for j in range(self.outputs):
                outputs[j] += sums[j] / self.members


def chance(logit: float) -> float:
    odds_against: float = 2.718281828 ** min(-logit, 30.0)
    return 1 / (1 + odds_against)
