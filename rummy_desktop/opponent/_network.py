# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""One dense layer for a batch. Cython compiles this file; it also runs as it stands."""

import cython


def layer(
    inputs: cython.float[::1],
    weights: cython.float[::1],
    width: cython.int,
    rectify: cython.bint,
    out: cython.float[::1],
) -> None:
    """`weights` holds a row of `width` for each input, then the row of biases."""
    size: cython.int = len(weights) // width - 1
    count: cython.int = len(inputs) // size
    n: cython.int
    i: cython.int
    j: cython.int
    value: cython.float
    sums = cython.declare(cython.float[256])
    if width > 256 or len(out) != count * width:
        raise ValueError(width)
    if not cython.compiled:
        sums = [0.0] * width
    with cython.nogil:
        for n in range(count):
            for j in range(width):
                sums[j] = weights[size * width + j]
            for i in range(size):
                value = inputs[n * size + i]
                if value != 0:
                    row: cython.Py_ssize_t = i * width
                    for j in range(width):
                        sums[j] += value * weights[row + j]
            for j in range(width):
                out[n * width + j] = 0 if rectify and sums[j] < 0 else sums[j]
