@cython.final
cdef class Pruning:
    cdef int heights[MAX_FOUNDATIONS]

    @cython.locals(doomed=cython.bint)
    cpdef bint doomed(self, State state) noexcept
    cpdef int stranded(self, State state) noexcept
    cdef void settle(self, State state) noexcept
    cpdef int safe_move(self, State state) noexcept
    cdef int lowest(self, State state, int card) noexcept
    cdef bint unwanted(self, State state, int card) noexcept
    cdef bint leaves_quietly(self, State state, int source) noexcept
    cdef inline bint could_come_first(self, State state, int move) noexcept
