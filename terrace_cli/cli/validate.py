"""`terrace validate`"""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from enum import StrEnum
from functools import partial
from time import perf_counter
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.progress import progress
from terrace_cli.disk import write_stdout
from terrace_cli.errors import TerraceError
from terrace_cli.files.checks.claims import Claim
from terrace_cli.files.diagnostics import FileReport
from terrace_cli.files.discover import FileFinder, each_once
from terrace_cli.files.git import linked_files, requiring_tracked_deals
from terrace_cli.files.load import InputFile
from terrace_cli.files.syntax.source import STDIN
from terrace_cli.show.reports import Report
from terrace_cli.solver.answers import SOLVER_BUDGET, Solution, Verdict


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
    paths = [_path_of(name) for name in paths or ()]
    if STDIN not in paths:
        options.warn_no_effect("unless a PATH is -", stdin_filename=stdin_filename)
    finder = FileFinder(exclude or (), stdin_filename)
    if linked:
        files = requiring_tracked_deals(each_once(finder.find([*paths, *linked_files()])))
    else:
        files = each_once(finder.find(paths))
    reports = _settled((_check(file, winnable) for file in files), budget or SOLVER_BUDGET, jobs)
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


def _path_of(name: str) -> str:
    """Return the path that `name` stands for, which may be that of a saved game."""
    if os.path.lexists(name):
        return name
    from terrace_cli.cli.inputs import named_file  # the storage of games is slow to import

    return named_file(name)


_Checked = tuple[FileReport, list[Claim]]


def _check(file: InputFile, winnable: bool) -> _Checked:
    """Return the file's report, and its claims that need the solver."""
    report, start = FileReport(file.name), perf_counter()
    claims: list[Claim] = []
    for game in file.games(winnable=winnable):
        report.deals += bool(game.document.text)
        report.add(*game.document.problems)
        claims += game.claims
        if report.has_too_many_errors:
            break
    report.seconds = perf_counter() - start
    return report, claims


def _settled(files: Iterable[_Checked], budget: int, jobs: int | None) -> Iterator[FileReport]:
    """Yield the reports in order. Those from the first claim onwards wait for the solver."""
    waiting: list[_Checked] = []
    try:
        for report, claims in files:
            if waiting or claims:
                waiting.append((report, claims))
            else:
                yield report
        if waiting:
            _settle([(report, each) for report, claims in waiting for each in claims], budget, jobs)
    except (KeyboardInterrupt, SystemExit, TerraceError):
        yield from (report for report, _ in waiting)  # the problems found so far still count
        raise
    yield from (report for report, _ in waiting)


def _settle(claims: list[tuple[FileReport, Claim]], budget: int, jobs: int | None) -> None:
    """Solve each claim, and add a problem to its report unless it is proven."""
    from terrace_cli.solver.batch.workers import parallel_map
    from terrace_cli.solver.solve import solve

    positions = (claim.record.end for _, claim in claims)
    # Starting workers would take longer than most single deals do.
    jobs = jobs if claims[1:] else 1
    with closing(parallel_map(partial(solve, budget=budget), positions, jobs)) as solutions:
        for solution, (report, claim) in zip(progress(solutions, len(claims)), claims, strict=True):
            report.seconds += solution.seconds
            if solution.verdict is Verdict.UNKNOWN:
                report.add(claim.unsettled(budget))
            elif (solution.verdict is Verdict.WINNABLE) != claim.winnable:
                report.add(claim.refuted(_evidence(claim, solution)))


def _evidence(claim: Claim, solution: Solution) -> str | None:
    from terrace_cli.show.answers import rests_on_fill

    caveat = "this rests on the cards that fill dealt" if rests_on_fill(claim.record) else None
    return "; ".join(filter(None, (solution.reason, caveat)))
