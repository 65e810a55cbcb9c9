@cython.final
cdef class Foresight:
    cdef Features features
    cdef int times[MAX_CARDS + 1]
    cdef int arrivals[52 * MAX_COPIES]
    cdef int copies[52]
    cdef int due[52]

    cdef void collect(self, State state) noexcept
    cdef void schedule(self, State state, int chain) noexcept
    cdef int time_of(self, int card) noexcept
    cdef void describe_tableau(self, State state) noexcept
    cdef void describe_queues(self, State state) noexcept
