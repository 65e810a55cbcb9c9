"""Reviews for every command that shows one: read if they are kept, and else made.

A review is kept if its moves are those of a finished saved game. It is made only when it is asked
for, and a fault in the database costs only the time to make it again.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from terrace_cli.coach import stored
from terrace_cli.coach.answers import Analysis, Effort, ProgressBar, Review
from terrace_cli.coach.review_summary import GameFigures
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.storage import review_rows
from terrace_cli.storage.catalogue import record_digest
from terrace_cli.storage.database import reading, writing
from terrace_cli.storage.listing import list_games
from terrace_cli.storage.review_rows import Part
from terrace_cli.workers.release import release_name


def figures_part() -> Part:
    """Return the part that a player's record is made from. It has one effort, to be comparable."""
    return Part("figures", stored.coach_name(Effort.NORMAL))


def kept_analysis(record: Record, effort: Effort = Effort.NORMAL) -> Analysis | None:
    data = _read(record, _analysis_part(effort))
    return stored.analysis_from_json(data, record) if data else None


def analysis_of(
    record: Record, progress_bar: ProgressBar, jobs: int | None, effort: Effort = Effort.NORMAL
) -> Analysis:
    if (analysis := kept_analysis(record, effort)) is None:
        analysis = new_analysis(record, progress_bar, jobs, effort)
        with suppress(OSError):
            keep_analysis(record, analysis, effort)
    return analysis


def new_analysis(
    record: Record, progress_bar: ProgressBar, jobs: int | None, effort: Effort = Effort.NORMAL
) -> Analysis:
    from terrace_cli.coach.analysis import analyse

    with progress_bar(len(record.moves), "move") as on_progress:
        return analyse(record, on_progress, effort=effort, jobs=jobs)


def keep_analysis(record: Record, analysis: Analysis, effort: Effort = Effort.NORMAL) -> None:
    """Keep the analysis, if the game is a finished saved one. Raises `OSError`."""
    _write(record, parts_of(record, analysis, effort))


def parts_of(
    record: Record, analysis: Analysis, effort: Effort = Effort.NORMAL
) -> dict[Part, object]:
    """Return the data to keep for an analysis."""
    parts: dict[Part, object] = {_analysis_part(effort): stored.analysis_to_json(analysis)}
    if effort is Effort.NORMAL:
        parts[figures_part()] = GameFigures.of(analysis, is_won=record.end.status is Status.WON)
    return parts


def whole_review(
    record: Record, analysis: Analysis, budget: int, progress_bar: ProgressBar
) -> Iterator[Review]:
    """Yield the review with its hindsight. After Ctrl-C, it has only what was proven by then."""
    part = Part(f"hindsight {budget}", release_name())
    if data := _read(record, part):
        yield Review(analysis, stored.hindsight_from_json(data))
        return
    from terrace_cli.coach.review import with_hindsight

    for review in with_hindsight(record, analysis, budget, progress_bar):
        if review.hindsight.is_final:
            with suppress(OSError):
                _write(record, {part: stored.hindsight_to_json(review.hindsight)})
        yield review


def _analysis_part(effort: Effort) -> Part:
    return Part(f"analysis {effort}", stored.coach_name(effort))


def _read(record: Record, part: Part) -> Any:
    with suppress(OSError), reading() as database:
        return review_rows.get(database, part, record_digest(record))
    return None


def _write(record: Record, parts: Mapping[Part, object]) -> None:
    digest = record_digest(record)
    for game in list_games(record.deal.name, warn=lambda _: None):
        if game.file.is_finished and game.summary.digest == digest:
            with writing() as database:
                for part, data in parts.items():
                    review_rows.put(database, part, digest, game.file.path.name, data)
            return
