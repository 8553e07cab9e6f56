import cython

from rummy_desktop.engine.search.bits cimport Mask
from rummy_desktop.engine.search.windows cimport BIT

cdef int SEATS, REMEMBERED


@cython.final
cdef class PublicInfo:
    cdef public int seats, cap, first_drop, later_drop, least_penalty, most_refills, full_stock
    cdef public bint deal_show, locks_wilds, may_drop
    cdef public int wild, indicator, stock, refills, turn, taken, pile_size
    cdef readonly Mask refill_once, refill_twice
    cdef readonly int pile[106]
    cdef readonly bint playing[6]
    cdef readonly int forfeit[6]
    cdef readonly int turns[6]
    cdef int noted[6]
    cdef readonly Mask known_once[6]
    cdef readonly Mask known_twice[6]
    cdef Mask thrown_once[6]
    cdef Mask thrown_twice[6]
    cdef bint took[192]
    cdef int offered[192]
    cdef int thrown[192]

    cpdef void set_pile(self, bytes cards) except *
    cpdef void set_seat(self, int seat, bint playing, int turns, int forfeit, bytes known) except *
    cdef void note_known(self, int seat, int card) noexcept nogil
    cpdef void note_refilled(self, int card) noexcept nogil
    cpdef void note_turn(self, int seat, bint took, int offered, int thrown) noexcept nogil
    cpdef int top(self) noexcept nogil
    cdef bint is_wild(self, int card) noexcept nogil
    cpdef bint open_card_locked(self) noexcept nogil
    cpdef int drop_price(self, int seat) noexcept nogil
    cpdef int neighbour(self, int seat, int step) noexcept nogil
    cdef void copy(self, PublicInfo other) noexcept nogil
