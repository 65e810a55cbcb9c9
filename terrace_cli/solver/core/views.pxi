ctypedef long long *Longs
ctypedef unsigned long long *Words

cdef inline Longs as_longs(bytearray buffer): return <Longs><char *>buffer
cdef inline Words as_words(bytearray buffer): return <Words><char *>buffer
