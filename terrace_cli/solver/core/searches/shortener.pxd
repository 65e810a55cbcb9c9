@cython.final
cdef class Shortener:
    cdef State root, state, trial

    @cython.locals(move=int)
    cdef list sweep(self, list line)
    @cython.locals(move=int)
    cdef list describe(self, list line)
    cdef list without(self, int move, list steps, int start)
    @cython.locals(step=int)
    cdef list follow(self, list line, list steps, int start, bint one_ahead)
    cdef int resolve(self, int step) noexcept
    cdef int place_of(self, int card, int place) noexcept
