"""What kind of deal is wanted; importing this loads no search."""

import random
from dataclasses import replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from terrace_cli.game.record import Deal
from terrace_cli.game.rules import Rules
from terrace_cli.solver.answers import SOLVER_BUDGET
from terrace_cli.solver.unwinnable import why_unwinnable

# Small, so that the Python core finds the day's deal too without a long wait.
DAILY_BUDGET = 50_000
MOST_MISSES = 1000
"""How many seeds in a row are tried before a search gives up."""


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class DealFilter(NamedTuple):
    """What is asked of a deal, besides that it is proven winnable."""

    grade: Grade | None = None
    puzzle: bool = False
    day: date | None = None
    budget: int = SOLVER_BUDGET

    def __str__(self) -> str:
        kind = "puzzle" if self.puzzle else "deal" if self.grade else "winnable deal"
        return f"{self.grade} {kind}" if self.grade else kind

    def without_day(self) -> "DealFilter | None":
        """Return the filter that `new` uses after this one, or None if any deal will do."""
        is_only_daily = self.day and not (self.grade or self.puzzle)
        return None if is_only_daily else DealFilter(self.grade, self.puzzle)

    def with_grade_shown(self, deal: Deal) -> Deal:
        """Return `deal` with the grade that was asked for as its title, unless it has a title."""
        return (
            replace(deal, title=str(self).capitalize()) if self.grade and not deal.title else deal
        )

    def titled(self, deal: Deal) -> Deal:
        """Return `deal` with the title of a daily deal, if this filter has a day."""
        if self.day is None:
            return deal
        kind = str(self) if self.grade or self.puzzle else "deal"
        return replace(deal, title=f"Daily {kind} of {self.day}")


def random_seed() -> int:
    return random.randrange(1, 1_000_000)  # short enough to tell a friend


def random_deal(game: str, rules: Rules) -> Deal:
    """Return a random deal that is not lost at sight, unless these rules give no such deal."""
    for _ in range(MOST_MISSES):
        deal = Deal.of_seed(game, rules, random_seed())
        if not why_unwinnable(deal.start.view):
            break
    return deal


def first_seed_of_day(day: date, game: str) -> int:
    """Return the seed at which the search for a day's deal starts: the date and six more digits."""
    return int(f"{day.year}{day:%m%d}{crc32(game.encode()) % 100:02}0000")
