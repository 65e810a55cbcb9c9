"""The notice that tells a user of the plain core how to get the compiled one."""

import sys
from time import monotonic

SLOW_SECONDS = 2

_NOTICE = (
    "Note: the solver is running as plain Python. Compiled, it is 100 times as fast.\n"
    "To get that, install terrace again from the wheel for your system, or on a\n"
    "machine with a C compiler: docs/installing.md has the steps."
)
_has_told = False


def plain_core_notice(started: float) -> str | None:
    """Return the notice if it is due for an answer that was begun at `started`, by `monotonic`.

    It is due for the first slow answer of a run, if the plain core has been used.
    """
    global _has_told
    # Slow work that never loaded the core, such as reading files, would gain nothing.
    core = sys.modules.get("terrace_cli.solver.core")
    if _has_told or not core or core.KIND == "compiled" or monotonic() - started < SLOW_SECONDS:
        return None
    _has_told = True
    return _NOTICE
