@cython.locals(doublings=cython.longlong, part=cython.longlong, lesser=cython.longlong)
cpdef int chance_of(long long value) noexcept

@cython.final
cdef class Net:
    cdef bytearray layers
    cdef readonly bint has_foresight

@cython.final
cdef class Evaluator:
    cdef Net net
    cdef Features features
    cdef Foresight foresight
    cdef Pruning pruning
    cdef int best_base

    cpdef int value(self, State state) noexcept
    @cython.locals(example=bytearray, code=int, size=int)
    cpdef tuple explain(self, State state)
    cdef int evaluate(self, State state, bint base_open) noexcept
