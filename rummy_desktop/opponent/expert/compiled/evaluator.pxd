import cython

from rummy_desktop.engine.search.bits cimport Mask
from rummy_desktop.engine.search.survey cimport Survey
from rummy_desktop.engine.search.windows cimport CARDS

from .hand_features cimport put_race, put_risk, put_shape
from .knowledge cimport Knowledge
from .network cimport Network
from .public_info cimport PublicInfo
from .reading cimport read
from .row cimport Row
from .table_features cimport put_danger, put_stage, put_table


@cython.final
cdef class Evaluator:
    cdef readonly Network reader, gauge, valuer
    cdef readonly Knowledge knowledge
    cdef readonly Row row
    cdef Survey hand
    cdef float outputs[8]

    cpdef void look(self, PublicInfo info, int seat, Mask once, Mask twice) noexcept nogil
    cdef void hold(self, Mask once, Mask twice) noexcept nogil
    cdef float evaluate(self, int thrown, int drawn) noexcept nogil
    cpdef list outputs_for(self, Mask once, Mask twice, int thrown, int drawn)


cpdef void describe(Row row, Knowledge knowledge, Survey hand, int thrown, int drawn) noexcept nogil
