import cython

from rummy_desktop.engine.search.windows cimport BIT, PRINTED_JOKER

from .faces cimport ABOVE, ACE, BELOW, FACE, FACE_COUNT, KING, NEAR, QUEEN, SAME_RANK, TWO
from .faces cimport NEIGHBOURS, TIE, TWO_ABOVE, TWO_BELOW, flanks_make_run
from .knowledge cimport Knowledge
from .network cimport Network, chance
from .rival cimport Rival
from .row cimport Row

cdef int HOLDS, WANTS, WINS_ON, THROWS_NEXT, PENALTY

cdef void read(Knowledge knowledge, Network reader, Network gauge, Row row) noexcept nogil
@cython.locals(logits=cython.float[8])
cpdef void read_cards(Knowledge knowledge, Rival rival, Network reader, Row row) noexcept nogil
@cython.locals(logits=cython.float[8])
cpdef void read_progress(Knowledge knowledge, Rival rival, Network gauge, Row row) noexcept nogil
@cython.locals(halved=bint, locked=bint)
cdef void add_rival(
    Knowledge knowledge, Rival rival, Network gauge, Row row, bint was_read, bint offers
) noexcept nogil
@cython.locals(once=int, went_in=int)
cdef void weigh_the_stock(Knowledge knowledge) noexcept nogil
cpdef void put_progress(Row row, Knowledge knowledge, Rival rival) noexcept nogil
cpdef void put_signs(Row row, Knowledge knowledge, Rival rival, int card) noexcept nogil
cdef void add_pair(Row row, Knowledge knowledge, Rival rival, int one, int other) noexcept nogil
cdef void put_near(
    Row row, const char* name, const float* values, int card, float scale
) noexcept nogil
cdef void put_card(Row row, int card, int points) noexcept nogil
