import cython

from .bits cimport Mask, count, lowest
from .holding cimport Holding
from .windows cimport BIT, HIGH_ACE, MOST_THROUGH, NEEDED, POINTS, RANK, RUNS, SHORT_RUNS
from .windows cimport SHORT_RUNS_A_SUIT, SIZE, THROUGH, WINDOW

cdef int NO_PURE_SEQUENCE, ONE_PURE_SEQUENCE, TWO_SEQUENCES, ABOVE_ANY_PENALTY


@cython.final
cdef class PenaltySearch(Holding):
    cdef int best, scoring, meld_count
    cdef Mask path[5]
    cdef Mask melds[5]

    cdef int penalty(self) noexcept nogil
    cdef int penalty_up_to(self, int limit) noexcept nogil
    cdef int unmelded(self) noexcept nogil
    cdef void try_one_pure_sequence(self) noexcept nogil
    cdef int loose_points(self, Mask run) noexcept nogil
    cdef void cover(
        self, Mask once, Mask twice, int wilds, int high, int points, int depth,
        bint has_second, bint may_discard,
    ) noexcept nogil
