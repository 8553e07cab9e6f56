import cython

from .bits cimport Mask
from .distance cimport DistanceSearch
from .penalty cimport PenaltySearch
from .windows cimport BIT, POINTS, PRINTED_JOKER, RUNS, SHORT_SETS, SIZE, WINDOW


@cython.final
cdef class Survey:
    cdef DistanceSearch plans
    cdef PenaltySearch melds
    cdef Mask once, twice
    cdef readonly int distance, penalty, scoring, unmelded, shed_penalty
    cdef readonly Mask helps, pure_helps, pure_outs, meld_outs
    cdef int then_penalty[64]

    cdef void set_wild(self, int wild) noexcept nogil
    cpdef void take(self, Mask once, Mask twice) noexcept nogil
    cdef Mask then_helps(self, int card) noexcept nogil
    cdef void look_ahead(self) noexcept nogil
    cpdef void take_cards(self, bytes cards, bint ahead) except *
