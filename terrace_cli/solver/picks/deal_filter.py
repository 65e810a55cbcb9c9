"""What kind of deal is wanted; importing this loads no search."""

from dataclasses import replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from terrace_cli.game.record import Deal
from terrace_cli.solver.answers import SOLVER_BUDGET

# Small, so that the plain core finds the day's deal too without a long wait.
DAILY_BUDGET = 50_000
MOST_MISSES = 1000
"""How many seeds in a row are tried before a search gives up."""


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class DealFilter(NamedTuple):
    """A deal that is proven winnable, and more if asked."""

    grade: Grade | None = None
    puzzle: bool = False
    day: date | None = None
    budget: int = SOLVER_BUDGET

    def __str__(self) -> str:
        kind = "puzzle" if self.puzzle else "deal" if self.grade else "winnable deal"
        return f"{self.grade} {kind}" if self.grade else kind

    def without_day(self) -> "DealFilter | None":
        """What the deals after the day's should be."""
        is_only_daily = self.day and not (self.grade or self.puzzle)
        return None if is_only_daily else DealFilter(self.grade, self.puzzle)

    def titled(self, deal: Deal) -> Deal:
        if self.day is None:
            return deal
        kind = str(self) if self.grade or self.puzzle else "deal"
        return replace(deal, title=f"Daily {kind} of {self.day}")


def first_seed_of_day(day: date, game: str) -> int:
    """The day's digits, then six more. Games with like rules start at different seeds."""
    return int(f"{day.year}{day:%m%d}{crc32(game.encode()) % 100:02}0000")
