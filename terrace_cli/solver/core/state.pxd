@cython.locals(index=int, pile=int)
cpdef State state_of(position)

@cython.final
cdef class State:
    cdef readonly Frame frame
    cdef readonly int base, score, reserve_left, redeals_used, talon_left, turned, shift
    cdef public bint blind, waiting
    cdef unsigned long long wanted
    cdef int heights[MAX_FOUNDATIONS]
    cdef int tops[MAX_PILES]
    cdef int sizes[MAX_PILES]
    cdef unsigned long long suits[PILE_SPANS * MAX_PILES]
    cdef unsigned char talon[MAX_CARDS]
    cdef unsigned long long gone[TALON_SPANS]
    cdef readonly int moves[MAX_MOVES]
    cdef int hosts[52]

    cpdef void copy(self, State other) noexcept
    cpdef bint won(self) noexcept
    cdef inline int level(self, int card) noexcept
    cdef inline int chain(self, int card) noexcept
    cdef inline int top(self, int place) noexcept
    cdef inline int beneath(self, int card, int pile, int height) noexcept
    cdef inline bint goes_home(self, int card) noexcept
    cdef int foundation_for(self, int card) noexcept
    cdef inline int under(self, int card) noexcept
    cdef inline int guest(self, int card) noexcept
    cdef bint builds_on(self, int card, int host) noexcept
    cdef bint fits(self, int card, int source, int target) noexcept
    cdef inline bint fills_space(self, int source) noexcept
    cdef inline bint choosing_base(self) noexcept
    @cython.locals(last_pass=cython.bint)
    cpdef int turn(self) noexcept
    cpdef int list_moves(self) noexcept
    cpdef bint is_shift(self, int move) noexcept
    @cython.locals(can_wait=cython.bint)
    cpdef void play(self, int move) noexcept
    cpdef void reveal(self) noexcept
    cdef void fill(self, bint opening) noexcept
    cdef int filler(self) noexcept
    cpdef int size_of(self, int place) noexcept
    cdef int take(self, int source) noexcept
    cdef inline void push(self, int pile, int card) noexcept
    cdef void send_home(self, int card) noexcept
    @cython.locals(wanted=cython.ulonglong)
    cdef void note_wanted(self) noexcept
    cpdef int progress(self) noexcept
