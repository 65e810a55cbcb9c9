"""Reviews for every command that shows one: taken from the cache, or else made.

A review is made only when it is asked for, and kept only if it is of a finished saved game.
"""

from collections.abc import Iterator
from contextlib import suppress

from terrace_cli.coach.answers import Analysis, Effort, ProgressBar, Review
from terrace_cli.game.record import Record
from terrace_cli.storage import reviews
from terrace_cli.storage.lines import record_digest
from terrace_cli.storage.saves import SavedGames


def analysis_of(
    record: Record, progress_bar: ProgressBar, jobs: int | None, effort: Effort = Effort.NORMAL
) -> Analysis:
    if (analysis := reviews.kept_analysis(record, effort)) is None:
        analysis = new_analysis(record, progress_bar, jobs, effort)
        if _is_finished_save(record):
            reviews.keep_analysis(record, analysis, effort)
    return analysis


def new_analysis(
    record: Record, progress_bar: ProgressBar, jobs: int | None, effort: Effort = Effort.NORMAL
) -> Analysis:
    from terrace_cli.coach.analysis import analyse

    with progress_bar(len(record.moves), "move") as on_progress:
        return analyse(record, on_progress, effort=effort, jobs=jobs)


def whole_review(
    record: Record, analysis: Analysis, budget: int, progress_bar: ProgressBar
) -> Iterator[Review]:
    """Yield the review with its hindsight. After Ctrl-C, it has only what was proven by then."""
    if hindsight := reviews.kept_hindsight(record, budget):
        yield Review(analysis, hindsight)
        return
    from terrace_cli.coach.review import with_hindsight

    for review in with_hindsight(record, analysis, budget, progress_bar):
        if review.hindsight.is_final and _is_finished_save(record):
            reviews.keep_hindsight(record, budget, review.hindsight)
        yield review


def _is_finished_save(record: Record) -> bool:
    with suppress(OSError):
        digest, lines = record_digest(record), SavedGames(named=record.deal.name).lines
        return any(line.is_finished and line.digest == digest for line in lines)
    return False
