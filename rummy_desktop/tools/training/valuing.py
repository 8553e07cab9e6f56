"""Training the valuer by TD(λ), with the luck of the stock taken out of its targets."""

import numpy as np
from numpy.typing import NDArray

from ...opponent.expert.features import feature_names
from ...opponent.expert.weights import Output
from .learner import Floats, Learner

LAMBDA = 0.6
# Four more outputs learn what each kind of luck is worth. They are not shipped.
LUCK = slice(len(Output), len(Output) + 4)
WIDTHS = (len(feature_names()), 160, 32, LUCK.stop)


def new_valuer() -> Learner:
    """Random play never finishes a deal, so one unit starts out knowing that nearer is better."""
    learner = Learner(WIDTHS)
    for first, second, last in (learner.layers, learner.mean):
        first[:, 0], second[:, 0], last[:] = 0, 0, 0
        first[:6, 0] = np.linspace(1, 0, 6)
        second[0, 0] = last[0, Output.VALUE] = 1
    return learner


def targets_and_shares(outputs: Floats, labels: NDArray[np.void]) -> tuple[Floats, Floats]:
    played, luck = labels["played"], labels["luck"]
    # A win pays the estimate of their penalty and not the real one: the same mean, less noise.
    final = np.where(labels["won"], outputs[:, Output.THEIR_PENALTY], labels["reward"])[:, None]
    values = np.where((labels["won"] & ~played)[:, None], final, outputs[:, :2])
    explained = (luck * outputs[:, LUCK]).sum(axis=1, keepdims=True)
    following = np.arange(len(labels)) + labels["step"]
    ends, later = (labels["step"] == 0)[:, None], values[following]
    trace = np.float32(LAMBDA) * played[following, None]
    returns = values
    for _ in range(10):
        returns = np.where(ends, final, later + trace * (returns[following] - later)) - explained
    surprise = returns[:, :1] - outputs[:, :1]
    worth = outputs[:, LUCK] + surprise / np.where(luck == 0, 1, luck)
    targets = np.column_stack([returns, labels["their_penalty"], worth])
    # A self-play deal gives two chains, and the people whom the expert meets are seldom experts.
    share = played * np.where(labels["self_play"], 0.3, 1)
    shares = [share, played & labels["self_play"], np.full(len(labels), 0.2), luck**2]
    return targets.astype(np.float32), np.column_stack(shares).astype(np.float32)
