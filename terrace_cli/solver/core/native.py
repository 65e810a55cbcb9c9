"""What Python does in one way and C in another. Compiled, these come from native.pxi.

A bytearray that is seen as numbers must be kept, and not resized, while the view is used. In C it
is a bare pointer, as Cython's memoryviews would add half again to the time of an install; only the
build with bounds checks takes those, from native_checked.pxi.
"""


def check_signals() -> None:
    """Let Ctrl-C through, which compiled code does not by itself."""


def as_bytes(buffer: bytearray) -> memoryview:
    return memoryview(buffer)


def as_ints(buffer: bytearray) -> memoryview:
    return memoryview(buffer).cast("i")


def as_longs(buffer: bytearray) -> memoryview:
    return memoryview(buffer).cast("q")


def as_words(buffer: bytearray) -> memoryview:
    return memoryview(buffer).cast("Q")
