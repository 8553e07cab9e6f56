import cython

from rummy_desktop.engine.search.bits cimport Mask
from rummy_desktop.engine.search.survey cimport Survey
from rummy_desktop.engine.search.windows cimport CARDS

from .forecast_features cimport put_match, put_outputs, put_position, put_slopes
from .hand_features cimport put_race, put_risk, put_shape
from .knowledge cimport Knowledge
from .network cimport Network
from .public_info cimport PublicInfo
from .reading cimport read
from .row cimport Row
from .stakes cimport RESULTS, Stakes
from .table_features cimport put_danger, put_stage, put_table


@cython.final
cdef class Evaluator:
    cdef Network reader, gauge, valuer, forecaster
    cdef readonly Knowledge knowledge
    cdef readonly Stakes stakes
    cdef readonly Row row, forecast_row
    cdef Survey hand
    cdef float outputs[16]
    cdef readonly float forecasts[16]

    cpdef void look(self, PublicInfo info, int seat, Mask once, Mask twice) noexcept nogil
    cdef double evaluate(self, Mask once, Mask twice, int thrown, int drawn) noexcept nogil
    cdef double forecast(self, int thrown) noexcept nogil
    cpdef void describe_forecast(self, Row row, int thrown) noexcept nogil
    cpdef tuple worths(self, Mask once, Mask twice, int thrown)


cpdef void describe(Row row, Knowledge knowledge, Survey hand, int thrown, int drawn) noexcept nogil
