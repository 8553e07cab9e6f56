from .bits cimport Mask

cdef int SHORT_RUNS, RUNS, SHORT_SETS, WINDOWS, SHORT_RUNS_A_SUIT
cdef int MOST_THROUGH, PRINTED_JOKER, HIGH_ACE
cdef Mask WINDOW[197]
cdef int SIZE[197]
cdef Mask NEEDED[197]
cdef int THROUGH[64][17]
cdef Mask BIT[64]
cdef Mask CARDS
cdef Mask RANK[15]
cdef int POINTS[16]
