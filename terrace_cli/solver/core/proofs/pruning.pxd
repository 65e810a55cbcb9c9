@cython.final
cdef class Pruning:
    cdef int heights[MAX_FOUNDATIONS]

    @cython.locals(always=cython.bint)
    cpdef bint has_stranded_card(self, State state) noexcept
    cpdef int stranded(self, State state) noexcept
    cdef void settle(self, State state) noexcept
    cpdef int safe_move(self, State state) noexcept
    cdef int lowest_height(self, State state, int card) noexcept
    cdef bint is_unneeded(self, State state, int card) noexcept
    cdef bint leaves_fills_and_draws(self, State state, int source) noexcept
    cdef inline bint could_come_first(self, State state, int move) noexcept
