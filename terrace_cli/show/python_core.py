"""The notice that tells a user of the Python core how to get the compiled one."""

import sys
from time import monotonic

NOTICE = (
    "Note: the solver is running as pure Python. Compiled, it is about 100 times as fast, and its "
    "chances are more exact. To get that, install terrace again from the wheel for your system, or "
    "with a C compiler: see docs/installing.md."
)
SLOW_SECONDS = 1

# Slow work that loads neither of these, such as reading files, would gain nothing.
_SOLVING = {"terrace_cli.solver.core", "terrace_cli.workers.local"}
_has_told = False


def is_due(started: float) -> bool:
    """Return whether a search has run long enough to suggest the compiled core.

    `started` is a reading of `monotonic`. The answer is yes at most once in a run.
    """
    global _has_told
    if _has_told or monotonic() - started < SLOW_SECONDS or not _SOLVING & sys.modules.keys():
        return False
    from terrace_cli.solver.solve import CORE_KIND

    _has_told = CORE_KIND == "Python"
    return _has_told
