cimport cython

from terrace_cli.solver.core.state cimport State

cdef int FOUNDATION, RESERVE, WASTE, NONE

@cython.final
cdef class Pruning:
    cdef int heights[16]

    cpdef bint doomed(self, State state) noexcept
    cpdef int stranded(self, State state) noexcept
    cdef void settle(self, State state) noexcept
    cpdef int safe_move(self, State state) noexcept
    cdef int lowest(self, State state, int card) noexcept
    cdef bint unwanted(self, State state, int card) noexcept
    cdef bint leaves_quietly(self, State state, int source) noexcept
