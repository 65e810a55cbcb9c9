@cython.final
cdef class Explorer:
    cdef readonly Tree tree
    cdef readonly Evaluator evaluator
    cdef Pruning pruning
    cdef Heap fresh
    cdef readonly State state, child
    cdef readonly int winner
    cdef readonly bint overflowed
    cdef bint guarded

    cpdef void restart(self)
    cpdef bint finished(self) noexcept
    cdef void expand(self, int node)
    cdef void follow(self, int node, int move)
    cdef void keep_child(self, int parent)
    cdef int bonus(self, State state) noexcept
    cdef int take_fresh(self) noexcept
    cpdef int best_stop(self) except -2
