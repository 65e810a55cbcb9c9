"""Validating files: the checks of the reader first, and then the claims that need the solver."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from time import perf_counter

from terrace_cli.errors import TerraceError
from terrace_cli.files.checks.claims import Claim
from terrace_cli.files.diagnostics import FileReport
from terrace_cli.files.load import InputFile
from terrace_cli.solver.answers import Solution, Verdict

_FILL_CAVEAT = "this rests on the cards that fill dealt"

Progress = Callable[[Iterable[Solution], int], Iterable[Solution]]
"""Passes on the solutions, given their number, and may show how many are done."""


def validate_files(
    files: Iterable[InputFile],
    *,
    winnable: bool,
    budget: int,
    jobs: int | None,
    progress: Progress,
) -> Iterator[FileReport]:
    """Yield a report for each file, in order. With `winnable`, each deal claims to be winnable.

    The reports from the first claim onwards wait, so that all the claims can share the workers.
    """
    waiting: list[FileReport] = []
    claims: list[tuple[FileReport, Claim]] = []
    try:
        for file in files:
            report, unsettled = _check(file, winnable)
            claims += [(report, claim) for claim in unsettled]
            if claims:
                waiting.append(report)
            else:
                yield report
        if claims:
            _settle(claims, budget, jobs, progress)
    except (KeyboardInterrupt, SystemExit, TerraceError):
        yield from waiting  # the problems found so far still count
        raise
    yield from waiting


def _check(file: InputFile, winnable: bool) -> tuple[FileReport, list[Claim]]:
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


def _settle(
    claims: list[tuple[FileReport, Claim]], budget: int, jobs: int | None, progress: Progress
) -> None:
    """Solve each claim, and add a problem to its report unless it is proven."""
    # Most files make no claim, and are checked sooner than these would load.
    from terrace_cli.show.coach.answers import rests_on_fill
    from terrace_cli.show.coach.phrasing import phrase
    from terrace_cli.solver.solve import solve
    from terrace_cli.workers.local import parallel_map

    positions = (claim.record.end for _, claim in claims)
    # Starting workers would take longer than most single deals do.
    jobs = jobs if claims[1:] else 1
    with closing(parallel_map(partial(solve, budget=budget), positions, jobs)) as solutions:
        for solution, (report, claim) in zip(progress(solutions, len(claims)), claims, strict=True):
            report.seconds += solution.seconds
            if solution.verdict is Verdict.UNKNOWN:
                report.add(claim.unsettled(budget))
            elif (solution.verdict is Verdict.WINNABLE) != claim.winnable:
                caveat = _FILL_CAVEAT if rests_on_fill(claim.record) else None
                cause = phrase(solution.reason) if solution.reason else None
                report.add(claim.refuted("; ".join(filter(None, (cause, caveat)))))
