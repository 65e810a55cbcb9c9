"""Solving a collection of games, and finding the games that repeat another."""

from collections.abc import Hashable
from typing import NamedTuple

from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.picks.deal_filter import Grade
from terrace_cli.picks.grades import grade_if_won
from terrace_cli.players.lineup import AnyPlayer, attempt
from terrace_cli.solver.answers import Solution


class Question(NamedTuple):
    """Who is to play a game, with what budget, and whether its deal is to be graded too."""

    player: AnyPlayer
    budget: int | None
    graded: bool

    def answer(self, record: Record) -> tuple[Solution, Grade | None]:
        solution = attempt(self.player, record, self.budget)
        return solution, self.grade(record, solution)

    def grade(self, record: Record, solution: Solution) -> Grade | None:
        return grade_if_won(record.deal, solution) if self.graded else None


def repeat_key(record: Record) -> Hashable:
    """Return a value that is equal for games at the same position, in any order of the piles.

    A finished game stands for its deal.
    """
    at = record.end if record.end.status is Status.PLAYING else record.deal.start
    rows = tuple(sorted(at.tableau)), tuple(sorted(pile[-1:] for pile in at.foundations))
    return at.rules, at.base, at.reserve, rows, at.waste, at.stock, at.redeals_used
