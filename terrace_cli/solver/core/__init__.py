"""The hot loops of the solver and the fair player.

Each module is pure Python, and the `.pxd` file beside it gives Cython its C types. setup.py joins
them into one extension, so the core is compiled whole or not at all. Both forms must give the same
answers: all arithmetic is on integers, lists keep their length, and no negative number is divided
or used as an index.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

__all__ = [
    "KIND",
    "Blocking",
    "Evaluator",
    "Explorer",
    "Jamming",
    "Lookahead",
    "Net",
    "Pruning",
    "Search",
    "Shortener",
    "State",
    "chance_of",
    "state_of",
]

KIND = "compiled" if find_spec(f"{__name__}.compiled") else "Python"

if TYPE_CHECKING or KIND == "Python":
    from terrace_cli.solver.core.proofs.blocking import Blocking
    from terrace_cli.solver.core.proofs.jamming import Jamming
    from terrace_cli.solver.core.proofs.pruning import Pruning
    from terrace_cli.solver.core.searches.explorer import Explorer
    from terrace_cli.solver.core.searches.lookahead import Lookahead
    from terrace_cli.solver.core.searches.search import Search
    from terrace_cli.solver.core.searches.shortener import Shortener
    from terrace_cli.solver.core.state import State, state_of
    from terrace_cli.solver.core.value.net import Evaluator, Net, chance_of
else:
    _compiled = import_module(f"{__name__}.compiled")
    globals().update({name: getattr(_compiled, name) for name in __all__ if name != "KIND"})
