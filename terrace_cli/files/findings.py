"""The faults of one document, gathered stage by stage and placed only when they are shown."""

from collections.abc import Iterable
from typing import NamedTuple

from terrace_cli.files.limits import MAX_ERRORS_COUNTED, MAX_PROBLEMS_LISTED
from terrace_cli.files.nodes import Span
from terrace_cli.files.places import Spot, Stretch, excerpt, line_and_column, stretch_of
from terrace_cli.files.problems import Code, Problem, Severity
from terrace_cli.files.source import Source


class Fault(NamedTuple):
    """A problem before its place is worked out. With no `spot`, it is of the whole document."""

    code: Code
    message: str
    source: Source
    spot: Spot | None = None

    def placed(self) -> Problem:
        code, message, source, spot = self
        if spot is None:
            return Problem(code, code.severity, message, source.file, source.lines_before + 1)
        stretch = stretch_of(source, spot)
        line, column = line_and_column(source, stretch)
        shown = excerpt(source, stretch)
        return Problem(code, code.severity, message, source.file, line, column, shown)


class Halt(Exception):  # noqa: N818  (a signal, not an error)
    """An error has ended the checking of a document."""


class Findings:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.faults: list[Fault] = []
        self._stage: list[Fault] = []

    def add(self, code: Code, spot: Spot | None, message: str) -> None:
        self._stage.append(Fault(code, message, self.source, spot))
        if len(self._stage) >= MAX_ERRORS_COUNTED:
            self.end_stage()

    def halt(self, code: Code, spot: Spot | None, message: str) -> Halt:
        """Add an error that leaves nothing more to check, and give the exception to say so."""
        self._stage.append(Fault(code, message, self.source, spot))
        self._keep_stage()
        return Halt()

    def end_stage(self) -> None:
        """Raise `Halt` if the stage found an error."""
        if self._stage:
            self._keep_stage()
            if any(fault.code.severity is Severity.ERROR for fault in self.faults):
                raise Halt

    def where(self, spot: Spot) -> str:
        """`LINE:COLUMN`, for a message that refers to a second place."""
        line, column = line_and_column(self.source, spot)
        return f"{line}:{column}"

    def _keep_stage(self) -> None:
        self.faults += sorted(self._stage, key=lambda fault: file_order(fault.spot))
        self._stage.clear()


def file_order(spot: Spot | None) -> tuple[int, int, int]:
    """A sort key that needs no look at the source."""
    if spot is None or isinstance(spot, Stretch):
        return 0, 0, 0
    node, offset = (spot.node, spot.offset) if isinstance(spot, Span) else (spot, 0)
    return node.start.line, node.start.column, offset


class Listing:
    """The problems of one file: the first hundred in full, the rest as a count."""

    def __init__(self, file: str, faults: Iterable[Fault] = ()) -> None:
        self.file = file
        self.errors = 0
        self.warnings = 0
        self._listed: list[Problem] = []
        for fault in faults:
            self.add(fault)

    def add(self, fault: Fault) -> None:
        if fault.code.severity is Severity.ERROR:
            self.errors += 1
        else:
            self.warnings += 1
        if len(self._listed) < MAX_PROBLEMS_LISTED:
            self._listed.append(fault.placed())

    @property
    def is_flooded(self) -> bool:
        return self.errors >= MAX_ERRORS_COUNTED

    @property
    def problems(self) -> list[Problem]:
        more = self.errors + self.warnings - len(self._listed)
        listed = sorted(self._listed, key=lambda problem: (problem.line, problem.column))
        if any(problem.file != self.file for problem in listed):
            listed = self._listed  # the lines of a named deal do not compare with these
        if not more:
            return listed
        count = f"{more:,} or more" if self.is_flooded else f"{more:,} more"
        message = f"only the first {MAX_PROBLEMS_LISTED} problems are listed; {count} are left out"
        severity = Severity.ERROR if self.errors else Severity.WARNING
        return [*listed, Problem(Code.TOO_LARGE, severity, message, self.file)]
