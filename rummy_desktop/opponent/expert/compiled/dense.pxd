# Blocks of outputs stay in registers, and zero inputs are passed over. Where the processor has
# AVX2 it is used, but without fused multiply-adds, so every machine gets the same sums.
cdef extern from *:
    """
    #define RUMMY_BLOCKS(N) \\
        for (; j + N <= width; j += N) { \\
            float sums[N]; \\
            for (k = 0; k < N; k++) sums[k] = weights[size * width + j + k]; \\
            for (i = 0; i < used; i++) { \\
                const float *row = weights + rows[i] + j; \\
                for (k = 0; k < N; k++) sums[k] += values[i] * row[k]; \\
            } \\
            for (k = 0; k < N; k++) out[j + k] = sums[k]; \\
        }
    #define RUMMY_DENSE(NAME) \\
        void NAME(const float *inputs, int size, const float *weights, int width, float *out) { \\
            float values[257]; \\
            int rows[257], used = 0, i, j = 0, k; \\
            for (i = 0; i < size; i++) { \\
                values[used] = inputs[i]; \\
                rows[used] = i * width; \\
                used += inputs[i] != 0; \\
            } \\
            RUMMY_BLOCKS(64) RUMMY_BLOCKS(32) RUMMY_BLOCKS(4) RUMMY_BLOCKS(1) \\
        }
    static RUMMY_DENSE(rummy_dense_plain)
    #if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
    __attribute__((target("avx2"))) static RUMMY_DENSE(rummy_dense_avx2)
    #define RUMMY_BEST (__builtin_cpu_supports("avx2") ? rummy_dense_avx2 : rummy_dense_plain)
    #else
    #define RUMMY_BEST rummy_dense_plain
    #endif
    #define rummy_dense(inputs, size, weights, start, width, out) \\
        RUMMY_BEST(inputs, size, (const float *)(weights).data + (start), width, out)
    """
    void dense "rummy_dense" (
        const float* inputs, int size, float[::1] weights, int start, int width, float* out
    ) noexcept nogil
