"""Advice on the next move: fair, or from the solver."""

from itertools import takewhile
from operator import eq

from terrace_cli.coach.reasons.explain import explain
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.game.record import Record
from terrace_cli.players.fair import plan
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET, Hint, Verdict
from terrace_cli.solver.solve import solve
from terrace_cli.text import plural


def hint(view: View, budget: int = FAIR_BUDGET) -> Hint:
    """Return the fair player's move, which depends only on what can be seen."""
    moves = plan(view, budget)
    return Hint(moves[0], explain(view, moves)) if moves else _game_over(view)


def peek(record: Record, budget: int = SOLVER_BUDGET) -> Hint:
    """Return a move that wins, given the stock's order; the fair player's if no win is found."""
    position = record.end
    verdict, moves = _winning_line(record, budget)
    moves = moves or plan(position.view, FAIR_BUDGET)
    if not moves:
        return _game_over(position.view)
    outlook = {
        Verdict.WINNABLE: f"the solver wins from here in {plural(len(moves), 'move')}",
        Verdict.UNWINNABLE: "the solver proves that no move wins",
        Verdict.UNKNOWN: "the solver found no win within its budget",
    }
    return Hint(moves[0], f"{explain(position.view, moves)} ({outlook[verdict]})", verdict)


def _game_over(view: View) -> Hint:
    return Hint(None, "the game is won" if view.status is Status.WON else "the game is lost")


def _winning_line(record: Record, budget: int) -> tuple[Verdict, tuple[Move, ...]]:
    """Return a line whose first move no later peek takes back, from one budget in all.

    Two searches may disagree, each sending a card to where the other found it. So the search starts
    where the game last made progress, and every peek until the next progress finds the same line.
    It starts again only where the player left that line.
    """
    positions = record.positions()
    start = [position.progress for position in positions].index(record.end.progress)
    while True:
        solution = solve(positions[start], max(budget, 1))
        since = record.moves[start:]
        followed = len(list(takewhile(bool, map(eq, since, solution.moves))))
        if solution.verdict is not Verdict.WINNABLE or followed == len(since):
            return solution.verdict, solution.moves[followed:]
        start, budget = start + followed + 1, budget - solution.positions
