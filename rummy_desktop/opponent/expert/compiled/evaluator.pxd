import cython

from rummy_desktop.engine.search.survey cimport Survey
from rummy_desktop.engine.search.windows cimport CARDS

from .hand_features cimport put_race, put_risk, put_shape
from .knowledge cimport Knowledge
from .network cimport Network
from .reading cimport read
from .row cimport Row
from .table_features cimport put_danger, put_stage


@cython.final
cdef class Evaluator:
    cdef readonly Knowledge knowledge
    cdef readonly Row row
    cdef Survey hand
    cdef float outputs[256]

    cpdef void read_rival(self, Network reader) except *
    cpdef void describe(self, int thrown, int drawn) noexcept nogil
    cpdef list evaluate(self, Network valuer, int thrown, int drawn)
