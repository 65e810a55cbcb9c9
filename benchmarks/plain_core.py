"""Lets one process run the search core as plain Python, though the compiled one is installed."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader

from terrace_cli.solver import core


def use_plain_core() -> None:
    """Call this before the solver is imported."""
    folder = core.__path__[0]
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
