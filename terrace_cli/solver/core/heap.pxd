@cython.final
cdef class Heap:
    cdef bytearray buffer
    cdef Longs entries
    cdef Py_ssize_t size
    cdef int value

    @cython.locals(entry=cython.longlong)
    cdef void push(self, int node, long long value)
    cdef int pop(self) noexcept
