"""Reads every game of several files, for the commands that take many."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from terrace_cli.cli import console
from terrace_cli.files.diagnostics import FileReport
from terrace_cli.files.limits import MAX_ERRORS_COUNTED
from terrace_cli.files.load import InputFile
from terrace_cli.game.record import Record
from terrace_cli.text import printable_path


class NumberedGame(NamedTuple):
    number: int
    """Which document of its file it is, from 1."""
    record: Record | None
    report: FileReport


def games_in(files: Iterable[InputFile], stop_after: int | None = None) -> Iterator[NumberedGame]:
    """Yield each game of each file, and give up on a file that has too many errors."""
    for file in files:
        errors = 0
        for number, checked in enumerate(file.games(stop_after), 1):
            report = FileReport(file.name, checked.document.problems)
            yield NumberedGame(number, checked.record, report)
            if (errors := errors + report.errors) >= MAX_ERRORS_COUNTED:
                console.notice(f"{printable_path(file.name)}: stopped after {errors:,} errors")
                break
