"""Search the seeds for deals that pass a filter."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from time import monotonic

from terrace_cli.errors import TerraceError
from terrace_cli.game.record import Deal
from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.picks.deal_filter import MOST_MISSES, DealFilter
from terrace_cli.picks.grades import grade_of
from terrace_cli.picks.puzzles import puzzle_from
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.reserve import stranded
from terrace_cli.solver.solve import solve

# Lower than `MOST_MISSES`, as each unsettled deal uses up a whole budget.
_MOST_UNSETTLED = 25
# Workers are started only after this long, as most searches end before they would be ready.
_SECONDS_ALONE = 0.7

_Outcome = Deal | Verdict | None
"""The deal if it passes the filter, and otherwise the verdict that ruled it out, if one did."""


class NoSuchDealError(TerraceError):
    """No deal that passes the filter was found before the search gave up."""


def find_deals(
    first: Deal,
    deal_filter: DealFilter,
    jobs: int | None = None,
    on_progress: Callable[[int], object] = lambda _: None,
) -> Generator[Deal, None, None]:
    """Yield the deals that pass the filter, in the order of their seeds from that of `first`.

    `on_progress` is told how many seeds have been tried since the last find.
    """
    seeds = range(first.seed or 0, MAX_SEED + 1)
    misses = unsettled = 0
    # A daily deal has a small budget, and its player cannot start from another seed instead.
    most_unsettled = MOST_MISSES if deal_filter.day else _MOST_UNSETTLED
    attempt = partial(_try_seed, first.game, first.start.rules, deal_filter)
    in_process = partial(attempt, on_progress=lambda _: on_progress(misses))
    with closing(_outcomes(in_process, attempt, iter(seeds), jobs)) as outcomes:
        for seed, outcome in zip(seeds, outcomes, strict=True):
            if isinstance(outcome, Deal):
                misses = unsettled = 0
                yield deal_filter.titled(outcome)
                continue
            misses += 1
            unsettled += outcome is Verdict.UNKNOWN
            if misses == MOST_MISSES or unsettled == most_unsettled:
                raise _no_deal_error(deal_filter, range(seed - misses + 1, seed + 1), unsettled)
            on_progress(misses)
    raise NoSuchDealError(f"found no further {deal_filter}: {MAX_SEED} is the last seed")


def first_deal(
    first: Deal,
    deal_filter: DealFilter,
    jobs: int | None = None,
    on_progress: Callable[[int], object] = lambda _: None,
) -> Deal:
    with closing(find_deals(first, deal_filter, jobs, on_progress)) as deals:
        return next(deals)


def _outcomes(
    in_process: Callable[[int], _Outcome],
    in_worker: Callable[[int], _Outcome],
    seeds: Iterator[int],
    jobs: int | None,
) -> Generator[_Outcome, None, None]:
    """Yield each seed's outcome in order: from this process at first, and later from workers."""
    due = monotonic() + _SECONDS_ALONE
    while (jobs == 1 or monotonic() < due) and (seed := next(seeds, None)) is not None:
        yield in_process(seed)

    from terrace_cli.workers.local import parallel_map

    yield from parallel_map(in_worker, seeds, jobs)


def _try_seed(
    game: str,
    rules: Rules,
    deal_filter: DealFilter,
    seed: int,
    on_progress: Callable[[int], object] | None = None,
) -> _Outcome:
    deal = Deal.of_seed(game, rules, seed)
    if deal_filter.puzzle:
        puzzle = puzzle_from(deal.start)
        return (
            puzzle.as_deal(deal) if puzzle and deal_filter.grade in (None, puzzle.grade) else None
        )
    if deal_filter.grade and (
        stranded(deal.start) or grade_of(deal.start, game) is not deal_filter.grade
    ):
        return None
    verdict = solve(deal.start, deal_filter.budget, on_progress).verdict
    return deal if verdict is Verdict.WINNABLE else verdict


def _no_deal_error(deal_filter: DealFilter, seeds: range, unsettled: int) -> NoSuchDealError:
    if unsettled:
        cause = f"the solver could not settle {unsettled:,} of them within its budget"
    elif deal_filter.puzzle or deal_filter.grade:
        cause = "these rules give too few"
    else:
        cause = "these rules allow hardly any win"
    return NoSuchDealError(f"found no {deal_filter} in seeds {seeds[0]} to {seeds[-1]}: {cause}")
