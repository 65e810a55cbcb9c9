cimport cython

from terrace_cli.solver.core.frame cimport Frame
from terrace_cli.solver.core.state cimport State

@cython.final
cdef class Packer:
    cdef Frame frame
    cdef int foundations, gone_at, piles_at, suits_at, size
    cdef unsigned char record[108]
    cdef int keys[16]
    cdef int order[16]

    cdef void pack(self, State state) noexcept
    cdef void sort_piles(self, State state) noexcept
    cdef bint precedes(self, State state, int pile, int other) noexcept
    cdef void pack_suits(self, State state) noexcept
    cdef void unpack(self, State state) noexcept
    @cython.locals(card=int, size=int, depth=int)
    cdef void unpack_piles(self, State state) noexcept
