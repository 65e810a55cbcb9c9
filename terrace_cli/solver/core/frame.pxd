cimport cython

@cython.final
cdef class Frame:
    cdef readonly int cards, piles, chains, per_chain, draw, redeals, talon_size
    cdef readonly bint base_offered, foundations_in_suit, tableau_in_suit, suits_mix, strict
    cdef readonly bint reserve_builds, reserve_in_order
    cdef readonly bint fills_from_reserve, fills_from_waste, fills_from_stock, fills_waste_first
    cdef int reserve[40]
    cdef int talon[208]

    cdef int encode(self, card) except -1
