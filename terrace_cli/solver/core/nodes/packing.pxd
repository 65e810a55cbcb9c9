@cython.final
cdef class Packer:
    cdef Frame frame
    cdef int size, cursor
    cdef unsigned long long record[MAX_RECORD]
    cdef int order[MAX_PILES]
    cdef int places[MAX_PILES]
    cdef unsigned long long keys[MAX_PILES]

    cdef inline void put(self, unsigned long long value, int width) noexcept
    cdef inline unsigned long long get(self, int width) noexcept
    @cython.locals(counts=cython.ulonglong, heights=cython.ulonglong)
    cdef void pack(self, State state) noexcept
    @cython.locals(place=int)
    cdef inline void sort_piles(self, State state) noexcept
    cdef inline void unpack_counts(self, unsigned long long counts, State state) noexcept
    cdef void unpack(self, State state) noexcept
    @cython.locals(present=cython.ulonglong)
    cdef inline void unpack_talon(self, State state) noexcept
