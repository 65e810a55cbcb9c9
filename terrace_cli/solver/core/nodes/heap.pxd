@cython.final
cdef class Heap:
    cdef bytearray buffer
    cdef Longs entries
    cdef readonly Py_ssize_t size
    cdef readonly int value

    @cython.locals(entry=cython.longlong)
    cdef void push(self, int node, long long value)
    cdef int pop(self) noexcept
