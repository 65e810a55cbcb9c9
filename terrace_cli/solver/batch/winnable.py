"""Find seeds whose deals are proven winnable."""

from collections.abc import Generator
from contextlib import closing
from functools import partial

from terrace_cli.errors import TerraceError
from terrace_cli.game.opening import deal
from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.solver.answers import SOLVER_BUDGET, Verdict
from terrace_cli.solver.batch.workers import parallel_map
from terrace_cli.solver.solve import solve

# Since the last win. Most proofs are instant, while each unsettled deal costs a whole budget.
MOST_MISSES = 1000
MOST_UNSETTLED = 25


class NoWinnableDealError(TerraceError):
    """The search gave up."""


def winnable_seeds(
    rules: Rules, first_seed: int, budget: int = SOLVER_BUDGET, jobs: int | None = 1
) -> Generator[int, None, None]:
    """Each seed from `first_seed` on that the solver wins; the same ones for any `jobs`."""
    seeds = range(first_seed, MAX_SEED + 1)
    misses = unsettled = 0
    with closing(parallel_map(partial(_verdict, rules, budget), seeds, jobs)) as verdicts:
        for seed, verdict in zip(seeds, verdicts, strict=True):
            if verdict is Verdict.WINNABLE:
                misses = unsettled = 0
                yield seed
                continue
            misses += 1
            unsettled += verdict is Verdict.UNKNOWN
            if misses == MOST_MISSES or unsettled == MOST_UNSETTLED:
                raise NoWinnableDealError(_giving_up(seed - misses + 1, seed, unsettled))
    raise NoWinnableDealError(f"no more winnable deals: {MAX_SEED} is the last seed")


def _verdict(rules: Rules, budget: int, seed: int) -> Verdict:
    return solve(deal(rules, seed), budget).verdict


def _giving_up(first: int, last: int, unsettled: int) -> str:
    found = f"found no winnable deal in seeds {first} to {last}"
    if unsettled:
        return f"{found}: the solver could not settle {unsettled} of them within its budget"
    return f"{found}: these rules allow hardly any win"
