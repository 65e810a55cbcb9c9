@cython.locals(index=int, pile=int)
cpdef State state_of(position)

@cython.final
cdef class State:
    cdef readonly Frame frame
    cdef readonly int base, score, reserve_left, redeals_used, tallest, talon_left, turned
    cdef public bint blind, waiting
    cdef int heights[MAX_FOUNDATIONS]
    cdef int sizes[MAX_PILES]
    cdef unsigned char cells[MAX_CARDS * MAX_PILES]
    cdef unsigned char talon[MAX_CARDS]
    cdef unsigned char gone[CARD_BYTES]
    cdef readonly int moves[MAX_MOVES]

    cpdef void copy(self, State other) noexcept
    cpdef bint won(self) noexcept
    cdef int level(self, int card) noexcept
    cdef int chain(self, int card) noexcept
    cdef int top(self, int place) noexcept
    cdef int foundation_for(self, int card) noexcept
    cdef int under(self, int card) noexcept
    cdef bint builds_on(self, int card, int host) noexcept
    cdef bint fits(self, int card, int source, int target) noexcept
    cpdef bint choosing_base(self) noexcept
    cpdef int turn(self) noexcept
    cpdef int list_moves(self) noexcept
    cpdef void play(self, int move) noexcept
    cpdef void fill(self, bint opening) noexcept
    cdef int filler(self) noexcept
    cdef int size_of(self, int place) noexcept
    cdef int take(self, int source) noexcept
    cdef void push(self, int pile, int card) noexcept
    cdef void send_home(self, int card) noexcept
    cpdef int progress(self) noexcept
