@cython.final
cdef class Jamming:
    cdef Runs runs
    cdef readonly int dig_stop, pass_stop
    cdef int spare_piles, end
    cdef unsigned long long tried[MAX_CARDS + 1]

    @cython.locals(is_last_pass=cython.bint, redeal_is_next=cython.bint, first=int)
    cpdef bint jammed(self, State state) noexcept
    @cython.locals(sizes=cython.ulonglong, size=int)
    cdef bint digs_out(self, State state) noexcept
    @cython.locals(gets_through=cython.bint)
    cdef bint passes(self, State state, int first, int size) noexcept
    cdef inline void forget_tries(self) noexcept
    cdef inline void lock_talon(self, State state, int index, int copies) noexcept
