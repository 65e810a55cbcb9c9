"""`terrace solve` on several deals: a row of a table, or a line of JSON, for each."""

from collections.abc import Generator, Hashable, Sequence
from contextlib import closing

import typer

from terrace_cli.cli import console
from terrace_cli.cli.inputs import NumberedGame, report_problem
from terrace_cli.cli.player_options import report_any_forfeit
from terrace_cli.cli.progress import progress
from terrace_cli.game.unknown_stock import why_unknown
from terrace_cli.players.lineup import is_users_bot
from terrace_cli.show.reports.collection import Origin, Row, collection_text, row_json
from terrace_cli.survey.collection import Question, repeat_key


def solve_collection(
    games: Sequence[NumberedGame], question: Question, jobs: int | None, as_json: bool
) -> None:
    """Print a row for each game, or for those done by Ctrl-C. Exits with 1 if a file is faulty."""
    for game in games:
        for problem in [] if as_json else game.report.problems:
            report_problem(problem, console.style())
    table = []
    try:
        with closing(_solved_rows(games, question, jobs)) as rows:
            for row in rows:
                if as_json:
                    console.write_json(row_json(row, question.graded))
                    console.flush()
                else:
                    table.append(row)
    finally:
        if table:
            console.write(collection_text(table, question.graded, console.style()))
    if any(game.report.errors for game in games):
        raise typer.Exit(1)


def _solved_rows(
    games: Sequence[NumberedGame], question: Question, jobs: int | None
) -> Generator[Row, None, None]:
    from terrace_cli.workers.local import parallel_map

    rows = list(map(_unsolved_row, games))
    records = [row.record for row in rows if row.record and not row.passed_over]
    first_seen: dict[Hashable, Origin] = {}
    jobs, isolated = jobs if records[1:] else 1, is_users_bot(question.player)
    with (
        closing(parallel_map(question.answer, records, jobs, isolated=isolated)) as solved,
        closing(progress(solved, len(records))) as answers,
    ):
        for row in rows:
            if row.record is None or row.passed_over:
                yield row
                continue
            solution, grade = next(answers)
            report_any_forfeit(question.player, row.origin.file, solution)
            first = first_seen.setdefault(repeat_key(row.record), row.origin)
            repeats = None if first is row.origin else first
            yield row._replace(solution=solution, grade=grade, repeats=repeats)


def _unsolved_row(game: NumberedGame) -> Row:
    record = None if game.report.errors else game.record
    origin = Origin(game.report.file, game.number)
    return Row(origin, game.report.problems, record, why_unknown(record.end) if record else None)
