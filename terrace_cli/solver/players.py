"""The two players: one that knows every card, and one that sees what a person sees."""

from enum import StrEnum
from typing import Any

from terrace_cli.game.position import Position
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET, Solution, Verdict


class Player(StrEnum):
    PERFECT = "perfect"
    FAIR = "fair"

    @property
    def default_budget(self) -> int:
        return SOLVER_BUDGET if self is Player.PERFECT else FAIR_BUDGET

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Every verdict that this player can reach."""
        if self is Player.PERFECT:
            return Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN
        return Verdict.WON, Verdict.LOST

    def attempt(self, position: Position, budget: int) -> Solution:
        # Imported here because every command loads this module, to list the option's choices.
        from terrace_cli.solver.fair import play_out
        from terrace_cli.solver.solve import solve

        position.require_known()
        return (solve if self is Player.PERFECT else play_out)(position, budget)


def solution_json(solution: Solution) -> dict[str, Any]:
    """What `solve` prints, and what each line of a survey's file starts from."""
    answer = {
        "verdict": solution.verdict.value,
        "moves": [str(move) for move in solution.moves],
        "positions": solution.positions,
        "seconds": round(solution.seconds, 4),
    }
    if solution.verdict is Verdict.UNWINNABLE:
        return answer | {"reason": why_unwinnable(solution)}
    return answer | ({"reason": solution.reason} if solution.reason else {})


def why_unwinnable(solution: Solution) -> str:
    return solution.reason or "every way of playing on ends in a loss"
