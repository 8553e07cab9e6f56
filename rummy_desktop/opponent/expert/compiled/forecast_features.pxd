import cython

from rummy_desktop.engine.search.survey cimport Survey

from .knowledge cimport Knowledge
from .row cimport Row
from .scores cimport DEALS, POOL
from .stakes cimport RESULTS, VALUE, WIN_CHANCE, Stakes

cdef float CAP

cdef void put_outputs(Row row, const float* outputs) noexcept nogil
cdef void put_position(Row row, Knowledge knowledge, Survey hand, int thrown) noexcept nogil
@cython.locals(crowd=double)
cdef void put_slopes(Row row, Knowledge knowledge, const float* outputs) noexcept nogil
@cython.locals(undrawn=bint, may_yet_drop=double)
cdef void put_match(Row row, Knowledge knowledge, Stakes stakes) noexcept nogil
