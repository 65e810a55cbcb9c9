@cython.final
cdef class Features:
    cdef unsigned short found[GROUPS * GROUP_SIZE]
    cdef int ends[GROUPS]
    cdef int known_base, known_reserve
    cdef int bucket[MAX_CARDS]
    cdef int levels[52]
    cdef int chains[52]
    cdef int spots[52]
    cdef int needed[52]
    cdef int home[52]
    cdef int tops[52]
    cdef int covered[52]
    cdef int waste[52]
    cdef unsigned long long counts[4 * WHERES]
    cdef unsigned long long known_counts[4 * WHERES]
    cdef int chain_ends[4]
    cdef int reserve[52]
    cdef int stock[52]
    cdef int ways[52]
    cdef int hosts[52]
    cdef int highest[4]
    cdef int previous[4]

    cdef void collect(self, State state, bint base_open) noexcept
    cdef inline void add(self, int group, int feature) noexcept
    cdef void study_reserve(self, State state) noexcept
    cdef void count_cards(self, State state) noexcept
    cdef inline void count(self, int card, int where) noexcept
    @cython.locals(difference=cython.ulonglong)
    cdef inline bint has_changed(self, int chain) noexcept
    @cython.locals(tops=int, covered=int, waste=int, stopped=int, goes_on=int, end=int)
    @cython.locals(gap=int, absent=int, buried=int, held=int)
    cdef void describe_chain(self, State state, int chain) noexcept
    @cython.locals(role=int)
    cdef void describe_tableau(self, State state) noexcept
    cdef void describe_reserve(self, State state) noexcept
    cdef void describe_talon(self, State state) noexcept
    cdef void describe_order(self, State state, int family, int first, int step, int count) noexcept
    @cython.locals(highest=int, last_chain=int, feature=int)
    cdef void describe_steps(self, State state, int family, int first, int step, int count) noexcept
    cdef void describe_cycles(self) noexcept
    @cython.locals(spaces=int, welcome=int)
    cdef void describe_whole(self, State state, bint base_open) noexcept
