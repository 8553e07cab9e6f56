"""95% intervals, for the coach and for the benchmarks."""

import math
import statistics
from collections.abc import Sequence

Z_95 = 1.96


def interval(samples: Sequence[float]) -> float | None:
    """Half the width of the 95% interval of the mean; None for a single sample."""
    return Z_95 * statistics.stdev(samples) / math.sqrt(len(samples)) if samples[1:] else None


def student(freedom: int) -> float:
    """Student's t, by the first terms of its expansion, replaces `Z_95` for few samples."""
    return Z_95 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
