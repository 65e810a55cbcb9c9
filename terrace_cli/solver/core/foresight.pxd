cimport cython

from terrace_cli.solver.core.features cimport Features
from terrace_cli.solver.core.state cimport State

cdef int ARRIVAL, DEPTHS, PILE_DUE, RESERVE_DUE, STOCK_DUE, TIMES, WASTE_BLOCK, WASTE_DUE

@cython.final
cdef class Foresight:
    cdef Features features
    cdef int times[209]
    cdef int arrivals[52 * 8]
    cdef int copies[52]
    cdef int due[52]

    cdef void collect(self, State state) noexcept
    cdef void schedule(self, State state, int chain) noexcept
    cdef int time_of(self, int card) noexcept
    cdef void describe_tableau(self, State state) noexcept
    cdef void describe_queues(self, State state) noexcept
