"""The verdicts on a collection of deals."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from terrace_cli.files.diagnostics import Problem
from terrace_cli.game.games import short_game_title
from terrace_cli.game.record import Record
from terrace_cli.show.answers import answer_json, caveats
from terrace_cli.show.style import Style
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.solver.picks.deal_filter import Grade
from terrace_cli.text import listed, one_line, plural, printable_path

_WITHOUT_LINE = Verdict.UNWINNABLE, Verdict.UNKNOWN


class Origin(NamedTuple):
    file: str
    document: int


class Row(NamedTuple):
    origin: Origin
    problems: Sequence[Problem]
    record: Record | None = None
    """None, as is all that follows, if the file is faulty."""
    solution: Solution | None = None
    grade: Grade | None = None
    repeats: Origin | None = None

    @property
    def verdict(self) -> str:
        return self.solution.verdict.value if self.solution else "faulty"

    @property
    def caveats(self) -> list[str]:
        return caveats(self.record, self.verdict == Verdict.UNWINNABLE) if self.record else []


def row_json(row: Row, graded: bool) -> dict[str, object]:
    record = row.record
    return {
        **row.origin._asdict(),
        "title": record and record.deal.title,
        "game": record and record.deal.game,
        **(answer_json(row.solution, record) if record and row.solution else {"verdict": None}),
        **({"grade": row.grade} if graded else {}),
        "repeats": row.repeats and row.repeats._asdict(),
        "problems": [problem.as_dict() for problem in row.problems],
    }


def collection_text(rows: Sequence[Row], graded: bool, style: Style) -> str:
    from terrace_cli.show.columns import draw_table

    with_several = {row.origin.file for row in rows if row.origin.document > 1}

    def name(origin: Origin) -> str:
        return printable_path(origin.file) + f" #{origin.document}" * (origin.file in with_several)

    cells = [
        [
            name(row.origin),
            *_facts(row),
            *[row.grade or ""] * graded,
            name(row.repeats) if row.repeats else "",
        ]
        for row in rows
    ]
    headings = ["deal", "title", "game", "verdict", "moves", *["grade"] * graded, "repeats"]
    heading, *lines = draw_table(headings, cells, numeric=["moves"])
    counts = Counter(row.verdict for row in rows).most_common()
    total = f"{plural(len(rows), 'deal')}: {listed(f'{count:,} {word}' for word, count in counts)}."
    notes = dict.fromkeys(f"* {caveat}" for row in rows for caveat in row.caveats)
    return "\n".join([style.bold(heading), *lines, "", *notes, total])


def _facts(row: Row) -> list[str]:
    if not (row.record and row.solution):
        return ["", "", row.verdict, ""]
    deal = row.record.deal
    return [
        one_line(deal.title),
        short_game_title(deal.game, deal.start.rules),
        row.verdict + "*" * bool(row.caveats),
        "" if row.solution.verdict in _WITHOUT_LINE else str(len(row.solution.moves)),
    ]
