"""What can be wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from terrace_cli.game.words import printable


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
    EXPECTATION = "expectation"
    UNSETTLED = "unsettled"
    SEED_MISMATCH = "seed-mismatch"

    @property
    def severity(self) -> "Severity":
        return Severity.WARNING if self in (Code.UNSETTLED, Code.SEED_MISMATCH) else Severity.ERROR


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Excerpt(NamedTuple):
    """A stretch of a source line, cut in three at the fault."""

    before: str
    fault: str
    after: str


@dataclass(frozen=True)
class Problem:
    """One thing wrong with a file. Lines and columns count from 1; a column is a character."""

    code: Code
    severity: Severity
    message: str
    file: str
    line: int = 1
    column: int = 1
    excerpt: Excerpt | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        return printable(f"{place}: {self.severity}[{self.code}] {self.message}")

    def as_dict(self) -> dict[str, object]:
        return {
            "file": self.file,
            "line": self.line,
            "column": self.column,
            "severity": self.severity.value,
            "code": self.code.value,
            "message": self.message,
        }


class Outcome(NamedTuple):
    """What came of checking one file. The counts include problems too many to list."""

    file: str
    deals: int
    errors: int
    warnings: int
    problems: list[Problem]


class FileError(ValueError):
    """A deal or move file that cannot be used; `problems` says where and why."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
