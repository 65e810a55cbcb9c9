from cpython.exc cimport PyErr_CheckSignals as check_signals

ctypedef unsigned char *Bytes
ctypedef int *Ints
ctypedef long long *Longs
ctypedef unsigned long long *Words

cdef inline Bytes as_bytes(bytearray buffer): return <Bytes><char *>buffer
cdef inline Ints as_ints(bytearray buffer): return <Ints><char *>buffer
cdef inline Longs as_longs(bytearray buffer): return <Longs><char *>buffer
cdef inline Words as_words(bytearray buffer): return <Words><char *>buffer
