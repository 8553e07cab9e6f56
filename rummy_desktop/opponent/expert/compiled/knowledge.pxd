import cython

from rummy_desktop.engine.search.bits cimport Mask, lowest
from rummy_desktop.engine.search.windows cimport BIT, CARDS, PRINTED_JOKER, RANK

from .faces cimport FACE, FACE_COUNT
from .rival cimport Rival


@cython.final
cdef class Knowledge:
    cdef Rival rival
    cdef int wild, stock, cap, full_stock
    cdef bint moves_second
    cdef Mask wild_cards
    cdef float unseen[64]
    cdef float odds[64]
    cdef float threat, their_outs

    cdef void count_in(self, int card, int copies) noexcept nogil
    cdef float live(self, Mask cards) noexcept nogil
