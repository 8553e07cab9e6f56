import cython

from rummy_desktop.engine.search.bits cimport Mask, lowest
from rummy_desktop.engine.search.windows cimport BIT, POINTS

from .policy cimport BREADTH, DROPS, FROM_PILE, Policy
from .simulation cimport Simulation

cdef int MOST_TURNS

cdef void expert_draw(Simulation game, Policy policy) noexcept nogil
cpdef int expert_discard(Simulation game, Policy policy) noexcept nogil
cpdef void expert_turn(Simulation game, Policy policy) noexcept nogil
@cython.locals(closer=bint)
cpdef void mindist_turn(Simulation game) noexcept nogil
cdef bint wins_on_open_card(Simulation game) noexcept nogil
@cython.locals(dearer=bint)
cdef int mindist_discard(Simulation game) noexcept nogil
cpdef bint declares(Simulation game) noexcept nogil
cpdef void play_out(Simulation game, Policy policy, int experts) except *
