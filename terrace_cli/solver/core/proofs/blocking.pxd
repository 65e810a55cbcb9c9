@cython.final
cdef class Blocking:
    cdef Runs runs
    cdef int needs[MAX_RESERVE + 1]

    cpdef bint blocked(self, State state) noexcept
    @cython.locals(size=int)
    cdef inline bint fits(self, State state) noexcept
