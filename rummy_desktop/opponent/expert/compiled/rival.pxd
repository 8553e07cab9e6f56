import cython

from rummy_desktop.engine.search.bits cimport Mask, lowest
from rummy_desktop.engine.search.windows cimport POINTS

from .faces cimport FACE, FACE_COUNT, NEAR, NEIGHBOURS, TIE
from .public_info cimport REMEMBERED, PublicInfo
from .row cimport Row


@cython.final
cdef class Rival:
    cdef int seat, turns, last_thrown, least_points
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
    cdef readonly float holds[64]
    cdef readonly float within[3]
    cdef float penalty, rise, last_break
    cdef float known_count, known_wilds, known_points, known_ties
    cdef float takes, took_last, recent_takes, passing_streak
    cdef float last_points, recent_points, low_throws, wilds_spurned, recent_breaks, high_takes

    cpdef void watch(self, PublicInfo info, int seat) noexcept nogil
    cdef void clear(self, int wild) noexcept nogil
    cdef void note_known(self, Mask cards) noexcept nogil
    cdef void note_turn(self, int age, bint took, int offered, int thrown) noexcept nogil
    cdef void weigh(self) noexcept nogil
    cdef void put_habits(self, Row row) noexcept nogil
