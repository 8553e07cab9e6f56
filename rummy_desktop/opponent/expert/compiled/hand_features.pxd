import cython

from rummy_desktop.engine.search.bits cimport Mask, count, lowest
from rummy_desktop.engine.search.survey cimport Survey
from rummy_desktop.engine.search.windows cimport BIT, PRINTED_JOKER, SHORT_RUNS, WINDOW

from .faces cimport FACE, FACE_COUNT, NEAR, NEIGHBOURS, SAME_RANK, TIE, TWO_ABOVE, TWO_BELOW
from .faces cimport flanks_make_run
from .knowledge cimport Knowledge
from .row cimport Row

cdef int BIG_CUT

@cython.locals(helps=Mask)
cdef void put_race(Row row, Knowledge knowledge, Survey hand, float total) noexcept nogil
@cython.locals(has_pure=bint, in_draws=Mask)
cdef void put_runs(Row row, Knowledge knowledge, Survey hand, float total) noexcept nogil
@cython.locals(big=double)
cdef void put_risk(Row row, Knowledge knowledge, Survey hand, float total) noexcept nogil
@cython.locals(
    in_run=bint, mates=int, twins=double, in_runs=double, in_sets=double, spare=double,
    set_outs=double, dearest=int, next_dearest=int, dearest_lone=int,
)
cdef void put_shape(Row row, Knowledge knowledge, Survey hand, float total) noexcept nogil
