"""Whether a position can be won with every card known, and how."""

from collections.abc import Callable
from time import perf_counter

from terrace_cli.game.ending import Status
from terrace_cli.game.position import Position
from terrace_cli.solver import core
from terrace_cli.solver.answers import SOLVER_BUDGET, Solution, Verdict
from terrace_cli.solver.core import Evaluator, Explorer, Pruning, Search, Shortener, state_of
from terrace_cli.solver.core.constants import NONE
from terrace_cli.solver.lines import replay
from terrace_cli.solver.nets import solver_net
from terrace_cli.solver.reasons.reserve import why_stranded

CORE_KIND = core.KIND

# Nodes expanded after each draw. Far fewer lose wins in Redheads; more gain nothing.
_EFFORT = 48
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
    if Pruning().doomed(root):
        return Solution(Verdict.UNWINNABLE, (), 1, perf_counter() - start, _why_doomed(position))

    explorer = Explorer(root, Evaluator(solver_net(position.rules)), budget)
    search = Search(explorer, _EFFORT, thorough=True)

    def run() -> None:
        while search.run(explorer.tree.count + REPORT_EVERY):
            if on_progress:
                on_progress(explorer.tree.count)

    run()
    if explorer.winner == NONE and not explorer.overflowed:
        search.go_on_to_proof()
        run()
    if explorer.winner == NONE:
        verdict = Verdict.UNKNOWN if explorer.overflowed else Verdict.UNWINNABLE
        return Solution(verdict, (), explorer.tree.count, perf_counter() - start)

    line = explorer.tree.line_to(explorer.winner)
    moves, end = replay(position, Shortener(root).shorten(line))
    if end.status is not Status.WON:
        raise AssertionError("the solver's line does not win")
    return Solution(Verdict.WINNABLE, moves, explorer.tree.count, perf_counter() - start)


def _why_doomed(position: Position) -> str:
    cause = "the reserve cannot be shared out over the foundations"
    why = why_stranded(position.view)
    return f"{cause}: {why}" if why else f"{cause}, whichever rank is the base"
