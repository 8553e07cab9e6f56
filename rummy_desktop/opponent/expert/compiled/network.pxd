import cython


@cython.final
cdef class Network:
    cdef readonly int members, depth, outputs
    cdef int[::1] widths
    cdef float[::1] weights

    @cython.locals(
        values=cython.float[256], sums=cython.float[256], value=cython.float,
        start=Py_ssize_t, row=Py_ssize_t, j=Py_ssize_t, width=Py_ssize_t,
    )
    cdef void run(self, const float* inputs, float* outputs) noexcept nogil


cdef double chance(double logit) noexcept nogil
