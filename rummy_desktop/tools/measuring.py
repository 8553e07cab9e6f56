"""Running many numbered trials, and summing them up."""

import math
import statistics
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

T = TypeVar("T")


def in_parallel(task: Callable[[int], T], numbers: range, jobs: int) -> Iterator[T]:
    """The task's result for each deal number, in order, with progress on stderr."""
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        try:
            for done, result in enumerate(pool.map(task, numbers, chunksize=10), 1):
                if done % 50 == 0 or done == len(numbers):
                    end = "\n" if done == len(numbers) else ""
                    print(f"\r{done}/{len(numbers)}", end=end, file=sys.stderr, flush=True)
                yield result
        finally:
            pool.shutdown(cancel_futures=True)


def interval(samples: Sequence[float]) -> float | None:
    """Half the width of the 95% interval of the mean; None for a single sample."""
    return 1.96 * statistics.stdev(samples) / math.sqrt(len(samples)) if samples[1:] else None


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[int(share * len(samples))]
