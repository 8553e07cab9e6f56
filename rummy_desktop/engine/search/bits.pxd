# The bodies are here so that the C compiler can inline them: they are in every inner loop.
ctypedef unsigned long long Mask


cdef inline int count(Mask mask) noexcept nogil:
    mask -= (mask >> 1) & 0x5555555555555555ULL
    mask = (mask & 0x3333333333333333ULL) + ((mask >> 2) & 0x3333333333333333ULL)
    return (((mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56


cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    static __inline int rummy_lowest(unsigned long long mask) {
        unsigned long at;
        _BitScanForward64(&at, mask);
        return (int)at;
    }
    #else
    #define rummy_lowest __builtin_ctzll
    #endif
    """
    int lowest "rummy_lowest" (Mask mask) noexcept nogil
