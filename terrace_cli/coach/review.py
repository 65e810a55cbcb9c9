"""A whole review of a game: its analysis, and then the solver's hindsight."""

from collections.abc import Iterator

from terrace_cli.coach.analysis import analyse
from terrace_cli.coach.answers import Analysis, Effort, ProgressBar, Review, no_progress_bar
from terrace_cli.coach.hindsight import most_positions, narrowing
from terrace_cli.game.record import Record
from terrace_cli.solver.answers import SOLVER_BUDGET, Hindsight


def review(
    record: Record,
    budget: int = SOLVER_BUDGET,
    *,
    effort: Effort = Effort.NORMAL,
    jobs: int | None = 1,
) -> Review:
    """Return the review of a game. `budget` is for each position that hindsight solves."""
    record.end.require_known()
    analysis = analyse(record, effort=effort, jobs=jobs)
    (whole,) = with_hindsight(record, analysis, budget, no_progress_bar)
    return whole


def with_hindsight(
    record: Record, analysis: Analysis, budget: int, progress_bar: ProgressBar
) -> Iterator[Review]:
    """Yield the review of a game whose cards are all known.

    If Ctrl-C stops the solver, the review has what it has proven so far, and the interrupt is
    raised after it.
    """
    known: list[Hindsight] = []
    try:
        with progress_bar(most_positions(record, budget), "position") as on_progress:
            known.extend(narrowing(record, budget, on_progress))
    except KeyboardInterrupt:
        if known:
            yield Review(analysis, known[-1])
        raise
    yield Review(analysis, known[-1])
