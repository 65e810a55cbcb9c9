"""Put a survey's rows in the order of their seeds, whichever worker finished first."""

from collections.abc import Iterator

from terrace_cli.survey.file import SurveyFile
from terrace_cli.survey.seeds import Seeds
from terrace_cli.survey.survey import Row, Task
from terrace_cli.workers.local import WorkerDiedError


def rows_by_seed(
    seeds: Seeds, survey_count: int, file: SurveyFile | None, results: Iterator[tuple[int, Row]]
) -> Iterator[list[Row]]:
    """Yield each seed's row in every survey, from `file` if it has one and else from `results`.

    A survey that stops early thus stops at the same seed, however many workers it has.
    """
    arrived: dict[Task, Row] = {}

    def row_of(task: Task) -> Row:
        if file and file.has(task):
            return file.row(task)
        while task not in arrived:
            index, row = next(results)
            arrived[row["seed"], index] = row
        return arrived.pop(task)

    for seed in seeds:
        try:
            yield [row_of((seed, index)) for index in range(survey_count)]
        except WorkerDiedError as error:
            raise WorkerDiedError(f"before seed {seed} was finished, {error}") from None
