@cython.final
cdef class Frame:
    cdef readonly int cards, piles, chains, per_chain, groups, draw, redeals, talon_size, hidden
    cdef readonly bint base_offered, foundations_in_suit, tableau_in_suit, suits_mix, strict
    cdef readonly bint reserve_builds, reserve_in_order, has_safe_moves, talon_fills
    cdef int filler_count
    cdef int fillers[MAX_FILLERS]
    cdef bint is_filler[PLACES]
    cdef readonly bint reserve_fills_space, waste_fills_space, pile_fills_space
    cdef int reserve[MAX_RESERVE]
    cdef int talon[MAX_CARDS]

    cpdef void lay_stock(self, tuple cards)
    @cython.locals(suit=int)
    cdef int encode(self, card) except -1
