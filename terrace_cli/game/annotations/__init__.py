"""What a record says about its moves: marks, notes, variations and checkpoints."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from terrace_cli.game.moves import Move

MAX_VARIATION_DEPTH = 10


class Mark(StrEnum):
    """A verdict that is written after a move, as in chess."""

    BRILLIANT = "!!"
    GOOD = "!"
    INTERESTING = "!?"
    DUBIOUS = "?!"
    MISTAKE = "?"
    BLUNDER = "??"


Expected = bool | int | str | tuple["Expected", ...]
Expectations = tuple[tuple[str, Expected], ...]
"""The keys under an `expect`, each with its value as JSON would have it, but tuples for lists."""

LINE_CLAIMS = ("wins", "wins-only", "loses", "illegal")
CLAIMS = ("winnable", *LINE_CLAIMS)
"""The keys under `expect` that say what can follow a position, and not what it is."""


def claims_among(expectations: Expectations) -> Expectations:
    return tuple((name, value) for name, value in expectations if name in CLAIMS)


class Annotation(NamedTuple):
    """All that is said about one move. It is false if nothing is."""

    mark: Mark | None = None
    note: str | None = None
    """The author's text, which is not empty and does not end in white space."""
    review: str | None = None
    """What the coach said. It is kept apart from the note, so that a new review can replace it."""
    variations: tuple["Line", ...] = ()
    """Lines to play in place of the move. None of them is empty."""
    checkpoint: Expectations = ()
    """What must be true of the position after the move."""

    def __bool__(self) -> bool:
        return any(self)


NO_ANNOTATION = Annotation()


class AnnotatedMove(NamedTuple):
    move: Move
    annotation: Annotation = NO_ANNOTATION

    def __str__(self) -> str:
        return f"{self.move}{self.annotation.mark or ''}"


Line = tuple[AnnotatedMove, ...]
"""Moves in a row. With the variations in their annotations, they make a tree."""


def line_of(moves: Iterable[Move]) -> Line:
    return tuple(map(AnnotatedMove, moves))


def moves_of(line: Line) -> tuple[Move, ...]:
    return tuple(move for move, _ in line)


def makes_claims(annotation: Annotation) -> bool:
    """Return whether the move's checkpoint, or one in its variations, makes a claim."""
    inner = (said for variation in annotation.variations for _, said in variation)
    return bool(claims_among(annotation.checkpoint)) or any(map(makes_claims, inner))
