@cython.final
cdef class Tree:
    cdef State root
    cdef Packer packer
    cdef Pruning pruning
    cdef readonly Py_ssize_t count
    cdef public Py_ssize_t limit
    cdef Py_ssize_t capacity, node_size
    cdef bytearray node_buffer
    cdef Words nodes
    cdef list node_sets

    @cython.locals(node_set=NodeSet)
    cdef void clear(self)
    cdef inline bint full(self) noexcept
    @cython.locals(link=cython.ulonglong, entry=cython.ulonglong, node_set=NodeSet)
    cdef int add(self, State state, int parent, int move) except -2
    cdef inline int packed_shift(self, State state) noexcept
    @cython.locals(digest=cython.ulonglong)
    cdef inline unsigned long long digest(self) noexcept
    @cython.locals(difference=cython.ulonglong)
    cdef inline bint matches(self, Py_ssize_t node) noexcept
    cdef inline unsigned long long link(self, Py_ssize_t node) noexcept
    cpdef void load(self, Py_ssize_t node, State state) noexcept
    cdef inline void load_counts(self, Py_ssize_t node, State state) noexcept
    cdef bytes key(self, Py_ssize_t node)
    cdef void grow(self)
    cpdef list line_to(self, int node)
    cdef int on_real_piles(self, State state, int move) noexcept
