"""The report of `validate` in each format, written as the files' reports arrive."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from terrace_cli.files.diagnostics import FileReport, Problem, ProblemSeverity
from terrace_cli.show.style import Style
from terrace_cli.text import listed, plural, printable, printable_path

_GITHUB_MESSAGE = str.maketrans({"%": "%25"})
_GITHUB_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


class Report:
    """Yields the lines of a report, by one method for each format. Read `failed` afterwards."""

    def __init__(
        self,
        reports: Iterable[FileReport],
        style: Style,
        passed_over: Counter[str],
        *,
        strict: bool,
    ) -> None:
        self._passed_over = passed_over
        self._reports = reports
        self._style = style
        self._strict = strict
        self._files = 0
        self._deals = 0
        self._counts = dict.fromkeys(ProblemSeverity, 0)
        self.failed = False

    def text(self) -> Iterator[str]:
        for problem in self._problems():
            from terrace_cli.show.problems import problem_text  # wcwidth is slow to load

            yield problem_text(problem, self._style)
        yield self._summary()

    def json(self) -> Iterator[str]:
        problems = [problem.as_dict() for problem in self._problems()]
        report = {"files": self._files, "deals": self._deals, "problems": problems}
        passed_over = self._passed_over.total()
        yield json.dumps(report | {"passed_over": passed_over} if passed_over else report)

    def github(self) -> Iterator[str]:
        """Yield workflow commands, which GitHub Actions shows beside a pull request's lines."""
        for problem in self._problems():
            path = _in_workspace(problem.file)
            file = printable(path.translate(_GITHUB_PROPERTY))
            place = f"file={file},line={problem.line},col={problem.column}"
            # The job's log shows only the message.
            said = f"{problem.place._replace(file=path)}: {problem.message}"
            message = printable(said).translate(_GITHUB_MESSAGE)
            yield f"::{problem.severity} {place},title={problem.code}::{message}"
        yield self._summary()

    def junit(self) -> Iterator[str]:
        """Yield JUnit XML with one test case for each file."""
        from xml.etree import ElementTree as xml  # noqa: N813

        root = xml.Element("testsuites", name="terrace")
        suite = xml.SubElement(root, "testsuite", name="terrace validate")
        seconds = 0.0
        for report in self._counted():
            case = xml.SubElement(suite, "testcase", classname="terrace.validate")
            case.attrib |= {"name": printable_path(report.file), "time": f"{report.seconds:.3f}"}
            seconds += report.seconds
            text = "\n".join(map(str, report.problems))
            if first := next(filter(self._fails, report.problems), None):
                xml.SubElement(
                    case, "failure", type=first.code, message=printable(first.message)
                ).text = text
            elif text:
                xml.SubElement(case, "system-out").text = text
        counts = {"tests": self._files, "failures": len(suite.findall("*/failure")), "errors": 0}
        root.attrib |= {name: str(count) for name, count in counts.items()}
        root.set("time", f"{seconds:.3f}")
        suite.attrib |= root.attrib | {"name": "terrace validate", "skipped": "0"}
        xml.indent(root)
        yield '<?xml version="1.0" encoding="UTF-8"?>'
        yield xml.tostring(root).decode()  # pure ASCII, so it is right in any console

    def _fails(self, problem: Problem) -> bool:
        return problem.is_error or self._strict

    def _counted(self) -> Iterator[FileReport]:
        for report in self._reports:
            self._files += 1
            self._deals += report.deals
            self.failed |= any(map(self._fails, report.problems))
            for severity, count in report.counts.items():
                self._counts[severity] += count
            yield report

    def _problems(self) -> Iterator[Problem]:
        """Yield each problem once, although every move file that names a faulty deal repeats it."""
        seen = set()
        for report in self._counted():
            for problem in report.problems:
                file = os.path.realpath(problem.file)
                identity = (file, problem.line, problem.column, problem.message)
                if identity in seen:
                    self._counts[problem.severity] -= 1
                else:
                    seen.add(identity)
                    yield problem

    def _summary(self) -> str:
        found = [plural(count, severity) for severity, count in self._counts.items() if count]
        checked = f"{plural(self._deals, 'deal')} in {plural(self._files, 'file')}"
        summary = f"Checked {checked}: {' and '.join(found) or 'no problems'}."
        passed = [plural(count, kind) for kind, count in self._passed_over.items() if count]
        return f"{summary} Passed over {listed(passed)}." if passed else summary


def _in_workspace(file: str) -> str:
    """Return the path from the repository's root, in whichever folder the command ran."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    path = Path(file).parent.resolve() / Path(file).name
    if workspace and path.is_relative_to(Path(workspace).resolve()):
        return path.relative_to(Path(workspace).resolve()).as_posix()
    return Path(file).as_posix()
