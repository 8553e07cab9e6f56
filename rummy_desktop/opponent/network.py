"""The expert's small networks, and their weights as plain JSON."""

import json
from array import array
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from . import _network

POINTS_PER_UNIT = 40

# Each layer is a row for each input, then the row of biases.
Layers = list[list[list[float]]]


class Output(IntEnum):
    """What the network estimates. Points are in units of `POINTS_PER_UNIT`."""

    VALUE = 0  # net points against the whole training pool; the expert plays by this
    VALUE_AGAINST_EXPERT = 1
    THEIR_PENALTY = 2  # what declaring now would win


class Network:
    def __init__(self, layers: Layers) -> None:
        self._layers = [
            (array("f", [weight for row in rows for weight in row]), len(rows) - 1, len(rows[0]))
            for rows in layers
        ]

    def run(self, values: "array[float]") -> "array[float]":
        """The outputs for each row of features."""
        for depth, (weights, size, width) in enumerate(self._layers, 1):
            out = array("f", bytes(4 * width * (len(values) // size)))
            _network.layer(values, weights, width, depth < len(self._layers), out)
            values = out
        return values


class Committee:
    """Networks of one shape, whose outputs are averaged."""

    def __init__(self, members: Sequence[Layers]) -> None:
        self.members = [Network(layers) for layers in members]

    def run(self, values: "array[float]") -> list[float]:
        outputs = [member.run(values) for member in self.members]
        return [total / len(outputs) for total in map(sum, zip(*outputs, strict=True))]


class Weights(NamedTuple):
    """The reader judges each card by the opponent's moves, and the valuer builds on that."""

    reader: Network
    valuer: Committee

    @classmethod
    def from_json(cls, text: bytes) -> "Weights":
        layers = json.loads(text)
        return cls(Network(layers["reader"]), Committee(layers["valuers"]))


@cache
def shipped_weights() -> Weights:
    return Weights.from_json((files("rummy_desktop.assets") / "expert.json").read_bytes())
