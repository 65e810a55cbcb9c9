"""Lets one process run the search core as plain Python, though the compiled one is installed."""

import sys


def use_plain_core() -> None:
    """Call this before the solver is imported."""
    sys.modules["terrace_cli.solver.core.compiled"] = None
