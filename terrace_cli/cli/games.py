"""Every game in some files, for the commands that take many."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from terrace_cli.cli import console
from terrace_cli.files.diagnostics import Code, FileReport, Problem
from terrace_cli.files.limits import MAX_ERRORS_COUNTED
from terrace_cli.files.load import InputFile
from terrace_cli.game.record import Record
from terrace_cli.game.unknown_stock import why_unknown
from terrace_cli.text import printable_path


class NumberedGame(NamedTuple):
    number: int
    """Which document of its file it is, from 1."""
    record: Record | None
    report: FileReport


def games_in(
    files: Iterable[InputFile], stop_after: int | None = None, *, must_be_known: bool = False
) -> Iterator[NumberedGame]:
    for file in files:
        errors = 0
        for number, checked in enumerate(file.games(stop_after), 1):
            if must_be_known and checked.record and (message := why_unknown(checked.record.end)):
                checked.document.problems.append(
                    Problem(Code.UNKNOWN_STOCK, message, checked.document.place_of(None))
                )
            report = FileReport(file.name, checked.document.problems)
            yield NumberedGame(number, checked.record, report)
            if (errors := errors + report.errors) >= MAX_ERRORS_COUNTED:
                console.notice(f"{printable_path(file.name)}: stopped after {errors:,} errors")
                break
