ctypedef long long[::1] Longs
ctypedef unsigned long long[::1] Words

cdef inline Longs as_longs(bytearray buffer): return memoryview(buffer).cast("q")
cdef inline Words as_words(bytearray buffer): return memoryview(buffer).cast("Q")
