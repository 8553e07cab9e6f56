import cython

from .faces cimport ABOVE, ACE, BELOW, FACE, FACE_COUNT, KING, NEAR, QUEEN, SAME_RANK, TWO
from .faces cimport TWO_ABOVE, TWO_BELOW, flanks_make_run
from .knowledge cimport Knowledge
from .network cimport Network, chance
from .rival cimport Rival
from .row cimport Row

cdef int HOLDS, WANTS, WINS_ON, THROWS_NEXT

@cython.locals(logits=cython.float[4])
cdef void read(Knowledge knowledge, Network reader, Row row) noexcept nogil
cdef void put_signs(Row row, Knowledge knowledge, Rival rival, int card) noexcept nogil
cdef void add_pair(Row row, Knowledge knowledge, Rival rival, int one, int other) noexcept nogil
cdef void put_near(
    Row row, const char* name, const float* values, int card, float scale
) noexcept nogil
cdef void put_card(Row row, int card, int points) noexcept nogil
cpdef Row signs(Knowledge knowledge, int card, bint naming=*)
