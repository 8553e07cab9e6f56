"""Running many numbered trials, and summing them up."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

MOST_JOBS_ON_WINDOWS = 61  # it cannot wait on more processes

T = TypeVar("T")


def process_pool(jobs: int) -> ProcessPoolExecutor:
    most = MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else jobs
    return ProcessPoolExecutor(min(jobs, most), get_context("spawn"))


def in_parallel(task: Callable[[int], T], numbers: range, jobs: int) -> Iterator[T]:
    """The task's result for each deal number, in order, with progress on stderr."""
    with process_pool(jobs) as pool:
        try:
            for done, result in enumerate(pool.map(task, numbers, chunksize=10), 1):
                if done % 50 == 0 or done == len(numbers):
                    end = "\n" if done == len(numbers) else ""
                    print(f"\r{done}/{len(numbers)}", end=end, file=sys.stderr, flush=True)
                yield result
        finally:
            pool.shutdown(cancel_futures=True)


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[int(share * len(samples))]
