import cython

from rummy_desktop.engine.search.windows cimport POINTS

from .faces cimport KING, TWO
from .knowledge cimport Knowledge
from .reading cimport put_card, put_near
from .row cimport Row

cdef int LAST_CARDS

@cython.locals(last_stock=bint)
cdef void put_stage(Row row, Knowledge knowledge, int stock, float total) noexcept nogil
cdef void put_table(Row row, Knowledge knowledge, int penalty) noexcept nogil
cdef void put_danger(Row row, Knowledge knowledge, int card, int penalty) noexcept nogil
