"""Helpers that differ between Python and C. The compiled core takes them from the `.pxi` files.

A bytearray that is seen as numbers must be kept, and not resized, while the view is used. In C it
is a bare pointer, as Cython's memoryviews would add half again to the time of an install; only the
build with bounds checks takes those.
"""

# In C these have 64 bits, where a bare 1 may have only 32.
ONE = 1
WORD = (1 << 64) - 1
SCRAMBLER = 0x9E3779B97F4A7C15  # the golden ratio, a good multiplier for a hash


def check_signals() -> None:
    """Raise any pending Ctrl-C. Only compiled code needs to ask."""


def lowest_bit(number: int) -> int:
    return (number & -number).bit_length() - 1


def as_longs(buffer: bytearray) -> memoryview:
    return memoryview(buffer).cast("q")


def as_words(buffer: bytearray) -> memoryview:
    return memoryview(buffer).cast("Q")
