"""The expert's weights: plain JSON, with the names of the features that they were fitted to."""

import json
from collections.abc import Mapping
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from ...asset_folder import ASSETS
from .compiled.network import Layers, Network
from .features import feature_names


class Weights(NamedTuple):
    reader: Network  # from a rival's moves, what each card is to them
    gauge: Network  # from the same, how near their hand is
    valuer: Network  # what a position is worth
    forecaster: Network  # what to add to that, for the rivals' level and the match
    seeder: Network  # a player's strength in a match, from the standings
    payer: Network  # what a player will pay if they lose the deal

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
