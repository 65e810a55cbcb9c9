"""A deal, and the moves that were made from it."""

from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import accumulate
from typing import NamedTuple

from terrace_cli.game.cards import FACE_DOWN, Pile
from terrace_cli.game.ending import Status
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


@dataclass(frozen=True)
class Deal:
    game: str
    """A key of `GAMES`. The rules in force, with any changes, are `start.rules`."""
    start: Position
    seed: int | None = None
    title: str | None = None
    notes: str | None = None
    midgame: bool = False
    claims: tuple[tuple[str, bool | tuple[str, ...]], ...] = ()
    """What its file expects of the start: that it can be won, or which lines of moves win."""
    extras: tuple[tuple[str, str], ...] = ()
    """The keys of its file that are only kept, such as the author, each with its value in YAML."""
    filled: frozenset[str] = field(default=frozenset(), compare=False)
    """The piles that got cards from `fill`, which its author did not choose."""
    source: str | None = field(default=None, compare=False)
    """The file that has its cards."""
    listed_start: Position | None = field(default=None, compare=False)
    """The start as its file lists it, if moves have since named unknown cards of its stock."""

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

    def positions(self) -> list[Position]:
        """Return the starting position, and the position after each move."""
        return list(accumulate(self.moves, Position.after, initial=self.deal.start))

    @cached_property
    def end(self) -> Position:
        return self.known_end or reduce(Position.after, self.moves, self.deal.start)

    def cut(self) -> Deal:
        """Return the deal that starts where this record ends."""
        deal = replace(self.deal, start=self.end, listed_start=None)
        return (
            replace(deal, seed=None, midgame=True, claims=(), source=None) if self.moves else deal
        )


@dataclass(frozen=True)
class Result:
    """How one game stands, for the statistics."""

    game: str
    rules: Rules
    midgame: bool
    status: Status
    score: int
    helped: bool
    moves: int | None = None
    seconds: int | None = None
    """The playing time. Neither is known of every game."""
    deal: str = ""
    """A digest of the start, if it is known."""
    from_record: bool = False
    """Whether it was begun from the middle of a record, and so can set no record itself."""
