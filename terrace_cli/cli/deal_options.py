"""The options that ask for a kind of deal, which `play` and `generate` share."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated

import typer

from terrace_cli.cli.inputs import chosen_deal
from terrace_cli.cli.options import DealChoice, chosen_rules
from terrace_cli.cli.progress import progress_bar
from terrace_cli.game.record import Deal
from terrace_cli.solver.picks.deal_filter import (
    DAILY_BUDGET,
    MOST_MISSES,
    DealFilter,
    Grade,
    first_seed_of_day,
)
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


def chosen_filter(
    winnable: bool,
    difficulty: Grade | None,
    puzzle: bool,
    daily: bool,
    day: date | None,
) -> DealFilter | None:
    if daily or day:
        return DealFilter(difficulty, puzzle, day or date.today(), DAILY_BUDGET)
    return DealFilter(difficulty, puzzle) if winnable or difficulty or puzzle else None


def option_for(deal_filter: DealFilter) -> str:
    options = {
        "--daily": deal_filter.day,
        "--difficulty": deal_filter.grade,
        "--puzzle": deal_filter.puzzle,
    }
    return next(filter(options.get, options), "--winnable")


def first_candidate(choice: DealChoice, deal_filter: DealFilter | None) -> Deal:
    """The deal that is named, from which a search for `deal_filter` starts."""
    if deal_filter and choice.pysol:
        raise typer.BadParameter(f"{option_for(deal_filter)} cannot be given with --pysol")
    if deal_filter and deal_filter.day:
        DealChoice(seed=choice.seed).refuse_beside("--daily")
        game, _ = chosen_rules(choice.game, None)
        choice = choice._replace(seed=first_seed_of_day(deal_filter.day, game))
    return chosen_deal(choice)


def found_deal(first: Deal, deal_filter: DealFilter, jobs: int | None = None) -> Deal:
    from terrace_cli.solver.picks.search import first_deal

    with progress_bar(MOST_MISSES, "seed") as show:
        return first_deal(first, deal_filter, jobs, show)
