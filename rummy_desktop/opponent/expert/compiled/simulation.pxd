import cython

from rummy_desktop.engine.search.bits cimport Mask, lowest
from rummy_desktop.engine.search.distance cimport DistanceSearch
from rummy_desktop.engine.search.penalty cimport PenaltySearch
from rummy_desktop.engine.search.windows cimport BIT

from .public_info cimport SEATS, PublicInfo

cdef int NOBODY


@cython.final
cdef class Simulation:
    cdef readonly PublicInfo info
    cdef DistanceSearch plans
    cdef PenaltySearch melds
    cdef readonly Mask once[6]
    cdef readonly Mask twice[6]
    cdef readonly int paid[6]
    cdef readonly int stock[106]
    cdef readonly bint over
    cdef public bint aligned
    cdef readonly int winner, drawn
    cdef int offered
    cdef Mask seed

    cpdef void set_stock(self, bytes cards) except *
    cpdef void copy(self, Simulation other) noexcept nogil
    cpdef int net(self, int seat) noexcept nogil
    cpdef void draw(self, bint from_pile) noexcept nogil
    cpdef void throw(self, int card) noexcept nogil
    cpdef void drop(self) noexcept nogil
    cpdef void declare(self, int card) noexcept nogil
    @cython.locals(left=Mask)
    cpdef int winning_card(self) noexcept nogil
    cpdef int price(self, int seat) noexcept nogil
    cdef void draw_on(self, PublicInfo info, bint from_pile) noexcept nogil
    cdef void throw_on(self, PublicInfo info, int card) noexcept nogil
    cdef void drop_on(self, PublicInfo info) noexcept nogil
    cdef void pass_turn(self, PublicInfo info) noexcept nogil
    cdef void refill(self, PublicInfo info) noexcept nogil
    @cython.locals(losing=bint)
    cdef void settle(self, PublicInfo info, int winner) noexcept nogil
    cdef void give(self, int seat, int card) noexcept nogil
