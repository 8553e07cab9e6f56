"""One layer of a network. Compiled modules use the C in dense.pxd, which is many times faster."""

from collections.abc import Sequence


def dense(
    inputs: list[float],
    size: int,
    weights: Sequence[float],
    start: int,
    width: int,
    out: list[float],
) -> None:
    """From `start`, `weights` has a row of `width` for each input, then the row of biases."""
    sums = list(weights[start + size * width : start + (size + 1) * width])
    for at in range(size):
        if value := inputs[at]:
            row = weights[start + at * width : start + (at + 1) * width]
            sums = [total + value * weight for total, weight in zip(sums, row, strict=True)]
    out[:width] = sums
