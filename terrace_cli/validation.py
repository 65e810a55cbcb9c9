"""Validating files: the checks of the reader first, and then the claims that need the solver."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain, groupby, islice
from stat import S_ISREG
from time import perf_counter
from typing import NamedTuple, TypeVar

from terrace_cli.errors import TerraceError
from terrace_cli.files.checks.claims import Claim
from terrace_cli.files.diagnostics import FileError, FileReport, Problem
from terrace_cli.files.limits import MAX_ERRORS_COUNTED
from terrace_cli.files.load import InputFile, empty_file
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.source import STDIN
from terrace_cli.solver.answers import Solution, Verdict

_FILL_CAVEAT = "this rests on the cards that fill dealt"
_FEWEST_SHARED = 500  # files or documents; fewer are checked sooner than workers would start
_LARGE_FILE = 1 << 18  # bytes; such a file may hold that many documents
_SMALLEST_BATCH = 50

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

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
        with closing(_check_files(files, winnable, jobs)) as checked:
            for report, unsettled in checked:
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


class _Findings(NamedTuple):
    """What the checks of one document found."""

    is_deal: bool
    problems: list[Problem]
    claims: Sequence[Claim]
    seconds: float


_Checked = tuple[FileReport, list[Claim]]
"""A file's report, and its claims that need the solver."""


def _check_files(
    files: Iterable[InputFile], winnable: bool, jobs: int | None
) -> Generator[_Checked, None, None]:
    """Check the files in order. The workers share small files whole, and a large one in parts."""
    for is_small, group in groupby(files, _is_small):
        if is_small:
            yield from _shared(partial(_check_small_files, winnable), group, jobs)
        else:
            yield from (_check_large_file(file, winnable, jobs) for file in group)


def _is_small(file: InputFile) -> bool:
    """Return whether this is a small regular file, which a worker can open by itself."""
    try:
        status = os.stat(file.path)
    except (OSError, ValueError):
        return False
    return file.path != STDIN and S_ISREG(status.st_mode) and status.st_size < _LARGE_FILE


def _check_small_files(winnable: bool, files: Iterable[InputFile]) -> list[_Checked]:
    return [_summed(file.name, _findings(file, winnable)) for file in files]


def _check_large_file(file: InputFile, winnable: bool, jobs: int | None) -> _Checked:
    try:
        documents = file.documents()
    except FileError as error:
        return FileReport(file.name, error.problems), []
    with closing(_shared(partial(_check_part, file, winnable), documents, jobs)) as findings:
        report, claims = _summed(file.name, findings)
    if not report.deals:
        report.add(empty_file(file.name))
    return report, claims


def _check_part(file: InputFile, winnable: bool, part: list[Document]) -> list[_Findings]:
    return list(_findings(file._replace(part=part), winnable))


def _findings(file: InputFile, winnable: bool) -> Iterator[_Findings]:
    """Yield the findings of each document, until there are too many errors to count."""
    start, errors = perf_counter(), 0
    for game in file.games(winnable=winnable):
        problems = game.document.problems
        yield _Findings(bool(game.document.text), problems, game.claims, perf_counter() - start)
        start, errors = perf_counter(), errors + sum(problem.is_error for problem in problems)
        if errors >= MAX_ERRORS_COUNTED:
            return


def _summed(name: str, findings: Iterable[_Findings]) -> _Checked:
    report = FileReport(name)
    claims: list[Claim] = []
    for found in findings:
        report.deals += found.is_deal
        report.seconds += found.seconds
        report.add(*found.problems)
        claims += found.claims
        if report.has_too_many_errors:
            break
    return report, claims


def _shared(
    check: Callable[[list[_Item]], list[_Result]], items: Iterator[_Item], jobs: int | None
) -> Generator[_Result, None, None]:
    """Yield the results of `check` on batches of the items, in order; on many cores if it pays."""
    first = list(islice(items, _FEWEST_SHARED))
    if len(first) < _FEWEST_SHARED:
        for item in first:
            yield from check([item])
        return
    from terrace_cli.workers.local import parallel_map

    with closing(parallel_map(check, _batches(chain(first, items)), jobs)) as results:
        yield from chain.from_iterable(results)


def _batches(items: Iterator[_Item]) -> Iterator[list[_Item]]:
    """Yield the items in batches. Later ones are larger, as each batch takes time to send."""
    count = 0
    while batch := list(islice(items, max(_SMALLEST_BATCH, min(count // 40, _FEWEST_SHARED)))):
        count += len(batch)
        yield batch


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
