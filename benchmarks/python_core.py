"""Lets one process run the search core as pure Python, though the compiled one is installed."""

import sys


def use_python_core() -> None:
    """Call this before the solver is imported."""
    sys.modules["terrace_cli.solver.core.compiled"] = None
