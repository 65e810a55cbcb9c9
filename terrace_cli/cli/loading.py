"""Keeps the garbage collector out of start-up, to which it would add a tenth."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Collect no garbage inside the block, and never search what it has made for any."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
