"""A whole review of a game. The command, the prompt and the Python API all take it from here."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext

from terrace_cli.game.record import Record
from terrace_cli.solver.analysis import analyse
from terrace_cli.solver.answers import SOLVER_BUDGET, Hindsight
from terrace_cli.solver.coach import Analysis, Effort, Review
from terrace_cli.solver.hindsight import most_positions, narrowing

ProgressBar = Callable[[int, str], AbstractContextManager[Callable[[int], object]]]
"""Takes a total and the name of its unit, and gives a function to tell how many are done."""


def _no_progress_bar(total: int, unit: str) -> AbstractContextManager[Callable[[int], object]]:
    return nullcontext(lambda _: None)


def review_in_parts(
    record: Record,
    budget: int = SOLVER_BUDGET,
    *,
    effort: Effort = Effort.NORMAL,
    jobs: int | None = 1,
    analysis: Analysis | None = None,
    progress_bar: ProgressBar = _no_progress_bar,
) -> Iterator[Analysis | Review]:
    """Yield the analysis, so that it can be shown at once, and then the whole review.

    If Ctrl-C stops the solver, the review has what it has proven so far, and the interrupt is
    raised after it. An `analysis` that is given is not made again.
    """
    record.end.require_known()
    if analysis is None:
        with progress_bar(len(record.moves), "move") as on_progress:
            analysis = analyse(record, on_progress, effort=effort, jobs=jobs)
    yield analysis
    known: list[Hindsight] = []
    try:
        with progress_bar(most_positions(record, budget), "position") as on_progress:
            known.extend(narrowing(record, budget, on_progress))
    except KeyboardInterrupt:
        if known:
            yield Review(analysis, known[-1])
        raise
    yield Review(analysis, known[-1])


def review(
    record: Record,
    budget: int = SOLVER_BUDGET,
    *,
    effort: Effort = Effort.NORMAL,
    jobs: int | None = 1,
) -> Review:
    """Return the review of a game. `budget` is for each position that hindsight solves."""
    _, whole = review_in_parts(record, budget, effort=effort, jobs=jobs)
    assert isinstance(whole, Review)
    return whole
