"""The options that ask for a kind of deal, which `play` and `generate` share."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated

import typer

from terrace_cli.play.session import random_seed
from terrace_cli.solver.picks.wish import DAILY_BUDGET, Grade, Wish, first_seed_of_day
from terrace_cli.text import plain, quoted


def _day(text: str) -> date:
    with suppress(ValueError):
        if match := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", plain(text)):
            return date(*map(int, match.groups()))
    raise typer.BadParameter(f"{quoted(text)} is not a day written as YYYY-MM-DD")


Difficulty = Annotated[
    Grade | None,
    typer.Option(
        "--difficulty",
        case_sensitive=False,
        help="Skip the seeds that cannot be won, or are of another grade.",
    ),
]
Puzzle = Annotated[
    bool,
    typer.Option("--puzzle", help="An ending with no card hidden, which casual play loses."),
]
Daily = Annotated[
    bool, typer.Option("--daily", help="Today's winnable deal, the same on every machine.")
]
Day = Annotated[
    date | None,
    typer.Option(
        "--date", metavar="YYYY-MM-DD", parser=_day, help="The daily deal of another day."
    ),
]


def chosen_wish(
    winnable: bool, difficulty: Grade | None, puzzle: bool, daily: bool, day: date | None
) -> Wish | None:
    if daily or day:
        return Wish(difficulty, puzzle, day or date.today(), DAILY_BUDGET)
    return Wish(difficulty, puzzle) if winnable or difficulty or puzzle else None


def first_seed(game: str, seed: int | None, wish: Wish | None) -> int:
    """Where to start looking. Without a seed or a day, one is picked."""
    if wish is None or wish.day is None:
        return random_seed() if seed is None else seed
    if seed is not None:
        raise typer.BadParameter("--seed cannot be given with --daily, as the day picks the deal")
    return first_seed_of_day(wish.day, game)
