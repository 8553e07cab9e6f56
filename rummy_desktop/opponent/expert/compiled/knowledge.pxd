import cython

from rummy_desktop.engine.search.bits cimport Mask, lowest
from rummy_desktop.engine.search.windows cimport BIT, CARDS, POINTS, PRINTED_JOKER, RANK

from .faces cimport FACE, FACE_COUNT
from .public_info cimport PublicInfo
from .rival cimport Rival


@cython.final
cdef class Knowledge:
    cdef readonly PublicInfo info
    cdef readonly Rival rival, other
    cdef public int level
    cdef int seat, rivals, ahead, undrawn, pot
    cdef Mask wild_cards
    cdef int points[64]
    cdef float copies[64]
    cdef float odds[64]
    cdef float unseen[64]
    cdef float offered[64]
    cdef float within[3]
    cdef float threat, their_outs, their_penalties

    cpdef void look(self, PublicInfo info, int seat, Mask once, Mask twice) noexcept nogil
    cdef void see(self, Mask cards) noexcept nogil
    cdef void count_in(self, int card, int copies) noexcept nogil
    cdef float live(self, Mask cards) noexcept nogil
