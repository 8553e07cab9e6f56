import cython

from .bits cimport Mask, count
from .windows cimport BIT, CARDS, PRINTED_JOKER, RANK


cdef class Holding:
    cdef int wild, size, wilds
    cdef Mask wild_cards, once, twice

    cdef void set_wild(self, int wild) noexcept nogil
    @cython.locals(once=Mask, twice=Mask, card=cython.uchar)
    cdef void hold_cards(self, bytes cards) except *
    cdef void hold(self, Mask once, Mask twice) noexcept nogil
