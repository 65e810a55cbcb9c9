"""The solver: whether a position can be won with every card known, and how."""

from collections.abc import Callable
from time import perf_counter

from terrace_cli.game.ending import Status
from terrace_cli.game.position import Position
from terrace_cli.solver import core
from terrace_cli.solver.answers import SOLVER_BUDGET, Solution, Verdict
from terrace_cli.solver.core import (
    Evaluator,
    Explorer,
    Jamming,
    Pruning,
    Search,
    Shortener,
    state_of,
)
from terrace_cli.solver.core.constants import NONE
from terrace_cli.solver.lines import replay
from terrace_cli.solver.nets import solver_net
from terrace_cli.solver.unwinnable import why_jammed, why_unwinnable

CORE_KIND = core.KIND

# Nodes expanded after each draw. Far fewer lose wins in Redheads; more gain nothing.
_EXPANSIONS = 48
# Positions between two reports of progress, so that either core makes a few a second.
REPORT_EVERY = 100_000 if CORE_KIND == "compiled" else 500


def solve(
    position: Position,
    budget: int = SOLVER_BUDGET,
    on_progress: Callable[[int], object] | None = None,
) -> Solution:
    """Search at most `budget` positions for a win, or for the proof that there is none.

    `on_progress` is told now and then how many positions have been searched so far.
    """
    position.require_known()
    start = perf_counter()
    root = state_of(position)
    if Pruning().has_stranded_card(root) or Jamming().jammed(root):
        return _unwinnable(position, 1, start)

    explorer = Explorer(root, Evaluator(solver_net(position.rules)), budget)
    search = Search(explorer, _EXPANSIONS, thorough=True)

    def run() -> None:
        while search.run(explorer.tree.count + REPORT_EVERY):
            if on_progress:
                on_progress(explorer.tree.count)

    run()
    if explorer.winner == NONE and not explorer.overflowed:
        search.go_on_to_proof()
        run()
    if explorer.winner == NONE and explorer.overflowed:
        return Solution(Verdict.UNKNOWN, (), explorer.tree.count, perf_counter() - start)
    if explorer.winner == NONE:
        return _unwinnable(position, explorer.tree.count, start)

    line = explorer.tree.line_to(explorer.winner)
    moves, end = replay(position, Shortener(root).shorten(line))
    if end.status is not Status.WON:
        raise AssertionError("the solver's line does not win")
    return Solution(Verdict.WINNABLE, moves, explorer.tree.count, perf_counter() - start)


def _unwinnable(position: Position, searched: int, start: float) -> Solution:
    reason = why_unwinnable(position.view) or why_jammed(position)
    return Solution(Verdict.UNWINNABLE, (), searched, perf_counter() - start, reason)
