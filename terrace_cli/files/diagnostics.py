"""The problems that a file can have, and their places."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from terrace_cli.files.limits import MAX_ERRORS_COUNTED, MAX_PROBLEMS_LISTED
from terrace_cli.text import printable, printable_path


class Code(StrEnum):
    """The kinds of problem. Scripts rely on these names."""

    UNREADABLE = "unreadable"
    TOO_LARGE = "too-large"
    YAML_SYNTAX = "yaml-syntax"
    NOT_A_DEAL = "not-a-deal"
    NEWER_FORMAT = "newer-format"
    UNKNOWN_KEY = "unknown-key"
    DUPLICATE_KEY = "duplicate-key"
    CONFLICTING_KEYS = "conflicting-keys"
    BAD_VALUE = "bad-value"
    UNKNOWN_GAME = "unknown-game"
    UNKNOWN_CARD = "unknown-card"
    CARD_COUNT = "card-count"
    PILE_SIZE = "pile-size"
    BAD_POSITION = "bad-position"
    BAD_MOVE = "bad-move"
    ILLEGAL_MOVE = "illegal-move"
    AMBIGUOUS_MOVE = "ambiguous-move"
    UNKNOWN_STOCK = "unknown-stock"
    UNTRACKED_DEAL = "untracked-deal"
    EXPECTATION = "expectation"
    UNSETTLED = "unsettled"
    SEED_MISMATCH = "seed-mismatch"
    NO_VALUE = "no-value"
    NO_EFFECT = "no-effect"
    CUT_BY_COMMENT = "cut-by-comment"

    @property
    def severity(self) -> "ProblemSeverity":
        return ProblemSeverity.WARNING if self in _WARNINGS else ProblemSeverity.ERROR


_WARNINGS = {Code.UNSETTLED, Code.SEED_MISMATCH, Code.NO_VALUE, Code.NO_EFFECT, Code.CUT_BY_COMMENT}


class ProblemSeverity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Excerpt(NamedTuple):
    """Part of a source line: the faulty text, and the text on each side of it."""

    before: str
    fault: str
    after: str


class Place(NamedTuple):
    """A place in a file. Lines and columns count from 1, and a column is a character."""

    file: str
    line: int = 1
    column: int = 1
    excerpt: Excerpt | None = None

    def __str__(self) -> str:
        return f"{printable_path(self.file)}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    """One thing wrong with a file."""

    code: Code
    message: str
    place: Place
    is_minor: bool = False
    """Whether it is only a warning, although its code is that of an error."""

    file = property(lambda self: self.place.file)
    line = property(lambda self: self.place.line)
    column = property(lambda self: self.place.column)

    @property
    def severity(self) -> ProblemSeverity:
        return ProblemSeverity.WARNING if self.is_minor else self.code.severity

    @property
    def is_error(self) -> bool:
        return self.severity is ProblemSeverity.ERROR

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.severity}[{self.code}] {self.message}")

    def as_dict(self) -> dict[str, object]:
        keys = "file", "line", "column", "severity", "code", "message"
        return {key: getattr(self, key) for key in keys}


class FileReport:
    """The problems of one file. It lists up to 100, errors first, and only counts the rest."""

    def __init__(self, file: str, problems: Iterable[Problem] = ()) -> None:
        self.file = file
        self.deals = 0
        self.seconds = 0.0
        self.counts = dict.fromkeys(ProblemSeverity, 0)
        self._kept: list[Problem] = []
        self.add(*problems)

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            self.counts[problem.severity] += 1
            if self.counts[problem.severity] <= MAX_PROBLEMS_LISTED:
                self._kept.append(problem)

    @property
    def errors(self) -> int:
        return self.counts[ProblemSeverity.ERROR]

    @property
    def has_too_many_errors(self) -> bool:
        return self.errors >= MAX_ERRORS_COUNTED

    @property
    def problems(self) -> list[Problem]:
        listed = sorted(self._kept, key=lambda each: not each.is_error)[:MAX_PROBLEMS_LISTED]
        listed.sort(key=lambda each: (each.file == self.file, each.file, each.line, each.column))
        if more := sum(self.counts.values()) - len(listed):
            count = f"{more:,} or more" if self.has_too_many_errors else f"{more:,} more"
            message = f"only {MAX_PROBLEMS_LISTED} problems are listed; {count} are left out"
            listed.append(Problem(Code.TOO_LARGE, message, Place(self.file), not self.errors))
        return listed


class FileError(ValueError):
    """A deal or move file that cannot be used; `problems` says where and why."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
