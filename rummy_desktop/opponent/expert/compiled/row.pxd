import cython

cdef int ROOM


@cython.final
cdef class Row:
    cdef float values[256]
    cdef int size
    cdef bint naming
    cdef readonly list names

    cdef void put(self, const char* name, float value) noexcept nogil
    cdef void put_one_of(self, const char* name, int which, int count, float value) noexcept nogil
    cdef void put_near(
        self, const char* name, float beside, float beyond, float same_rank
    ) noexcept nogil
    cdef void note(self, const char* name, int part) noexcept nogil
