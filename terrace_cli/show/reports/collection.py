"""The verdicts on a collection of deals."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from terrace_cli.files.diagnostics import Problem
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.game.rules.games import short_game_title
from terrace_cli.picks.deal_filter import Grade
from terrace_cli.show.coach.answers import answer_json, caveats
from terrace_cli.show.columns import draw_table
from terrace_cli.show.style import Style
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.text import listed, one_line, plural, printable_path


class Origin(NamedTuple):
    file: str
    document: int


class Row(NamedTuple):
    """One game of a collection, and what became of it."""

    origin: Origin
    problems: Sequence[Problem]
    record: Record | None
    """None if the file is faulty."""
    passed_over: str | None
    """Why a sound game was not given to the solver."""
    solution: Solution | None = None
    grade: Grade | None = None
    repeats: Origin | None = None

    @property
    def outcome(self) -> str:
        """The verdict, unless the game is already over or was not solved."""
        if self.record is None:
            return "faulty"
        if self.record.end.status is not Status.PLAYING:
            return self.record.end.status.value
        return self.solution.verdict.value if self.solution else "passed over"

    @property
    def caveats(self) -> list[str]:
        if self.record is None or self.solution is None:
            return []
        return caveats(self.record, self.solution.verdict is Verdict.UNWINNABLE)


def row_json(row: Row, graded: bool) -> dict[str, object]:
    record = row.record
    return {
        **row.origin._asdict(),
        "title": record and record.deal.title,
        "game": record and record.deal.game,
        "status": record and record.end.status,
        **(answer_json(row.solution, record) if record and row.solution else {"verdict": None}),
        **({"grade": row.grade} if graded else {}),
        "passed_over": row.passed_over,
        "repeats": row.repeats and row.repeats._asdict(),
        "problems": [problem.as_dict() for problem in row.problems],
    }


def collection_text(rows: Sequence[Row], graded: bool, style: Style) -> str:
    """Return a table of the rows, then the notes on them and the totals."""
    with_several = {row.origin.file for row in rows if row.origin.document > 1}

    def name(origin: Origin) -> str:
        path = printable_path(origin.file)
        return f"{path} #{origin.document}" if origin.file in with_several else path

    def cells(row: Row) -> list[str]:
        grade = [row.grade or ""] if graded else []
        return [name(row.origin), *_facts(row), *grade, name(row.repeats) if row.repeats else ""]

    headings = ["deal", "title", "game", "verdict", "moves"]
    headings += ["grade", "repeats"] if graded else ["repeats"]
    heading, *lines = draw_table(headings, map(cells, rows), numeric=["moves"])
    counts = Counter(row.outcome for row in rows).most_common()
    total = f"{plural(len(rows), 'deal')}: {listed(f'{count:,} {word}' for word, count in counts)}."
    notes = [*dict.fromkeys(f"* {caveat}" for row in rows for caveat in row.caveats)]
    notes += [f"{name(row.origin)}: {row.passed_over}." for row in rows if row.passed_over]
    return "\n".join([style.bold(heading), *lines, "", *notes, total])


def _facts(row: Row) -> list[str]:
    """Return the cells for the title, the game, the verdict and the length of the line."""
    if row.record is None:
        return ["", "", row.outcome, ""]
    deal = row.record.deal
    return [
        one_line(deal.title),
        short_game_title(deal.game, deal.start.rules),
        f"{row.outcome}*" if row.caveats else row.outcome,
        str(len(row.solution.moves)) if row.solution and row.solution.moves else "",
    ]
