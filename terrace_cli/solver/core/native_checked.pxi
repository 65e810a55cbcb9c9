from cpython.exc cimport PyErr_CheckSignals as check_signals

ctypedef unsigned char[::1] Bytes
ctypedef int[::1] Ints
ctypedef long long[::1] Longs
ctypedef unsigned long long[::1] Words

cdef inline Bytes as_bytes(bytearray buffer): return buffer
cdef inline Ints as_ints(bytearray buffer): return memoryview(buffer).cast("i")
cdef inline Longs as_longs(bytearray buffer): return memoryview(buffer).cast("q")
cdef inline Words as_words(bytearray buffer): return memoryview(buffer).cast("Q")
