@cython.final
cdef class Search:
    cdef Explorer explorer
    cdef list stages
    cdef bint thorough
    cdef Crowding crowding
    cdef int expansions, pass_length, endgame, pending, stage, width, taken

    cpdef bint run(self, Py_ssize_t pause_at) except -1
    cpdef void go_on_to_proof(self)
    @cython.locals(heap=Heap)
    cpdef int take_farthest(self) except -2
    @cython.locals(heap=Heap)
    cdef Heap next_heap(self)
    cdef void advance(self, Heap heap)
    @cython.locals(expanded=int)
    cdef void explore(self)
    cdef inline bint may_turn(self) noexcept
    @cython.locals(heap=Heap)
    cdef Heap current_heap(self)
