"""The whole of training: the reader and the gauge, the valuer, and the networks for matches."""

import json
import math
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path

import numpy as np

from ...opponent.expert.compiled.network import Layers
from ...opponent.expert.features import feature_names
from ...opponent.expert.weights import to_json
from ...storage.files import write_whole
from ..measuring import process_pool
from .forecasting import fit_forecasts, no_forecasts
from .losses import chances_loss
from .networks import Fit, fitter
from .reading import OUTPUTS, Halves, watch_deals
from .rounds import report, shared_out
from .valuing import fit_valuer

# Deals for the other stages, for each deal for the valuer
WATCHED, FORECAST = 0.08, 0.7
READER, GAUGE = (64, 32), (32,)  # hidden layers
SHAPE, RATE = (32, 1024), 4.5e-3  # steps to a call, and rows to a step

Networks = dict[str, Layers]


def train(folder: Path, deals: int, jobs: int) -> Path:
    """Train in `folder`, going on from its checkpoints if it has any. Gives the weights' file."""
    folder.mkdir(parents=True, exist_ok=True)
    with process_pool(jobs) as pool:
        layers = no_forecasts()
        layers |= _stage(
            folder / "readers.json", lambda: _readers(pool, math.ceil(WATCHED * deals))
        )
        layers |= _stage(
            folder / f"valuer-{deals}.json",
            lambda: {"valuer": fit_valuer(folder, pool, layers, deals)},
        )
        layers |= fit_forecasts(folder, pool, layers, math.ceil(FORECAST * deals))
    write_whole(folder / "expert.json", to_json(layers))
    return folder / "expert.json"


def _stage(path: Path, fit: Callable[[], Networks]) -> Networks:
    """A stage that has ended is not run again."""
    if not path.exists():
        write_whole(path, json.dumps(fit()).encode())
    networks: Networks = json.loads(path.read_bytes())
    return networks


def _readers(pool: Executor, deals: int) -> Networks:
    watched = shared_out(pool, watch_deals, range(deals))
    cards, hands = map(np.concatenate, zip(*watched, strict=True))
    report(f"watched {deals} deals")
    return {
        "reader": _fit_chances("reader", READER, cards, passes=4),
        "gauge": _fit_chances("gauge", GAUGE, hands, passes=12),
    }


def _fit_chances(name: str, hidden: tuple[int, ...], rows: Halves, passes: int) -> Layers:
    fit = Fit.new(**{name: (len(feature_names()[name]), *hidden, OUTPUTS)})
    fit_batches, rng = fitter(chances_loss), np.random.default_rng(0)
    calls = math.ceil(passes * len(rows) / math.prod(SHAPE))
    for call in range(calls):
        batches = rows[rng.integers(len(rows), size=SHAPE)]
        fit, error = fit_batches(fit, batches, RATE * (1.02 - call / calls))
    report(f"{name}: loss {error:.4f}")
    return fit.layers(name)
