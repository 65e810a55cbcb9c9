"""A bytearray seen as numbers. Keep the bytearray, and do not resize it, while such a view is used.

Compiled, these are the bare pointers of buffers.pxi: Cython's own memoryviews would add half again
to the time of an install. The build with bounds checks takes those, from buffers_checked.pxi.
"""


def as_bytes(buffer: bytearray) -> memoryview:
    return memoryview(buffer)


def as_ints(buffer: bytearray) -> memoryview:
    return memoryview(buffer).cast("i")


def as_longs(buffer: bytearray) -> memoryview:
    return memoryview(buffer).cast("q")


def as_words(buffer: bytearray) -> memoryview:
    return memoryview(buffer).cast("Q")
