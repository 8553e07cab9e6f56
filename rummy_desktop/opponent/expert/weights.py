"""The expert's weights: plain JSON, with the names of the features that they were fitted to."""

import json
from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from ...asset_folder import ASSETS
from .compiled.network import Layers, Network
from .features import feature_names

POINTS_PER_UNIT = 40


class Output(IntEnum):
    """What the valuer estimates. Points are in units of `POINTS_PER_UNIT`."""

    VALUE = 0  # net points
    WIN_CHANCE = 1
    PAID = 2  # what is paid on average, counting a win as nothing
    WINNINGS = 3  # what declaring now would win


class Weights(NamedTuple):
    """From a rival's moves, the reader judges each card and the gauge their hand as a whole."""

    reader: Network
    gauge: Network
    valuer: Network

    @classmethod
    def of(cls, layers: Mapping[str, Layers]) -> "Weights":
        return cls(*(Network(layers[name], len(feature_names()[name])) for name in cls._fields))

    @classmethod
    def from_json(cls, text: bytes) -> "Weights":
        """Raises `ValueError` if the weights were fitted to other features."""
        data = json.loads(text)
        for name, features in feature_names().items():
            for place, (fitted, made) in enumerate(
                zip_longest(data["features"][name], features), 1
            ):
                if fitted != made:
                    raise ValueError(
                        f"{name}: input {place} is {fitted} in the weights, but {made} in the code"
                    )
        return cls.of(data)


def to_json(layers: Mapping[str, Layers]) -> bytes:
    return json.dumps({"features": feature_names(), **layers}, separators=(",", ":")).encode()


@cache
def shipped_weights() -> Weights:
    return Weights.from_json((ASSETS / "expert.json").read_bytes())
