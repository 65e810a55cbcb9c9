"""Find the move that lost a recorded game."""

from bisect import bisect_left
from functools import cache

from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.solver.answers import SOLVER_BUDGET, Review, Solution, Verdict
from terrace_cli.solver.solve import solve


def review(record: Record, budget: int = SOLVER_BUDGET) -> Review:
    """Review `record`, spending at most `budget` on each position that is looked at."""
    positions = record.positions()
    played = len(record.moves)

    @cache
    def solution_after(count: int) -> Solution:
        return solve(positions[count], budget)

    def is_lost_after(count: int) -> bool:
        return solution_after(count).verdict is Verdict.UNWINNABLE

    if not is_lost_after(played):
        settled = solution_after(played).verdict is not Verdict.UNKNOWN
        return Review(played, record.end.status is Status.WON, settled)
    # What cannot be won stays so, which lets a handful of searches cover the whole game.
    number = bisect_left(range(played), True, key=is_lost_after)
    if number == 0:
        return Review(played, False, True, move_number=0)
    before = solution_after(number - 1)
    instead = before.moves[0] if before.verdict is Verdict.WINNABLE else None
    return Review(played, False, instead is not None, number, record.moves[number - 1], instead)
