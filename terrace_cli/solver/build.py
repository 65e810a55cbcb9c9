"""Which form of the search core is installed."""

from importlib.util import find_spec
from pathlib import Path


def core_kind() -> str:
    """`compiled` or `plain`, found without importing the core."""
    spec = find_spec("terrace_cli.solver.core.search")
    return "plain" if spec is None or Path(spec.origin or "").suffix == ".py" else "compiled"
