@cython.final
cdef class Explorer:
    cdef readonly Tree tree
    cdef Evaluator evaluator
    cdef Pruning pruning
    cdef Blocking blocking
    cdef Jamming jamming
    cdef Heap fresh
    cdef readonly Heap stops
    cdef State state, child
    cdef readonly int winner
    cdef readonly bint overflowed
    cdef public bint may_shift_first
    cdef bint tidy, spares_reserve, spares_waste
    cdef readonly int searched

    cdef void start(self)
    cdef void try_everything(self)
    cdef inline bint finished(self) noexcept
    cdef void expand(self, int node, int value)
    cdef inline bint is_worth_trying(self, int node, int move) noexcept
    cdef void follow(self, int node, int move, int value)
    cdef void keep_child(self, int parent, int move, int parent_value)
    cdef inline bint jams_waste(self, int move) noexcept
    cdef inline int bonus(self, State state) noexcept
    cdef int take_fresh(self) noexcept
    @cython.locals(goes_on=cython.bint)
    cdef void find_stops(self)
    cpdef int best_stop(self) except -2
    cpdef int play_to_stop(self) except -2
