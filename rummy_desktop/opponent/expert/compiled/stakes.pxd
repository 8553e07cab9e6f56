import cython
from libc.math cimport expf as exp

from .network cimport Network
from .public_info cimport PublicInfo
from .row cimport Row
from .scores cimport DEALS, NO_MATCH, POOL, Scores

cdef int UNIT, BANDS, RESULTS, VALUE, WIN_CHANCE, PAID, FIRST_BAND
cdef int PAYMENTS[10]
cdef int USUAL_LOSS, FEW_ENDINGS, MANY_ENDINGS, FULL_TABLE
cdef double LEAST_GAP, POINTS_KEPT, STRETCH


@cython.final
cdef class Stakes:
    cdef Network seeder, payer
    cdef public Scores scores
    cdef Scores after
    cdef Row row
    cdef double weights[16]
    cdef readonly double base, now, scale
    cdef double saved_by_least_loss, saved_by_later_drop, mean_pot
    cdef int seat, rival_count, endings, cap
    cdef int rivals[6]
    cdef int forfeits[6]
    cdef int payments[23][6]

    cdef void weigh(self, PublicInfo info, int seat) noexcept nogil
    cdef double worth(self, const float* results) noexcept nogil
    cpdef double win(self, double points) noexcept nogil
    cpdef double loss(self, int paid) noexcept nogil
    cdef void imagine_endings(self, PublicInfo info, int seat) noexcept nogil
    @cython.locals(odds=cython.float[16], at=int, below=double)
    cdef void spread_payments(self, int rival) noexcept nogil
    @cython.locals(paid=cython.int[6])
    cdef double winning(self, double stretch) noexcept nogil
    @cython.locals(paid=cython.int[6])
    cdef double losing(self, int price) noexcept nogil
    cdef void fill(self, int* paid, int ending, double stretch) noexcept nogil
    cdef double chance_after(self, int winner, const int* paid) noexcept nogil


@cython.locals(players=int)
cpdef void put_loser(Row row, PublicInfo info, Scores scores, int seat) noexcept nogil
