import json

import pytest

pytest.importorskip("jax", reason="training needs JAX")

import numpy as np

from rummy_desktop.asset_folder import ASSETS
from rummy_desktop.opponent.expert.weights import POINTS_PER_UNIT, Output
from rummy_desktop.tools.training.calibrating import LEVEL_INPUTS, calibrated, play_levels
from rummy_desktop.tools.training.networks import run
from rummy_desktop.tools.training.selfplay import FEATURES


def outputs(valuer, features):
    return np.array(run([(np.array(rows[:-1]), np.array(rows[-1])) for rows in valuer], features))


def test_a_level_is_fitted_to_its_results_and_the_expert_plays_as_before():
    layers = json.loads((ASSETS / "expert.json").read_bytes())
    rows = play_levels(layers, 0, 20)
    features = rows[:, :FEATURES].astype(float)
    assert (features[:, LEVEL_INPUTS].sum(axis=1) == 1).all()
    before, casual = outputs(layers["valuer"], features), features[:, LEVEL_INPUTS[1]] == 1
    rows[:, FEATURES:-1] = before
    rows[casual, FEATURES + Output.VALUE] += 5 / POINTS_PER_UNIT
    valuer = calibrated(layers["valuer"], np.tile(rows, (200, 1)))
    gains = (outputs(valuer, features) - before)[:, Output.VALUE] * POINTS_PER_UNIT
    assert 3 < gains[casual].mean() < 7 and abs(gains[~casual].mean()) < 0.5
    features[:, LEVEL_INPUTS] = 0
    assert (outputs(valuer, features) == outputs(layers["valuer"], features)).all()
