"""The report of `validate` in each format, written as the files' outcomes arrive."""

import os
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from terrace_cli.files.problems import Outcome, Problem, Severity
from terrace_cli.game.words import plural, printable
from terrace_cli.show.reports_text import problem_text
from terrace_cli.show.style import Style

_GITHUB_MESSAGE = str.maketrans({"%": "%25"})
_GITHUB_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


class Report:
    """Each format is a method that gives lines. The counts are final after its last line."""

    def __init__(self, outcomes: Iterable[Outcome], style: Style, *, strict: bool) -> None:
        self._outcomes = outcomes
        self._style = style
        self._strict = strict
        self._files = 0
        self._deals = 0
        self._counts = dict.fromkeys(Severity, 0)

    @property
    def failed(self) -> bool:
        return any(count and self._fails(severity) for severity, count in self._counts.items())

    def text(self) -> Iterator[str]:
        for problem in self._problems():
            yield problem_text(problem, self._style)
        yield self._summary()

    def json(self) -> Iterator[str]:
        import json

        problems = [problem.as_dict() for problem in self._problems()]
        yield json.dumps({"files": self._files, "deals": self._deals, "problems": problems})

    def github(self) -> Iterator[str]:
        """Workflow commands, which GitHub Actions shows beside the lines of a pull request."""
        for problem in self._problems():
            path = PurePath(problem.file).as_posix()  # as git has it, with no leading "./"
            file = printable(path).translate(_GITHUB_PROPERTY)
            place = f"file={file},line={problem.line},col={problem.column}"
            message = printable(problem.message).translate(_GITHUB_MESSAGE)
            yield f"::{problem.severity} {place},title={problem.code}::{message}"
        yield self._summary()

    def junit(self) -> Iterator[str]:
        """One test case for each file."""
        cases, failures = [], 0
        for outcome in self._counted():
            failing = [problem for problem in outcome.problems if self._fails(problem.severity)]
            failures += bool(failing)
            cases.append(_test_case(outcome, failing))
        counts = f'tests="{self._files}" failures="{failures}" errors="0"'
        yield '<?xml version="1.0" encoding="UTF-8"?>'
        yield f'<testsuites name="terrace" {counts}>'
        yield f'  <testsuite name="terrace validate" {counts} skipped="0">'
        yield from cases
        yield "  </testsuite>\n</testsuites>"

    def _fails(self, severity: Severity) -> bool:
        return self._strict or severity is Severity.ERROR

    def _counted(self) -> Iterator[Outcome]:
        for outcome in self._outcomes:
            self._files += 1
            self._deals += outcome.deals
            self._counts[Severity.ERROR] += outcome.errors
            self._counts[Severity.WARNING] += outcome.warnings
            yield outcome

    def _problems(self) -> Iterator[Problem]:
        """Each once, though a faulty deal is met again through every move file that names it."""
        seen = set()
        for outcome in self._counted():
            for problem in outcome.problems:
                file = os.path.abspath(problem.file)  # noqa: PTH100  (links need no resolving)
                identity = (file, problem.line, problem.column, problem.message)
                if identity in seen:
                    self._counts[problem.severity] -= 1
                else:
                    seen.add(identity)
                    yield problem

    def _summary(self) -> str:
        found = [plural(count, severity) for severity, count in self._counts.items() if count]
        checked = f"{plural(self._deals, 'deal')} in {plural(self._files, 'file')}"
        return f"Checked {checked}: {' and '.join(found) or 'no problems'}."


def _test_case(outcome: Outcome, failing: list[Problem]) -> str:
    start = f'    <testcase classname="terrace.validate" name="{_xml(outcome.file)}"'
    if not outcome.problems:
        return f"{start}/>"
    lines = "\n".join(_xml(str(problem)) for problem in outcome.problems)
    if failing:
        first = failing[0]
        body = f'<failure type="{first.code}" message="{_xml(first.message)}">{lines}</failure>'
    else:
        body = f"<system-out>{lines}</system-out>"
    return f"{start}>\n      {body}\n    </testcase>"


def _xml(text: str) -> str:
    """In pure ASCII, so that it is right whatever the console's encoding."""
    from html import escape

    return escape(printable(text)).encode("ascii", "xmlcharrefreplace").decode()
