"""The expert's weights: plain JSON, with the names of the features that they were fitted to."""

import json
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple

from ...asset_folder import ASSETS
from .compiled.network import Layers, Network
from .features import card_feature_names, feature_names

POINTS_PER_UNIT = 40


class Output(IntEnum):
    """What the valuer estimates. Points are in units of `POINTS_PER_UNIT`."""

    VALUE = 0  # net points against the whole training pool; the expert plays by this
    VALUE_AGAINST_EXPERT = 1
    THEIR_PENALTY = 2  # what declaring now would win


class Weights(NamedTuple):
    """The reader judges each card by the opponent's moves, and the valuer builds on that."""

    reader: Network
    valuer: Network

    @classmethod
    def of(cls, reader: Layers, valuers: Sequence[Layers]) -> "Weights":
        return cls(
            Network([reader], len(card_feature_names())), Network(valuers, len(feature_names()))
        )

    @classmethod
    def from_json(cls, text: bytes) -> "Weights":
        """Raises `ValueError` if the weights were fitted to other features."""
        data = json.loads(text)
        for key, names in _names().items():
            for place, (fitted, made) in enumerate(zip_longest(data[key], names), 1):
                if fitted != made:
                    raise ValueError(
                        f"{key}: number {place} is {fitted} in the weights, but {made} in the code"
                    )
        return cls.of(data["reader"], data["valuers"])


def to_data(reader: Layers, valuers: Sequence[Layers]) -> dict[str, Any]:
    return {**_names(), "reader": reader, "valuers": valuers}


def _names() -> dict[str, tuple[str, ...]]:
    return {"card_features": card_feature_names(), "features": feature_names()}


@cache
def shipped_weights() -> Weights:
    return Weights.from_json((ASSETS / "expert.json").read_bytes())
