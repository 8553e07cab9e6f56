"""What the stages of training share: playing on every core, and going on from a checkpoint."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from pathlib import Path
from typing import TypeVar

import jax
import numpy as np

from .networks import Fit

_STARTED = time.monotonic()

T = TypeVar("T")


def shared_out(
    pool: Executor, work: Callable[[int, int], T], numbers: range, each: int = 250
) -> Iterator[T]:
    """`work` takes the first of its numbers and their count. It starts at once."""
    firsts = numbers[::each]
    return pool.map(work, firsts, [min(each, numbers.stop - first) for first in firsts])


def report(progress: str) -> None:
    print(f"{time.monotonic() - _STARTED:5.0f} s  {progress}", file=sys.stderr)


def save(path: Path, fit: Fit, rounds: int) -> None:
    np.savez(partial := path.with_name("partial.npz"), *jax.tree.leaves(fit), rounds=rounds)
    partial.replace(path)


def resume(path: Path, fit: Fit) -> tuple[Fit, int]:
    """The fit that was saved and its count of rounds or, if none was, `fit` and 0."""
    if not path.exists():
        return fit, 0
    leaves, shape = jax.tree.flatten(fit)
    with np.load(path) as saved:
        fit = jax.tree.unflatten(shape, [saved[f"arr_{at}"] for at in range(len(leaves))])
        return fit, int(saved["rounds"])
