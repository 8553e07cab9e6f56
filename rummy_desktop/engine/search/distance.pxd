import cython

from .bits cimport Mask, count, lowest
from .holding cimport Holding
from .windows cimport BIT, CARDS, RANK, RUNS, SIZE, WINDOW, WINDOWS

cdef int ALL_WILDS, ACE, LIST, SHAPES
cdef int SHAPE[6]


@cython.final
cdef class DistanceSearch(Holding):
    cdef int best, ties, pure_cost, free_wilds
    cdef Mask helps, pure_helps, pure_holes
    cdef Mask then_helps[64]
    cdef int floor[6]
    cdef int gaps[197]
    cdef int ends[6]
    cdef Mask cores[192]
    cdef Mask reach[192]
    cdef int holes[192]
    cdef bint is_run[192]

    cdef void make_room(self) noexcept nogil
    cdef int distance(self, bint ties) noexcept nogil
    cdef void try_pure(self, int index) noexcept nogil
    @cython.locals(holes=int)
    cdef void list_cores(self) noexcept nogil
    @cython.locals(same=bint)
    cdef bint plan(
        self, Mask once, Mask twice, int shape, int first, int lone, int holes, Mask places,
        bint has_second,
    ) noexcept nogil
    cdef bint finish(
        self, Mask once, Mask twice, int lone, int holes, Mask places, bint has_second
    ) noexcept nogil
    cdef inline bint too_dear(self, int holes) noexcept nogil
    cdef void found(self, int unfilled, Mask open_places) noexcept nogil


cdef int depth(int stack) noexcept nogil
cdef Mask in_runs_with(Mask cards, int size) noexcept nogil
cdef Mask in_sets_with(Mask cards) noexcept nogil
