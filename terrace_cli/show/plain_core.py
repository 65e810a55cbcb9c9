"""The notice that tells a user of the plain core how to get the compiled one."""

import sys
from time import monotonic

SLOW_SECONDS = 1

_NOTICE = (
    "Note: the solver is running as plain Python. Compiled, it is about 100 times as\n"
    "fast, and its chances are more exact. To get that, install terrace again from\n"
    "the wheel for your system, or with a C compiler: see docs/installing.md."
)
# Slow work that loads neither of these, such as reading files, would gain nothing.
_SOLVING = {"terrace_cli.solver.core", "terrace_cli.solver.batch.workers"}
_has_told = False


def plain_core_notice(started: float) -> str | None:
    """Return the notice if it is due for an answer that was begun at `started`, by `monotonic`.

    It is due for the first slow answer of a run, if the core is the plain one.
    """
    global _has_told
    if _has_told or monotonic() - started < SLOW_SECONDS or not _SOLVING & sys.modules.keys():
        return None
    from terrace_cli.solver.solve import CORE_KIND

    _has_told = CORE_KIND == "plain"
    return _NOTICE if _has_told else None
