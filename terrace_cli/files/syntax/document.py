"""One document of a file, and the problems that the stages find in it."""

import re
from dataclasses import dataclass, field

from yaml import Mark

from terrace_cli.files.diagnostics import Code, Excerpt, Place, Problem
from terrace_cli.files.limits import MAX_ERRORS_COUNTED, MAX_PROBLEMS_LISTED
from terrace_cli.files.syntax.locate import extent_of, offset_of
from terrace_cli.files.syntax.nodes import Node, Scalar, Word

_CONTEXT = 120  # characters of the line kept on each side of a fault
_TIGHT_COMMENT = re.compile(r"[ \t]+(#[^\s#].*)")
_TAG_OR_ANCHOR = re.compile(r"!(?!!str\s)\S*|&(?P<anchor>\S+)")

Subject = Node | Word | slice | None
"""What a problem is about: a node, a word in one, some characters, or the whole document."""


class Halt(Exception):  # noqa: N818  (a signal, not an error)
    """Raised when an error, already reported, ends the checking of a document."""


@dataclass(eq=False, repr=False)
class Document:
    """The text of one document, and the problems found in it so far."""

    file: str
    text: str = ""
    lines_before: int = 0
    is_json: bool = False
    problems: list[Problem] = field(default_factory=list)
    _last_line: tuple[int, int] = field(default=(0, 0), init=False)
    """The number and offset of the last line looked up. The next search starts there."""

    def report(self, code: Code, subject: Subject, message: str) -> None:
        # Finding a place takes time, and those past the first hundred are only counted.
        is_listed = len(self.problems) < MAX_PROBLEMS_LISTED
        place = self.place_of(subject) if is_listed else self.problems[-1].place
        self.problems.append(Problem(code, message, place))
        if len(self.problems) >= MAX_ERRORS_COUNTED:
            raise Halt

    def halt(self, code: Code, subject: Subject, message: str) -> Halt:
        """Report an error that leaves nothing more to check, and return the exception to raise."""
        self.report(code, subject, message)
        return Halt()

    def end_stage(self) -> None:
        """Raise `Halt` if an error has been reported."""
        if any(problem.is_error for problem in self.problems):
            raise Halt

    def place_of(self, subject: Subject) -> Place:
        if subject is None:
            return Place(self.file, self.lines_before + 1)
        text = self.text
        extent = subject if isinstance(subject, slice) else extent_of(text, subject)
        start, width = extent.start, min(max(extent.stop - extent.start, 1), _CONTEXT)
        before = text[max(0, start - _CONTEXT) : start].rpartition("\n")[2]
        rest = text[start : start + 2 * _CONTEXT].partition("\n")[0]
        line = self.lines_before + text.count("\n", 0, start) + 1
        column = start - text.rfind("\n", 0, start)
        return Place(self.file, line, column, Excerpt(before, rest[:width], rest[width:]))

    def comment_on(self, node: Node) -> str | None:
        """Return the comment after `node` if it looks like part of the value, as "#3" does."""
        if not isinstance(node, Scalar) or node.style:
            return None
        found = _TIGHT_COMMENT.match(self.text, self.offset(node.end))
        return found[1] if found else None

    def dropped_word(self, node: Scalar) -> str | None:
        """Return the first word of unquoted text if YAML took it for a tag or an unused anchor."""
        found = None if node.style else _TAG_OR_ANCHOR.match(self.text, self.offset(node.start))
        if found and found["anchor"] and f"*{found['anchor']}" in self.text:
            return None
        return found[0] if found else None

    def offset(self, mark: Mark) -> int:
        """Return where `mark` is in the text."""
        line, start = self._last_line if self._last_line[0] <= mark.line else (0, 0)
        start = offset_of(self.text, mark.line - line, start=start)
        self._last_line = mark.line, start
        return start + mark.column

    def where(self, subject: Subject) -> str:
        """Return "LINE:COLUMN", for a message that refers to a second place."""
        place = self.place_of(subject)
        return f"{place.line}:{place.column}"
