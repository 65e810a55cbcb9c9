@cython.final
cdef class Tree:
    cdef State root
    cdef Packer packer
    cdef Pruning pruning
    cdef readonly Py_ssize_t count, capacity, limit
    cdef Py_ssize_t slot_count
    cdef bytearray records, parent_buffer, slot_buffer
    cdef Bytes packed
    cdef Ints parents, slots

    cdef void clear(self) noexcept
    cpdef bint full(self) noexcept
    cdef int add(self, State state, int parent) except -2
    cpdef void load(self, Py_ssize_t node, State state) noexcept
    @cython.locals(digest=cython.ulonglong, word=cython.ulonglong)
    cdef Py_ssize_t first_slot(self) noexcept
    cdef void fetch(self, Py_ssize_t node) noexcept
    cdef bint holds_packed(self, Py_ssize_t node) noexcept
    cdef void grow(self)
    cpdef list line_to(self, int node)
    cdef int move_to(self, State state, State trial, int node) noexcept
