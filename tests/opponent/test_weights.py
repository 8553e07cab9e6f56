import json

import pytest

from rummy_desktop.asset_folder import ASSETS
from rummy_desktop.opponent.expert.features import card_feature_names, feature_names
from rummy_desktop.opponent.expert.weights import Weights


def shipped():
    return json.loads((ASSETS / "expert.json").read_bytes())


@pytest.mark.parametrize("names", [feature_names, card_feature_names])
def test_no_two_features_share_a_name(names):
    assert len(set(names())) == len(names())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data["features"].pop(), "is None in the weights"),
        (lambda data: data["features"].append("luck"), "is luck in the weights, but None"),
        (lambda data: data["card_features"].reverse(), "card_features: number 1"),
        (lambda data: data["valuers"][0][0].pop(), "do not fit"),
        (lambda data: data["reader"][1][3].pop(), "do not fit"),
    ],
)
def test_weights_fitted_to_other_features_are_refused(spoil, cause):
    spoil(data := shipped())
    with pytest.raises(ValueError, match=cause):
        Weights.from_json(json.dumps(data).encode())
