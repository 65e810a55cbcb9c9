@cython.final
cdef class Crowding:
    cdef bytearray counts

    @cython.locals(digest=cython.ulonglong)
    cdef int penalty(self, State state) noexcept
    @cython.locals(slot=Py_ssize_t, count=int, bits=int)
    cdef int doublings(self, unsigned long long digest) noexcept
