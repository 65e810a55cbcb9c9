"""`terrace validate`"""

from enum import StrEnum
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import named_file
from terrace_cli.cli.progress import progress
from terrace_cli.disk import write_stdout
from terrace_cli.files.discover import FileFinder, each_once
from terrace_cli.files.syntax.source import STDIN
from terrace_cli.show.reports.validation import Report
from terrace_cli.solver.answers import SOLVER_BUDGET
from terrace_cli.validation import validate_files


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    JUNIT = "junit"


def validate(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PATH...", help="Files, directories to search, or - for standard input."
        ),
    ] = None,
    format: Annotated[ReportFormat, options.FORMAT] = ReportFormat.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    winnable: Annotated[
        bool,
        typer.Option("--winnable", help="Expect each deal to be winnable, unless it says not."),
    ] = False,
    exclude: Annotated[
        list[str] | None,
        typer.Option(
            "--exclude",
            metavar="GLOB",
            help="Skip what matches, as in .gitignore. May be repeated.",
        ),
    ] = None,
    linked: Annotated[
        bool,
        typer.Option(
            "--linked",
            help="Also check each file in git that names a deal, and that git has that deal.",
        ),
    ] = False,
    budget: options.Budget = None,
    jobs: options.Jobs = None,
    stdin_filename: Annotated[
        str | None,
        typer.Option(
            "--stdin-filename",
            metavar="PATH",
            help="Treat standard input as this file, in problems and to find its deal.",
        ),
    ] = None,
) -> None:
    """Check deal and move files.

    Checks the cards, plays the moves and tests what each file expects. Exits with 1 if there is
    an error.

    Examples:
        terrace validate deals replays --strict
        terrace generate --game wood --seed 1 | terrace validate - --winnable
    """
    if not paths and not linked:
        raise typer.BadParameter("name a file or a directory to check")
    paths = list(map(named_file, paths or ()))
    if STDIN not in paths:
        options.warn_no_effect("unless a PATH is -", stdin_filename=stdin_filename)
    finder = FileFinder(exclude or (), stdin_filename)
    if linked:
        from terrace_cli.files.git import linked_files, requiring_tracked_deals

        files = requiring_tracked_deals(each_once(finder.find([*paths, *linked_files()])))
    else:
        files = each_once(finder.find(paths))
    reports = validate_files(
        files, winnable=winnable, budget=budget or SOLVER_BUDGET, jobs=jobs, progress=progress
    )
    report = Report(reports, console.style(), finder.passed_over, strict=strict)
    formats = {
        ReportFormat.TEXT: report.text,
        ReportFormat.JSON: report.json,
        ReportFormat.GITHUB: report.github,
        ReportFormat.JUNIT: report.junit,
    }
    for line in formats[format]():
        if format is ReportFormat.TEXT:
            console.write(line)
        else:
            write_stdout(f"{line}\n")
    if report.failed:
        raise typer.Exit(1)
