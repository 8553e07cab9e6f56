import cython

from rummy_desktop.engine.search.windows cimport POINTS

from .faces cimport FACE, FACE_COUNT, NEAR, NEIGHBOURS, TIE
from .row cimport Row


@cython.final
cdef class Rival:
    cdef int turns, last_thrown
    cdef int points[64]
    cdef float known[64]
    cdef float passed[64]
    cdef float threw[64]
    cdef float ever_threw[64]
    cdef float by_points[11]
    cdef float cold[64]
    cdef float warm[64]
    cdef float wanted[64]
    cdef float fatal[64]
    cdef float offered[64]
    cdef float known_count, known_wilds, known_points, known_ties
    cdef float takes, took_last, recent_takes, passing_streak
    cdef float last_points, recent_points, low_throws, wilds_spurned, recent_breaks, high_takes

    cdef void begin(self, int wild, int turns) noexcept nogil
    cdef void note_known(self, int card) noexcept nogil
    cdef void note_turn(self, int turn, bint took, int offered, int thrown) noexcept nogil
    cdef void weigh(self) noexcept nogil
    cdef void put_habits(self, Row row) noexcept nogil
