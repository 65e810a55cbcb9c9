@cython.final
cdef class Packer:
    cdef Frame frame
    cdef int foundations, gone_at, piles_at, suits_at, size
    cdef unsigned char record[MAX_RECORD]
    cdef int keys[MAX_PILES]
    cdef int order[MAX_PILES]

    cdef void pack(self, State state) noexcept
    cdef void sort_piles(self, State state) noexcept
    cdef bint precedes(self, State state, int pile, int other) noexcept
    cdef void pack_suits(self, State state) noexcept
    cdef void unpack(self, State state) noexcept
    @cython.locals(card=int, size=int, depth=int)
    cdef void unpack_piles(self, State state) noexcept
