"""Makes the loading of modules quick, and quiet if Ctrl-C cuts it short."""

import gc
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Run imports without the garbage collector, which would add a tenth to start-up.

    Ctrl-C ends the process at once. Python would print a `KeyboardInterrupt` that came in the
    wrong part of an import, or turn it into another error.
    """
    interrupts = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if interrupts:
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        if interrupts:
            signal.signal(signal.SIGINT, signal.default_int_handler)
