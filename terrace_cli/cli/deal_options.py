"""The deal that options such as --seed, --daily and --difficulty ask for."""

from datetime import date

import typer

from terrace_cli.cli.options import DealChoice, chosen_rules
from terrace_cli.cli.progress import progress_bar
from terrace_cli.game.record import Deal
from terrace_cli.picks.deal_filter import (
    DAILY_BUDGET,
    MOST_MISSES,
    DealFilter,
    first_seed_of_day,
    random_deal,
)


def filter_of(choice: DealChoice) -> DealFilter | None:
    """Return the kind of deal that is asked for, or None if any will do."""
    if choice.daily or choice.date:
        return DealFilter(
            choice.difficulty, bool(choice.puzzle), choice.date or date.today(), DAILY_BUDGET
        )
    is_picked = choice.winnable or choice.difficulty or choice.puzzle
    return DealFilter(choice.difficulty, bool(choice.puzzle)) if is_picked else None


def option_for(deal_filter: DealFilter) -> str:
    """Return the option that asked for this filter, to name in a message."""
    if deal_filter.day:
        return "--daily"
    if deal_filter.grade:
        return "--difficulty"
    return "--puzzle" if deal_filter.puzzle else "--winnable"


def first_candidate(choice: DealChoice, deal_filter: DealFilter | None) -> Deal:
    """Return the deal that the options name. A search for `deal_filter` starts from it."""
    if choice.pysol:
        if deal_filter:
            raise typer.BadParameter(f"{option_for(deal_filter)} cannot be given with --pysol")
        choice._replace(pysol=None).refuse_beside("--pysol")
        return choice.pysol
    name, rules = chosen_rules(choice.game, choice.rule)
    if deal_filter and deal_filter.day:
        DealChoice(seed=choice.seed).refuse_beside("--daily")
        return Deal.of_seed(name, rules, first_seed_of_day(deal_filter.day, name))
    return (
        random_deal(name, rules) if choice.seed is None else Deal.of_seed(name, rules, choice.seed)
    )


def found_deal(first: Deal, deal_filter: DealFilter, jobs: int | None = None) -> Deal:
    """Return the first deal from `first` on that passes the filter."""
    from terrace_cli.picks.search import first_deal

    with progress_bar(MOST_MISSES, "seed") as show:
        return first_deal(first, deal_filter, jobs, show)
