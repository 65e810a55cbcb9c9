"""`terrace validate`"""

from collections.abc import Iterable, Iterator
from contextlib import closing
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from terrace_cli.cli import console, options

if TYPE_CHECKING:
    from terrace_cli.files.inspection import Inspection
    from terrace_cli.files.problems import Outcome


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
    from terrace_cli.files.inspection import Inspection
    from terrace_cli.files.search import find_files
    from terrace_cli.show.reports import Report

    files = find_files(paths, stdin_filename)
    inspections = (Inspection(file, all_winnable=winnable) for file in files)
    style = options.chosen_style(color, ascii, plain)
    report = Report(_outcomes(inspections, budget, jobs), style, strict=strict)
    for line in getattr(report, format)():
        console.write(line)
    if report.failed:
        raise typer.Exit(1)


def _outcomes(
    inspections: Iterable["Inspection"], budget: int | None, jobs: int | None
) -> Iterator["Outcome"]:
    """From the first file that needs the solver, the rest wait, so that the order holds."""
    waiting: list[Inspection] = []
    for inspection in inspections:
        if waiting or inspection.claims:
            waiting.append(inspection)
        else:
            yield inspection.outcome
    if waiting:
        _settle_claims(waiting, budget, jobs)
    for inspection in waiting:
        yield inspection.outcome


def _settle_claims(inspections: list["Inspection"], budget: int | None, jobs: int | None) -> None:
    from terrace_cli.cli.progress import progress
    from terrace_cli.solver.answers import SOLVER_BUDGET, Verdict
    from terrace_cli.solver.solve import solve
    from terrace_cli.solver.workers import WorkerError, in_order

    budget = budget or SOLVER_BUDGET
    claims = [(claim, each.listing) for each in inspections for claim in each.claims]
    starts = (claim.start for claim, _ in claims)
    # Starting workers would take longer than most single deals do.
    solutions = in_order(partial(solve, budget=budget), starts, jobs if claims[1:] else 1)
    try:
        with closing(solutions):
            solved = progress(solutions, len(claims))
            for solution, (claim, listing) in zip(solved, claims, strict=True):
                if solution.verdict is Verdict.UNKNOWN:
                    listing.add(claim.unsettled(budget))
                elif (solution.verdict is Verdict.WINNABLE) != claim.winnable:
                    listing.add(claim.refuted(solution.reason))
    except WorkerError as error:
        raise console.Failure(str(error)) from None
