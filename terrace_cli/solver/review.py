"""Find the move that lost a recorded game."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache

from terrace_cli.game.moves import Move
from terrace_cli.game.record import Record
from terrace_cli.solver.answers import SOLVER_BUDGET, Solution, Verdict
from terrace_cli.solver.solve import solve


@dataclass(frozen=True)
class Review:
    """Where a game became unwinnable."""

    record: Record
    move_number: int | None
    """The first move proven fatal, from 1; 0 if the deal was unwinnable; None if none is."""
    move: Move | None
    instead: Move | None
    """A move in its place that is proven to win."""
    certain: bool
    """False if a larger budget might name an earlier move, or one where none is named."""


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
        return Review(record, None, None, None, settled)
    # What cannot be won stays so, which lets a handful of searches cover the whole game.
    number = bisect_left(range(played), True, key=is_lost_after)
    if number == 0:
        return Review(record, 0, None, None, True)
    before = solution_after(number - 1)
    instead = before.moves[0] if before.verdict is Verdict.WINNABLE else None
    return Review(record, number, record.moves[number - 1], instead, instead is not None)
