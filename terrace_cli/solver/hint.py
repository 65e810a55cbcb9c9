"""Advice on the next move: fair, or from the solver."""

from typing import NamedTuple

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET, Hint, Verdict
from terrace_cli.solver.fair import plan
from terrace_cli.solver.reasons.explain import explain
from terrace_cli.solver.solve import solve
from terrace_cli.text import plural


def hint(view: View, budget: int = FAIR_BUDGET) -> Hint:
    """The fair player's move, which depends only on what can be seen."""
    moves = plan(view, budget)
    return Hint(moves[0], explain(view, moves)) if moves else _game_over(view)


def peek(position: Position, budget: int = SOLVER_BUDGET) -> Hint:
    """A move that wins, given the stock's order; the fair player's if no win is found."""
    verdict, moves = _steady_line(position, budget)
    if not moves:
        return _game_over(position.view)
    outlook = {
        Verdict.WINNABLE: f"the solver wins from here in {plural(len(moves), 'move')}",
        Verdict.UNWINNABLE: "the solver proves that no move wins",
        Verdict.UNKNOWN: "the solver found no win within its budget",
    }
    return Hint(moves[0], f"{explain(position.view, moves)} ({outlook[verdict]})")


def _game_over(view: View) -> Hint:
    return Hint(None, "the game is won" if view.status is Status.WON else "the game is lost")


class _Line(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]


def _line(position: Position, budget: int) -> _Line:
    solution = solve(position, budget)
    if solution.verdict is Verdict.WINNABLE:
        return _Line(solution.verdict, solution.moves)
    return _Line(solution.verdict, plan(position.view, FAIR_BUDGET))


def _steady_line(position: Position, budget: int) -> _Line:
    """A line whose first move no later peek will take back.

    Two searches may disagree, each sending a card to where the other found it. So this visits
    every position that the lines reach before they make progress, and of the lines that pass
    through `position` takes the one that makes it soonest. The next peek then visits fewer
    positions, or the same ones with a move less to go: it cannot loop.
    """
    passing: list[tuple[bool, int, _Line]] = []
    seen, waiting = {position}, [position]
    while waiting:
        start = waiting.pop()
        verdict, moves = _line(start, budget)
        path = [start]
        for move in moves:
            if path[-1].makes_progress(move):
                break
            path.append(path[-1].after(move))
        for index, reached in enumerate(path):
            if reached == position:
                to_go = len(path) - index
                passing.append(
                    (verdict is not Verdict.WINNABLE, to_go, _Line(verdict, moves[index:]))
                )
            elif reached not in seen:
                seen.add(reached)
                waiting.append(reached)
    return min(passing, key=lambda entry: entry[:2])[2]
