import json

import pytest

from rummy_desktop.asset_folder import ASSETS
from rummy_desktop.opponent.expert.features import feature_names
from rummy_desktop.opponent.expert.weights import Weights


def shipped():
    return json.loads((ASSETS / "expert.json").read_bytes())


def test_no_two_features_of_a_network_share_a_name():
    assert all(len(set(names)) == len(names) for names in feature_names().values())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data["features"]["valuer"].pop(), "is None in the weights"),
        (lambda data: data["features"]["gauge"].append("luck"), "is luck in the weights, but None"),
        (lambda data: data["features"]["reader"].reverse(), "reader: input 1"),
        (lambda data: data["valuer"][0].pop(), "do not fit"),
        (lambda data: data["reader"][1][3].pop(), "do not fit"),
    ],
)
def test_weights_fitted_to_other_features_are_refused(spoil, cause):
    spoil(data := shipped())
    with pytest.raises(ValueError, match=cause):
        Weights.from_json(json.dumps(data).encode())
