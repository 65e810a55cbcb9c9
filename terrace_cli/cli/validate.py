"""`terrace validate`"""

from collections.abc import Iterable, Iterator
from contextlib import closing
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.progress import progress
from terrace_cli.files.checks.claims import Claim
from terrace_cli.files.diagnostics import FileReport
from terrace_cli.files.discover import find_files
from terrace_cli.files.load import InputFile
from terrace_cli.show.reports import Report
from terrace_cli.solver.answers import SOLVER_BUDGET, Verdict


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    JUNIT = "junit"


def validate(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...", help="Files, directories to search, or - for standard input."
        ),
    ],
    format: Annotated[
        ReportFormat, typer.Option("--format", help="The form of the report.")
    ] = ReportFormat.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    winnable: Annotated[
        bool,
        typer.Option("--winnable", help="Expect each deal to be winnable, unless it says not."),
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
    color: options.Color = options.ColorMode.AUTO,
    ascii: options.Ascii = False,
    plain: options.Plain = False,
) -> None:
    """Check deal and move files.

    Checks the cards, plays the moves and tests what each file expects. Exits with 1 if there is
    an error.

    Examples:
        terrace validate deals replays --strict
        terrace generate --game wood --seed 1 | terrace validate - --winnable
    """
    files = find_files(paths, stdin_filename)
    reports = _settled((_check(file, winnable) for file in files), budget or SOLVER_BUDGET, jobs)
    report = Report(reports, options.chosen_style(color, ascii, plain), strict=strict)
    for line in getattr(report, format)():
        console.write(line)
    if report.failed:
        raise typer.Exit(1)


_Checked = tuple[FileReport, list[Claim]]


def _check(file: InputFile, winnable: bool) -> _Checked:
    report = FileReport(file.name)
    claims: list[Claim] = []
    for game in file.games(winnable=winnable):
        report.deals += bool(game.document.text)
        report.add(*game.document.problems)
        claims += game.claims
        if report.is_flooded:
            break
    return report, claims


def _settled(files: Iterable[_Checked], budget: int, jobs: int | None) -> Iterator[FileReport]:
    """From the first file that needs the solver, the rest wait, so that the order holds."""
    waiting: list[_Checked] = []
    for report, claims in files:
        if waiting or claims:
            waiting.append((report, claims))
        else:
            yield report
    if waiting:
        _settle([(report, claim) for report, claims in waiting for claim in claims], budget, jobs)
    yield from (report for report, _ in waiting)


def _settle(claims: list[tuple[FileReport, Claim]], budget: int, jobs: int | None) -> None:
    from terrace_cli.solver.batch.workers import in_order
    from terrace_cli.solver.solve import solve

    positions = (claim.position for _, claim in claims)
    # Starting workers would take longer than most single deals do.
    jobs = jobs if claims[1:] else 1
    with closing(in_order(partial(solve, budget=budget), positions, jobs)) as solutions:
        for solution, (report, claim) in zip(progress(solutions, len(claims)), claims, strict=True):
            if solution.verdict is Verdict.UNKNOWN:
                report.add(claim.unsettled(budget))
            elif (solution.verdict is Verdict.WINNABLE) != claim.winnable:
                report.add(claim.refuted(solution.reason))
