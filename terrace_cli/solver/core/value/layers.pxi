# layers.py in C. The loops are of a fixed length, so that a compiler makes vector code of them.

cdef extern from *:
    """
    #include <assert.h>
    #include <stdint.h>

    /* Below -O3, gcc keeps the sums in memory, and takes three times as long. */
    #if defined(__GNUC__) && !defined(__clang__)
    #define UNROLLED __attribute__((optimize("O3", "no-loop-unroll-and-jam")))
    #else
    #define UNROLLED
    #endif

    typedef struct {
        short rows[FEATURES_WITH_FORESIGHT][UNITS], inner[INNER_UNITS][UNITS];
        int biases[INNER_UNITS], outer[INNER_UNITS];
    } Weights;

    /* A row that straddles two cache lines takes twice as long to fetch. */
    static Weights *aligned(char *buffer) {
        return (Weights *)(((uintptr_t)buffer + 63) & ~(uintptr_t)63);
    }

    #define CLAMP(number, most) ((number) < 0 ? 0 : (number) > (most) ? (most) : (number))

    UNROLLED static inline int sum_layers(
        const Weights *net, const unsigned short *found, const int *ends, int groups
    ) {
        short whole[UNITS] = {0}, pooled[UNITS] = {0}, sums[UNITS];
        int value = 0;
        for (int at = WHOLE_GROUP * GROUP_SIZE; at < ends[WHOLE_GROUP]; at++)
            for (int i = 0; i < UNITS; i++) whole[i] += net->rows[found[at]][i];
        for (int group = 0; group < groups; group++) {
            assert(ends[group] <= (group + 1) * GROUP_SIZE);
            for (int i = 0; i < UNITS; i++) sums[i] = whole[i];
            for (int at = group * GROUP_SIZE; at < ends[group]; at++)
                for (int i = 0; i < UNITS; i++) sums[i] += net->rows[found[at]][i];
            for (int i = 0; i < UNITS; i++) pooled[i] += (short)CLAMP(sums[i], 4095);
        }
        for (int unit = 0; unit < INNER_UNITS; unit++) {
            int total = net->biases[unit];
            for (int i = 0; i < UNITS; i++) total += net->inner[unit][i] * pooled[i];
            value += CLAMP(total / WEIGHT_SCALE, 0x7FFF) * net->outer[unit];
        }
        return value;
    }

    /* A wheel must run on any x86-64 processor, so the version for AVX2 is chosen as it runs. */
    #if defined(__x86_64__) && defined(__GNUC__)
    UNROLLED __attribute__((target("avx2"), flatten)) static int sum_layers_avx2(
        const Weights *net, const unsigned short *found, const int *ends, int groups
    ) {
        return sum_layers(net, found, ends, groups);
    }
    #define forward_pass (__builtin_cpu_supports("avx2") ? sum_layers_avx2 : sum_layers)
    /* gcc does this as a library loads, but zig does not. */
    #define detect_processor() __builtin_cpu_init()
    #else
    #define forward_pass sum_layers
    #define detect_processor()
    #endif
    """
    ctypedef struct Weights:
        short rows[FEATURES_WITH_FORESIGHT][UNITS]
        short inner[INNER_UNITS][UNITS]
        int biases[INNER_UNITS]
        int outer[INNER_UNITS]

    void detect_processor()
    Weights *aligned(char *buffer)
    int forward_pass(Weights *net, unsigned short *found, int *ends, int groups)

cdef inline bytearray arrange(first, rest):
    cdef bytearray layers = bytearray(sizeof(Weights) + 63)
    cdef Weights *net = aligned(layers)
    cdef bytes rows = first.tobytes()
    cdef int index, unit
    detect_processor()
    for index in range(min(len(rows), FEATURES_WITH_FORESIGHT * UNITS)):
        net.rows[index // UNITS][index % UNITS] = (<signed char *><char *>rows)[index]
    for unit in range(INNER_UNITS):
        for index in range(UNITS):
            net.inner[unit][index] = rest[unit * (UNITS + 2) + index]
        net.biases[unit] = rest[unit * (UNITS + 2) + UNITS] * WEIGHT_SCALE
        net.outer[unit] = rest[unit * (UNITS + 2) + UNITS + 1]
    return layers

cdef inline int forward(bytearray layers, unsigned short *found, int *ends, int groups) noexcept:
    return forward_pass(aligned(layers), found, ends, groups)
