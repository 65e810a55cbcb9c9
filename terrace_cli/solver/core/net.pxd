cdef unsigned long long MIDDLE, WORD

@cython.final
cdef class Net:
    cdef bytearray buffer
    cdef Words rows
    cdef readonly bint has_foresight
    cdef short inner[INNER_UNITS * UNITS]
    cdef int biases[INNER_UNITS]
    cdef int outer[INNER_UNITS]

    @cython.locals(word=cython.longlong, weight=int, index=int)
    cdef void pack_rows(self, first)

@cython.final
cdef class Evaluator:
    cdef Net net
    cdef Features features
    cdef Foresight foresight
    cdef Pruning pruning
    cdef unsigned long long sums[8]
    cdef short pooled[UNITS]
    cdef int best_base

    cpdef int value(self, State state) noexcept
    @cython.locals(example=bytearray)
    cpdef tuple explain(self, State state)
    @cython.locals(total=int, value=int)
    cdef int evaluate(self, State state, bint base_open) noexcept
    @cython.locals(sums=cython.ulonglong[8], row=cython.Py_ssize_t)
    cdef void add_rows(self, int group) noexcept
    @cython.locals(whole=cython.ulonglong[8], unit=int)
    cdef void pool(self, int groups) noexcept
