@cython.final
cdef class Lookahead:
    cdef Explorer probe
    cdef State stop, trial
    cdef int unseen[MAX_CARDS]
    cdef int copies[52]
    cdef int firsts[52]
    cdef int rivals[MAX_RIVALS]
    cdef int chances[MAX_RIVALS]
    cdef int size, kinds, count
    cdef readonly long long spent
    cdef dict known

    cpdef int choose(self, Explorer explorer, int best, long long budget) except -1
    @cython.locals(lead=cython.longlong)
    cdef void compare(self, Explorer explorer, int depth, long long budget)
    @cython.locals(chance=int, cost=int)
    cdef int cached_chance(self, Explorer explorer, int node, int depth) except -1
    @cython.locals(total=cython.longlong)
    cdef int mean_chance(self, State stop, int depth) except -1
    cdef void lay_cut(self, int first) noexcept
    cdef int play_on(self, int depth) except -1
