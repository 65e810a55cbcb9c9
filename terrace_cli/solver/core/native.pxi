from cpython.exc cimport PyErr_CheckSignals as check_signals

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int lowest_bit(unsigned long long number) {
        unsigned long bit;
        if (_BitScanForward(&bit, (unsigned long)number)) return (int)bit;
        _BitScanForward(&bit, (unsigned long)(number >> 32));
        return (int)bit + 32;
    }
    #else
    #define lowest_bit __builtin_ctzll
    #endif
    """
    int lowest_bit(unsigned long long number)
    const unsigned long long ONE "1ULL"
    const unsigned long long WORD "(~0ULL)"
    const unsigned long long SCRAMBLER "0x9E3779B97F4A7C15ULL"
