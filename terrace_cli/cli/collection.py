"""`terrace solve` on several deals: a row of a table, or a line of JSON, for each."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import NamedTuple

import typer

from terrace_cli.cli import console
from terrace_cli.cli.games import NumberedGame, games_in
from terrace_cli.cli.inputs import report_problem
from terrace_cli.cli.progress import progress
from terrace_cli.files.discover import FileFinder, each_once
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.show.collection import Origin, Row, collection_text, row_json
from terrace_cli.show.style import Style
from terrace_cli.solver.answers import Solution
from terrace_cli.solver.picks.deal_filter import Grade
from terrace_cli.solver.players import Player


class Question(NamedTuple):
    player: Player
    budget: int
    graded: bool

    def answer(self, record: Record) -> tuple[Solution, Grade | None]:
        solution = self.player.attempt(record.end, self.budget)
        return solution, self.grade(record, solution)

    def grade(self, record: Record, solution: Solution) -> Grade | None:
        from terrace_cli.solver.picks.grades import grade_if_won

        return grade_if_won(record.deal, solution) if self.graded else None


def read_collection(paths: Sequence[str], stop_after: int | None) -> list[NumberedGame]:
    return list(games_in(each_once(FileFinder().find(paths)), stop_after, must_be_known=True))


def solve_collection(
    games: Sequence[NumberedGame],
    question: Question,
    jobs: int | None,
    as_json: bool,
    style: Style,
) -> None:
    """Exits with 1 if a file is faulty. On Ctrl-C, the table has the rows so far."""
    for game in games:
        for problem in [] if as_json else game.report.problems:
            report_problem(problem, style)
    table = []
    try:
        with closing(_rows(games, question, jobs)) as rows:
            for row in rows:
                if as_json:
                    console.write_json(row_json(row, question.graded))
                    console.flush()
                else:
                    table.append(row)
    finally:
        if table:
            console.write(collection_text(table, question.graded, style))
    if any(game.report.errors for game in games):
        raise typer.Exit(1)


def _rows(
    games: Sequence[NumberedGame], question: Question, jobs: int | None
) -> Generator[Row, None, None]:
    from terrace_cli.solver.batch.workers import parallel_map

    records = [None if game.report.errors else game.record for game in games]
    sound = [record for record in records if record]
    first_seen: dict[object, Origin] = {}
    with (
        closing(parallel_map(question.answer, sound, jobs if sound[1:] else 1)) as solved,
        closing(progress(solved, len(sound))) as answers,
    ):
        for game, record in zip(games, records, strict=True):
            origin = Origin(game.report.file, game.number)
            if record is None:
                yield Row(origin, game.report.problems)
                continue
            first = first_seen.setdefault(_identity(record), origin)
            repeats = None if first is origin else first
            yield Row(origin, game.report.problems, record, *next(answers), repeats)


def _identity(record: Record) -> object:
    """The order of the piles makes no difference. A finished game stands for its deal."""
    at = record.end if record.end.status is Status.PLAYING else record.deal.start
    rows = tuple(sorted(at.tableau)), tuple(sorted(pile[-1:] for pile in at.foundations))
    return at.rules, at.base, at.reserve, rows, at.waste, at.stock, at.redeals_used
