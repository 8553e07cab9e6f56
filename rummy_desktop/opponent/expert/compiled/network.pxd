import cython
from libc.math cimport expf as exp

from .dense cimport dense


@cython.final
cdef class Network:
    cdef readonly int depth, outputs
    cdef int[::1] widths
    cdef float[::1] weights

    @cython.locals(values=cython.float[256], sums=cython.float[256])
    cdef void run(self, const float* inputs, float* outputs) noexcept nogil


cdef float chance(float logit) noexcept nogil
