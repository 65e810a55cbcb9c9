"""A deal, and the moves that were made from it, with their annotations."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import accumulate
from typing import NamedTuple

from terrace_cli.game.annotations import (
    NO_ANNOTATION,
    AnnotatedMove,
    Annotation,
    Expectations,
    Line,
    claims_among,
    makes_claims,
    moves_of,
)
from terrace_cli.game.cards import FACE_DOWN, Pile
from terrace_cli.game.moves import Move
from terrace_cli.game.opening import deal
from terrace_cli.game.position import Position
from terrace_cli.game.rules import Rules
from terrace_cli.game.unknown_stock import with_named


class Caption(NamedTuple):
    """What may be shown of a game beside its board: unlike a `Deal`, it holds no card."""

    game: str
    seed: int | None
    title: str | None
    moves: int
    is_lesson: bool = False


@dataclass(frozen=True)
class Deal:
    game: str
    """A key of `GAMES`. The rules in force, with any changes, are `start.rules`."""
    start: Position
    seed: int | None = None
    title: str | None = None
    notes: str | None = None
    midgame: bool = False
    claims: Expectations = ()
    """What its file expects of the start: that it can be won, or which lines of moves win."""
    extras: tuple[tuple[str, str], ...] = ()
    """Keys that are copied but not used, such as the author, each with its value as YAML."""
    filled: frozenset[str] = field(default=frozenset(), compare=False)
    """The piles that got cards from `fill`, which its author did not choose."""
    source: str | None = field(default=None, compare=False)
    """The file that has its cards."""
    read_from: str | None = field(default=None, compare=False)
    """The file that was opened, which may be a move file that names `source`."""
    listed_start: Position | None = field(default=None, compare=False)
    """The start with its unknown cards still unknown; None unless moves have named some."""

    @classmethod
    def of_seed(cls, game: str, rules: Rules, seed: int) -> "Deal":
        return cls(game, deal(rules, seed), seed)

    @property
    def name(self) -> str:
        """The stem of a file name for this deal, such as "wood-7"."""
        return self.game if self.seed is None else f"{self.game}-{self.seed}"

    @property
    def listed(self) -> "Deal":
        """The deal as it was known before any move named a card."""
        return replace(self, start=self.listed_start or self.start, listed_start=None)

    @property
    def unknown_count(self) -> int:
        """How many cards of the stock were unknown before any move."""
        return (self.listed_start or self.start).stock.count(FACE_DOWN)

    def with_named(self, cards: Pile) -> "Deal":
        """Return the deal with its next unknown cards named."""
        if not cards:
            return self
        listed = self.listed_start or self.start
        return replace(self, start=with_named(self.start, cards), listed_start=listed)

    def caption(self, moves: int) -> Caption:
        return Caption(self.game, self.seed, self.title, moves)


@dataclass(frozen=True)
class Record:
    deal: Deal
    moves: tuple[Move, ...] = ()
    known_end: Position | None = field(default=None, compare=False, repr=False)
    """The position after the last move, if the caller has it already."""
    annotations: Mapping[int, Annotation] = field(default_factory=dict, hash=False)
    """Those of the moves that have any, by the move's number from 1."""

    @classmethod
    def of_line(cls, deal: Deal, line: Line) -> "Record":
        annotations = {number: said for number, (_, said) in enumerate(line, 1) if said}
        return cls(deal, moves_of(line), annotations=annotations)

    @property
    def line(self) -> Line:
        """Each move with its annotation."""
        return annotated_line(self.moves, self.annotations)

    @property
    def bare(self) -> "Record":
        """The same game without its annotations."""
        return replace(self, annotations={})

    @property
    def has_claims(self) -> bool:
        """Whether the deal or any checkpoint makes a claim."""
        return bool(self.deal.claims) or any(map(makes_claims, self.annotations.values()))

    def annotation(self, number: int) -> Annotation:
        return self.annotations.get(number, NO_ANNOTATION)

    def with_annotation(self, number: int, annotation: Annotation) -> "Record":
        """Return the record with `annotation` in place of the one that move `number` has."""
        changed = {**self.annotations, number: annotation}
        return replace(self, annotations={key: said for key, said in changed.items() if said})

    def extended(self, moves: Sequence[Move]) -> "Record":
        return replace(self, moves=(*self.moves, *moves), known_end=None)

    def variations(self, number: int) -> list["Record"]:
        """Return each variation of move `number` as a game: the moves before it, then its own."""
        before = self.line[: number - 1]
        return [self.of_line(self.deal, before + v) for v in self.annotation(number).variations]

    def positions(self) -> list[Position]:
        """Return the starting position, and the position after each move."""
        return list(accumulate(self.moves, Position.after, initial=self.deal.start))

    @cached_property
    def end(self) -> Position:
        return self.known_end or reduce(Position.after, self.moves, self.deal.start)

    def cut(self) -> Deal:
        """Return the deal that starts where this record ends, with the claims made there."""
        deal = replace(self.deal, start=self.end, listed_start=None)
        if not self.moves:
            return deal
        claims = claims_among(self.annotation(len(self.moves)).checkpoint)
        return replace(deal, seed=None, midgame=True, claims=claims, source=None)


def annotated_line(moves: Sequence[Move], annotations: Mapping[int, Annotation]) -> Line:
    """Return each move with the annotation that has its number, from 1."""
    numbered = enumerate(moves, 1)
    return tuple(AnnotatedMove(move, annotations.get(n, NO_ANNOTATION)) for n, move in numbered)
