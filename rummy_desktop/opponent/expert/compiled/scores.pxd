import cython
from libc.math cimport expf as exp, logf as log, sqrtf as sqrt

from .network cimport Network
from .row cimport Row

cdef int NO_MATCH, POOL, DEALS
cdef float CHIPS


@cython.final
cdef class Scores:
    cdef public int scheme, seats, limit, first_drop, deals_left
    cdef public int totals[6]
    cdef public bint still_in[6]

    cdef void follow(self, Scores before, int winner, const int* paid) noexcept nogil
    cdef bint survives(self, int seat, int paying) noexcept nogil
    @cython.locals(count=int)
    cdef int players(self) noexcept nogil
    @cython.locals(logit=cython.float[16], own=double, total=double)
    cpdef float chance(self, int seat, Network seeder, Row row) noexcept nogil
    @cython.locals(level=double)
    cdef float share_of_lead(self, int seat) noexcept nogil
    cdef float footing(self, int seat) noexcept nogil


@cython.locals(pool=bint, room=int, drops=int, best=double, worst=double, mean=double, cornered=double)
cpdef void put_standing(Row row, Scores scores, int seat) noexcept nogil
