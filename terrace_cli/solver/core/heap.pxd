@cython.final
cdef class Heap:
    cdef long long[::1] entries
    cdef Py_ssize_t size
    cdef int value

    @cython.locals(larger=cython.longlong[::1], entry=cython.longlong)
    cdef void push(self, int node, long long value)
    cdef int pop(self) noexcept
