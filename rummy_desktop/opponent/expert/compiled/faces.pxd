cdef int FACE_COUNT, ACE, TWO, QUEEN, KING
cdef int TWO_BELOW, BELOW, ABOVE, TWO_ABOVE, SAME_RANK, NEIGHBOURS
cdef int FACE[53]
cdef int NEAR[64][7]
cdef float TIE[7]

cdef bint flanks_make_run(int card, int place) noexcept nogil
