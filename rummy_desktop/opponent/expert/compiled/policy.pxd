import cython

from rummy_desktop.engine.search.bits cimport Mask, lowest
from rummy_desktop.engine.search.distance cimport DistanceSearch
from rummy_desktop.engine.search.penalty cimport PenaltySearch
from rummy_desktop.engine.search.windows cimport BIT

from .evaluator cimport Evaluator
from .faces cimport NEAR, NEIGHBOURS, TIE
from .public_info cimport PublicInfo

cdef int FROM_STOCK, FROM_PILE, DROPS, BREADTH, TAKING_BREADTH, STOCK_SLOT, ROOM, FAR
cdef float PER_STEP, PER_PENALTY, PER_TIE, PER_POINT, PER_WANTED, MARGIN


@cython.final
cdef class Policy:
    cdef readonly Evaluator evaluator
    cdef DistanceSearch plans
    cdef PenaltySearch melds
    cdef public float drop_margin
    cdef readonly int count, best, playing_on
    cdef float costs[64]
    cdef readonly int cards[5]
    cdef readonly float values[5]
    cdef float forecasts[5]
    cdef float kept[1280]

    @cython.locals(useful=Mask, slot=int)
    cpdef int choose_draw(self, PublicInfo info, Mask once, Mask twice) noexcept nogil
    cpdef int choose_discard(
        self, Mask once, Mask twice, int taken, int drawn, int breadth
    ) noexcept nogil
    cpdef float value_discard(
        self, Mask once, Mask twice, int card, int drawn, int slot
    ) noexcept nogil
    cdef float value(self, Mask once, Mask twice, int thrown, int drawn, int slot) noexcept nogil
    cdef float rough_cost(self, Mask once, Mask twice, int card, float least) noexcept nogil
    cdef float ties(self, Mask once, int card) noexcept nogil
    cpdef void write_features(self, int slot, float[::1] out) except *


cpdef bint may_take_back(PublicInfo info, int card, bint helps) noexcept nogil
