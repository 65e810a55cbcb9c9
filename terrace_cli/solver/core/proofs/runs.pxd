@cython.final
cdef class Runs:
    cdef int unlocked[CELLS]
    cdef int least[(MAX_RESERVE + 1) * CELLS]
    cdef int most[(MAX_RESERVE + 1) * CELLS]

    @cython.locals(last=int, size=int, cell=int, index=int, first=int)
    cdef void begin(self, State state) noexcept
    @cython.locals(cell=int, own=int, copies=int)
    cdef inline void note_gone(self, State state, int size) noexcept
    @cython.locals(cell=int, own=int, copies=int)
    cdef inline void note_kept(self, State state, int size) noexcept
    cdef inline int cell_of(self, State state, int card) noexcept
    cdef inline void lock(self, State state, int card, int copies) noexcept
    @cython.locals(row=int, piles=int, cell=int)
    cdef int fewest(self, State state, int reserve_size) noexcept
