@cython.final
cdef class NodeSet:
    cdef bytearray buffer
    cdef Words slots
    cdef Py_ssize_t count
    cdef int bits

    cdef void clear(self)
    cdef void allocate(self, int bits)
    cdef inline Py_ssize_t first_slot(self, unsigned long long digest) noexcept
    cdef inline Py_ssize_t next_slot(self, Py_ssize_t slot) noexcept
    cdef void fill(self, Py_ssize_t slot, unsigned long long entry)
    @cython.locals(old=Words)
    cdef void grow(self)
